// What a person must see or touch is within the screen.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { DESKTOP, ENGINES, generated, launch, nonet, PHONE, serve, until } from "./harness.mjs";

const server = await serve();
after(() => server.stop());
const SMALL = { givens: "1..4.4.22.4.4..1", solution: "1234341221434321" };
const SAMURAI = generated("--variant", "samurai", "--seed", "1");
const CORNERS = [0, 17, 351, 368];

// Just before the longest reason of a hard puzzle's path.
const LONG = (() => {
  const { givens } = generated("--grade", "evil", "--seed", "1");
  const { steps } = JSON.parse(nonet(["explain", "--to", "jsonl", givens]));
  return { givens, stepsBefore: steps.findIndex(({ links }) => links?.length > 4) };
})();

const cellsInView = (visitor) =>
  visitor.page.$$eval(".stage [role=gridcell]", (cells) =>
    cells.map((cell) => {
      const { x, y, width, height } = cell.getBoundingClientRect();
      return !!document.elementFromPoint(x + width / 2, y + height / 2)?.closest("[role=grid]");
    }),
  );

async function messages(visitor) {
  await visitor.fill("Digits, a drawn grid, or a link to a puzzle", "123");
  await visitor.click("Play this");
  await visitor.seesOnScreen("no puzzle");
  await visitor.play(SMALL.givens);
  await visitor.click("Check", "button");
  await visitor.seesOnScreen("No mistakes so far");
  await visitor.solve(SMALL.givens.replaceAll(".", "1"));
  await visitor.seesOnScreen("a digit is wrong");
  await visitor.solve(SMALL.solution);
  await visitor.seesOnScreen("Solved");
  await visitor.click("Dismiss");

  await visitor.click("Set");
  await visitor.click("Start");
  await visitor.fill("Tool", "White dot");
  await visitor.drag(0, 1, 2);
  await visitor.seesOnScreen("", "[role=alert]");
  await visitor.click("Dismiss");
  await visitor.page.evaluate(() => scrollTo(0, 0));
  for (const words of ["solutions", "Add", "Play it"]) await visitor.seesOnScreen(words);
  assert((await cellsInView(visitor)).every(Boolean));

  await visitor.click("Book");
  await visitor.fill("ISBN", "123");
  await visitor.click("Make the book");
  await visitor.seesOnScreen("“ISBN”");
  await visitor.fill("ISBN", "");
  await visitor.click("Make the book");
  await visitor.seesOnScreen("", ".leaf canvas");
}

async function longHint(visitor) {
  await visitor.play(LONG.givens);
  for (let step = 0; step <= LONG.stepsBefore; ++step) {
    await visitor.press("?");
    await visitor.sees("Name the technique");
    await visitor.press("?", "?", "?");
    await visitor.seesOnScreen("Make the move");
    assert((await cellsInView(visitor)).every(Boolean));
    await visitor.press("?");
  }
}

async function zoom(visitor) {
  await visitor.play(SAMURAI);
  await visitor.click("Zoom");
  const selected = () =>
    visitor.page.$$eval("[role=gridcell]", (cells) =>
      cells.findIndex((cell) => cell.ariaSelected === "true"),
    );
  await visitor.page.waitForSelector(".zoomed");
  await visitor.page.evaluate(() => scrollTo(0, 0));
  for (const [index, corner] of CORNERS.entries()) {
    await visitor.page.$eval(
      ".zoomed",
      (frame, index) => frame.scrollTo(1e5 * (index % 2), 1e5 * (index >> 1)),
      index,
    );
    assert((await cellsInView(visitor))[corner], `corner ${corner}`);
    await visitor.page.touchscreen.tap(...(await visitor.middleOf(corner)));
    await until(async () => (await selected()) === corner);
  }
  const [x, y] = await visitor.middleOf(348);
  const finger = await visitor.page.touchscreen.touchStart(x - 150, y - 150);
  for (const along of [100, 50, 0]) await finger.move(x - along, y - along);
  await finger.end();
  assert.equal(await selected(), CORNERS.at(-1));
}

for (const engine of ENGINES) {
  const browser = await launch({ engine });
  after(() => browser.close());
  for (const viewport of [PHONE, DESKTOP]) {
    for (const steps of [messages, longHint, zoom]) {
      test(`${steps.name} in ${engine}, ${viewport.width} wide`, async () => {
        const visitor = await browser.visit(`${server.url}#/new`, viewport);
        await steps(visitor);
        await visitor.leave();
      });
    }
  }
}
