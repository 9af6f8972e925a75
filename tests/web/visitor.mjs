import assert from "node:assert/strict";
import { createRequire } from "node:module";
import { setTimeout as sleep } from "node:timers/promises";
import { PATIENCE_MS, until } from "./waiting.mjs";

const require = createRequire(`${process.env.NODE_MODULES}/`);

/** Finds things as a person does, by their words. */
export class Visitor {
  constructor(page, newTab) {
    this.page = page;
    /** Opens an address in another tab of the same browser. */
    this.newTab = newTab;
    this.errors = [];
    page.on("pageerror", (error) => this.errors.push(error.message));
  }

  async leave() {
    await this.page.browserContext().close();
    assert.deepEqual(this.errors, []);
  }

  text() {
    // biome-ignore lint/performance/useDomNodeTextContent: only what is shown counts.
    return this.page.evaluate(() => document.body.innerText);
  }

  async sees(words) {
    const deadline = Date.now() + PATIENCE_MS;
    const isIn = (text) => (words instanceof RegExp ? words.test(text) : text.includes(words));
    for (let text = ""; !isIn(text); text = await this.text()) {
      assert(Date.now() < deadline, `${words} is not in:\n${text}`);
      await sleep(25);
    }
  }

  /** They must be in view as it stands, with nothing over them. */
  async seesOnScreen(words, selector = "p, strong, h1, h2, button") {
    await this.sees(words);
    const isInView = (words, selector) =>
      [...document.querySelectorAll(selector)].some((element) => {
        const { left, top, right, bottom } = element.getBoundingClientRect();
        const middle = document.elementFromPoint((left + right) / 2, (top + bottom) / 2);
        const fits = left >= 0 && top >= 0 && right <= innerWidth && bottom <= innerHeight;
        return element.textContent.includes(words) && fits && element.contains(middle);
      });
    await until(() => this.page.evaluate(isInView, words, selector), `${words} to be on screen`);
  }

  async valueOf(label, index = 0) {
    return (await this.find("label", label, index)).evaluate(({ control }) => control.value);
  }

  /** Every stored document, as its heading with its `history`. */
  documents() {
    return this.page.evaluate(async () => {
      const result = (request) =>
        new Promise((resolve) =>
          request.addEventListener("success", () => resolve(request.result)),
        );
      const tables = (await result(indexedDB.open("nonet"))).transaction(["headings", "histories"]);
      const all = (table) => result(tables.objectStore(table).getAll());
      const [headings, histories] = await Promise.all([all("headings"), all("histories")]);
      return JSON.parse(
        JSON.stringify(headings.map((heading, at) => ({ ...heading, history: histories[at] }))),
      );
    });
  }

  address() {
    return this.page.evaluate(() => location.href);
  }

  async reload() {
    // A read waits for the writes before it, as a person is slower than they are.
    await this.documents();
    await this.page.reload();
  }

  async find(selector, name, index = 0) {
    return await this.page.waitForFunction(
      (selector, name, index) =>
        [...document.querySelectorAll(selector)].filter((element) => {
          const words = element.matches("label") ? element.firstChild : element;
          return [element.ariaLabel, words.textContent.trim(), element.textContent].includes(name);
        })[index],
      { polling: 25 },
      selector,
      name,
      index,
    );
  }

  async click(name, kind = "button, a, summary, label.switch") {
    const control = await this.find(kind, name);
    // In one step, since the page may still be moving.
    const clickIfUncovered = (element) => {
      element.scrollIntoView({ block: "center" });
      const [{ x, y, width, height } = {}] = element.getClientRects();
      if (!width || !element.contains(document.elementFromPoint(x + width / 2, y + height / 2)))
        return false;
      element.click();
      return true;
    };
    await until(() => control.evaluate(clickIfUncovered), `${name} to be in reach`);
  }

  /** Pastes a text, or chooses the option with these words. */
  async fill(label, text, index = 0) {
    await (await this.find("label", label, index)).evaluate(({ control }, text) => {
      const option = [...(control.options ?? [])].find((option) => option.text === text);
      control.value = control.options ? option.value : text;
      control.dispatchEvent(new Event(option ? "change" : "input", { bubbles: true }));
    }, text);
  }

  /** Each is such as "5" or "Shift+Digit5". */
  async press(...chords) {
    const { keyboard } = this.page;
    for (const keys of chords.map((chord) => chord.split("+"))) {
      for (const key of keys) await keyboard.down(key);
      for (const key of keys.reverse()) await keyboard.up(key);
    }
  }

  async middleOf(cell) {
    await this.page.waitForSelector("[role=gridcell]");
    return this.page.evaluate((cell) => {
      const area = document.querySelectorAll("[role=gridcell]")[cell];
      area.scrollIntoView({ block: "nearest" });
      const { x, y, width, height } = area.getBoundingClientRect();
      return [Math.round(x + width / 2), Math.round(y + height / 2)];
    }, cell);
  }

  async drag(first, ...rest) {
    const { mouse } = this.page;
    await mouse.move(...(await this.middleOf(first)));
    await mouse.down();
    for (const cell of rest) await mouse.move(...(await this.middleOf(cell)), { steps: 4 });
    await mouse.up();
  }

  /** What a screen reader says of each cell. */
  async cells(grid = 0) {
    await this.page.waitForSelector("[role=gridcell]");
    return this.page.evaluate(
      (grid) =>
        [...document.querySelectorAll("[role=grid]")[grid].querySelectorAll("[role=gridcell]")].map(
          (cell) => cell.ariaLabel,
        ),
      grid,
    );
  }

  async digits(grid = 0) {
    const cells = await this.cells(grid);
    return cells.map((words) => words.match(/^[^,]*, (?:given )?(\w)\b/)?.[1] ?? ".").join("");
  }

  async expectCell(cell, words) {
    await until(async () => (await this.cells())[cell].match(words), `${words} in cell ${cell}`);
  }

  async play(puzzle) {
    await this.click("New");
    const label = "Digits, a drawn grid, or a link to a puzzle";
    await this.fill(label, typeof puzzle === "string" ? puzzle : JSON.stringify(puzzle));
    await this.click("Play this");
    await this.sees("Rules");
  }

  async check(text) {
    await this.click("Check", "nav a");
    await this.fill("Paste puzzles, or drop files on this page", text);
    await this.click("Check", "form button");
  }

  /** Each is a name and a content. */
  async drop(...files) {
    const drop = (files) => {
      const dataTransfer = new DataTransfer();
      for (const [name, text] of files) dataTransfer.items.add(new File([text], name));
      return !dispatchEvent(new DragEvent("drop", { dataTransfer, cancelable: true }));
    };
    await until(() => this.page.evaluate(drop, files));
  }

  async notation(pattern) {
    await until(
      async () => pattern.test(await this.valueOf("Notation")),
      `${pattern} in the notation`,
    );
    return this.valueOf("Notation");
  }

  /** Types the solution into every empty cell. */
  async solve(solution) {
    for (const [cell, digit] of [...(await this.digits())].entries()) {
      if (digit === solution[cell]) continue;
      await this.drag(cell);
      await this.press(solution[cell]);
    }
  }

  async expectAccessible() {
    await this.page.evaluate(require("axe-core").source);
    const violations = await this.page.evaluate(async () =>
      (await axe.run()).violations
        .filter(({ impact }) => ["serious", "critical"].includes(impact))
        .map(({ id, nodes }) => `${id}: ${nodes[0].html}`),
    );
    assert.deepEqual(violations, []);
    const overflow = await this.page.evaluate(() => document.body.scrollWidth - innerWidth);
    assert(overflow <= 0, "the page scrolls sideways");
  }
}
