// Drives a real browser against the real executable.

import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, readFileSync, statSync } from "node:fs";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { createInterface } from "node:readline";
import { after, test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";

const require = createRequire(`${process.env.NODE_MODULES}/`);
const NONET = resolve(process.env.NONET);
const PATIENCE_MS = Number(process.env.PATIENCE_MS ?? 90_000);

export const MARKUP = `<img src=x onerror=alert()>"&amp;</script>`;
export const PHONE = { width: 390, height: 844 };
export const DESKTOP = { width: 1440, height: 900 };

export const newFolder = () => mkdtempSync(join(process.env.TEST_TMPDIR ?? tmpdir(), "web"));

export const nonet = (args, options) =>
  execFileSync(NONET, args, { encoding: "utf8", stdio: "pipe", ...options });

/** Runs one of the pinned programs. */
export const run = (program, args, options) =>
  execFileSync(resolve("../test_programs", program), args, { maxBuffer: 1 << 28, ...options });

export const generated = (...flags) => JSON.parse(nonet(["generate", "--to", "jsonl", ...flags]));

export async function until(condition, what = condition) {
  const deadline = Date.now() + PATIENCE_MS;
  while (!(await condition())) {
    assert(Date.now() < deadline, `gave up waiting for ${await what}`);
    await sleep(25);
  }
}

export async function serve({ port = 0, token = "" } = {}) {
  const child = spawn(NONET, ["serve", "--http", port, "--grpc", "off", "--time-limit", "80"], {
    env: { ...process.env, XDG_STATE_HOME: newFolder(), ...(token && { NONET_TOKEN: token }) },
    stdio: ["ignore", "pipe", "inherit"],
  });
  const [line] = await once(createInterface(child.stdout), "line");
  const address = line.split(" ")[1];
  return {
    pid: child.pid,
    port: address.split(":")[1],
    url: `http://${address}/`,
    async stop() {
      if (child.kill("SIGKILL")) await once(child, "exit");
    },
  };
}

export async function launch({ isDark = false } = {}) {
  const downloads = newFolder();
  const browser = await require("puppeteer-core").launch({
    browser: "firefox",
    executablePath: resolve(process.env.FIREFOX),
    env: { ...process.env, HOME: newFolder() },
    timeout: PATIENCE_MS,
    extraPrefsFirefox: {
      "browser.download.dir": downloads,
      "browser.download.folderList": 2,
      "browser.download.alwaysOpenPanel": false,
      "browser.download.open_pdf_attachments_inline": false,
      "pdfjs.disabled": true,
      "layout.css.prefers-color-scheme.content-override": isDark ? 0 : 1,
      "ui.useOverlayScrollbars": 1,
    },
  });
  return {
    close: () => browser.close(),
    downloads,
    async downloaded(name) {
      const path = join(downloads, name);
      await until(() => existsSync(path) && statSync(path).size > 0, name);
      return readFileSync(path);
    },
    /** Each visitor has storage of their own. */
    async visit(url, viewport = DESKTOP) {
      const page = await (await browser.createBrowserContext()).newPage();
      page.setDefaultTimeout(PATIENCE_MS);
      await page.setViewport(viewport);
      const visitor = new Visitor(page);
      await page.goto(url);
      return visitor;
    },
  };
}

/** A browser and a server for a file's tests. Each test is given a visitor at `path`. */
export async function setUp(options) {
  const [browser, server] = await Promise.all([launch(options), serve()]);
  after(() => Promise.all([browser.close(), server.stop()]));
  const scenario = (name, path, steps, viewport = DESKTOP) =>
    test(name, async () => {
      const visitor = await browser.visit(new URL(path, server.url).href, viewport);
      await steps(visitor);
      await visitor.leave();
    });
  return { browser, server, scenario };
}

/** Finds things as a person does, by their words. */
class Visitor {
  constructor(page) {
    this.page = page;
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

  address() {
    return this.page.evaluate(() => location.href);
  }

  async reload() {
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
    const label = "Digits, a drawn grid, or an f-puzzles or SudokuPad link";
    await this.fill(label, typeof puzzle === "string" ? puzzle : JSON.stringify(puzzle));
    await this.click("Play this");
    await this.sees("Rules");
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
