import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { generated, MARKUP, nonet, PHONE, serve, setUp, until } from "./harness.mjs";

const { browser, server, scenario } = await setUp();
const SMALL = { givens: "1..4.4.22.4.4..1", solution: "1234341221434321" };
const TOP_ROW_EMPTY = `${".".repeat(9)}${generated("--seed", "1").solution.slice(9)}`;

scenario("the first page is today's puzzle, all from this server", "", async (visitor) => {
  await visitor.sees("Puzzle of");
  const today = new Date().toLocaleDateString("sv");
  const { puzzle } = await (await fetch(`${server.url}v1/daily/${today}`)).json();
  assert.equal(await visitor.digits(), puzzle.givens);
  const fetched = await visitor.page.evaluate(() =>
    performance.getEntriesByType("resource").map(({ name }) => name),
  );
  assert.deepEqual(
    fetched.filter((url) => !url.startsWith(server.url)),
    [],
  );
});

scenario("the player is small, and under a strict policy", "#/new", async () => {
  let bytes = 0;
  for (const file of ["", "app.js", "style.css", "icon.svg"]) {
    const { headers } = await fetch(server.url + file);
    assert.equal(headers.get("content-encoding"), "gzip");
    assert.match(headers.get("content-security-policy"), /default-src 'none'/);
    assert.doesNotMatch(headers.get("content-security-policy"), /unsafe/);
    bytes += Number(headers.get("content-length"));
  }
  assert(bytes > 0 && bytes < 100_000, `${bytes} bytes`);
});

scenario("marks, colours, clashes and undo", "#/new", async (visitor) => {
  await visitor.play(TOP_ROW_EMPTY);
  await visitor.drag(0, 3);
  await visitor.press("Control+Digit2", "Control+Digit7", "Shift+Digit4", "Control+Shift+Digit9");
  for (const cell of [0, 1, 2, 3])
    await visitor.expectCell(cell, /centre marks 2 7, corner marks 4, blue/);
  await visitor.expectCell(4, /empty$/);
  await visitor.press("Control+z");
  await visitor.expectCell(3, /corner marks 4$/);
  await visitor.click("Redo");
  await visitor.expectCell(3, /blue/);

  await visitor.drag(8);
  await visitor.press(TOP_ROW_EMPTY[17]);
  await visitor.expectCell(8, /clashes/);
  await visitor.click("Aids");
  await visitor.click("Show clashes");
  await visitor.expectCell(8, /column 9, \d$/);
});

scenario("by keyboard alone", "#/new", async (visitor) => {
  await visitor.play(SMALL.givens);
  await visitor.press("ArrowRight");
  for (const [cell, digit] of [...SMALL.solution].entries()) {
    await visitor.press(digit, "ArrowRight", ...(cell % 4 === 3 ? ["ArrowDown"] : []));
  }
  await visitor.sees("Solved");
});

scenario(
  "by touch",
  "#/new",
  async (visitor) => {
    await visitor.play(SMALL.givens);
    const { touchscreen } = visitor.page;
    await touchscreen.touchStart(...(await visitor.middleOf(1)));
    await touchscreen.touchMove(...(await visitor.middleOf(2)));
    await touchscreen.touchEnd();
    for (const key of ["Centre", "2", "3"]) await (await visitor.find("button", key)).tap();
    for (const cell of [1, 2]) await visitor.expectCell(cell, /centre marks 2 3/);
  },
  PHONE,
);

scenario("a Samurai to order, a 16x16 and a Killer", "#/new", async (visitor) => {
  await visitor.fill("Kind", "Samurai");
  await visitor.click("Make a puzzle");
  assert.equal((await visitor.cells()).length, 369);

  const { givens } = generated("--size", "16", "--grade", "easy", "--seed", "1");
  await visitor.play(givens);
  await visitor.drag(givens.indexOf("."));
  await visitor.press("Control+e");
  await visitor.expectCell(givens.indexOf("."), /centre marks E/);
  await visitor.press("c");
  await visitor.expectCell(givens.indexOf("."), /, C/);

  await visitor.play({ size: 9, cages: [{ sum: 12, cells: [0, 1] }] });
  await visitor.drag(1);
  await visitor.sees("12 in 2 cells: 39 48 57");
  await visitor.sees("several solutions");
});

scenario("a hint comes in stages, with its links", "#/new", async (visitor) => {
  const { givens } = generated("--grade", "very-hard", "--seed", "3");
  const { steps } = JSON.parse(nonet(["explain", "--to", "jsonl", givens]));
  await visitor.play(givens);
  for (const step of steps.slice(0, steps.findIndex(({ links }) => links) + 1)) {
    await visitor.press("?");
    await visitor.sees("Name the technique");
    await visitor.sees(step.where);
    assert(!(await visitor.text()).includes(step.move));
    await visitor.press("?", "?");
    await visitor.sees(step.reason);
    assert.equal((await visitor.page.$$(".link")).length, step.links?.length ?? 0);
    await visitor.press("?");
    await visitor.sees(step.move);
    await visitor.press("?");
  }
});

scenario("the timer pauses, and hides the grid", "#/new", async (visitor) => {
  await visitor.play(SMALL.givens);
  await visitor.sees(/0:0[1-9]|0:[1-5]\d/);
  await visitor.click("Pause");
  await visitor.sees("Paused");
  const before = await visitor.text();
  await sleep(2100);
  assert.equal(await visitor.text(), before);
  assert(!(await (await visitor.page.$("[role=grid]")).isVisible()));
});

scenario(
  "progress survives a reload, and a link shares only the puzzle",
  "#/new",
  async (visitor) => {
    await visitor.play({ givens: SMALL.givens, title: MARKUP, author: MARKUP, ruleset: MARKUP });
    await visitor.drag(1);
    await visitor.press("2");
    await visitor.reload();
    await visitor.expectCell(1, /, 2$/);
    await visitor.click("Undo");
    await visitor.expectCell(1, /empty/);
    await visitor.click("Redo");

    const friend = await browser.visit(await visitor.address());
    assert.equal(await friend.digits(), SMALL.givens);
    assert.equal((await friend.text()).split(MARKUP).length - 1, 3);
    await friend.page.goto((await visitor.address()).slice(0, -9));
    await friend.sees("This link is damaged");
    await friend.leave();
  },
);

scenario("what release 1.1 stored opens whole", "#/new", async (visitor) => {
  const stored = JSON.parse(readFileSync("tests/samples/v1.1.browser.json"));
  await visitor.page.evaluate((stored) => {
    for (const [key, value] of Object.entries(stored))
      localStorage.setItem(key, JSON.stringify(value));
  }, stored);
  await visitor.click("Play");
  await visitor.expectCell(1, /, 2, /);
  await visitor.expectCell(2, /centre marks 2 3, corner marks 4, brown/);
  await visitor.sees(/2:\d\d/);
  await visitor.click("Check");
  await visitor.sees("Several solutions");
  await visitor.click("Book");
  await visitor.click("Make the book");
  await visitor.sees("Download");
  const draft = await visitor.page.evaluate(() => JSON.parse(localStorage["nonet.v1.book"]));
  const givensOf = ({ sections }) =>
    sections.flatMap(({ puzzles }) => puzzles.map(({ givens }) => givens));
  assert.deepEqual(givensOf(draft), givensOf(stored["nonet.v1.book"]));
});

test("a token is asked for once, and a server that has gone loses nothing", async (t) => {
  let guarded = await serve({ token: "sesame" });
  t.after(() => guarded.stop());
  const visitor = await browser.visit(guarded.url);
  await visitor.fill("Token", "wrong");
  await visitor.click("Continue");
  await visitor.sees("That token was refused");
  await visitor.expectAccessible();
  await visitor.fill("Token", "sesame");
  await visitor.click("Continue");
  await visitor.sees("Puzzle of");
  await visitor.reload();
  await visitor.play(SMALL.givens);

  await guarded.stop();
  await visitor.drag(1);
  await visitor.press("2", "?");
  await visitor.sees("The server does not answer");
  guarded = await serve({ port: guarded.port, token: "sesame" });
  await visitor.click("Try again");
  await visitor.sees("Name the technique");
  await until(async () => (await visitor.digits()).startsWith("12.4"));
  await visitor.leave();
});
