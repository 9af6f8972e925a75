import assert from "node:assert/strict";

import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { faultyNonet, generated, MARKUP, nonet, PHONE, serve, setUp, until } from "./harness.mjs";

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
  await visitor.press("Control+c", "Shift+e");
  await visitor.expectCell(givens.indexOf("."), /empty, corner marks E$/);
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

scenario("a pause stops the timer, and hides and locks the grid", "#/new", async (visitor) => {
  await visitor.play(SMALL.givens);
  await visitor.sees(/0:0[1-9]|0:[1-5]\d/);
  await visitor.click("Pause");
  await visitor.sees("Paused");
  const before = await visitor.text();
  await sleep(2100);
  assert.equal(await visitor.text(), before);
  assert(!(await (await visitor.page.$("[role=grid]")).isVisible()));
  await (await visitor.find("button", "Fill in the marks")).evaluate((button) => button.click());
  await visitor.reload();
  await visitor.click("Paused: go on");
  await visitor.expectCell(1, /empty$/);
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

scenario("clashes are those that the command finds", "#/new", async (visitor) => {
  const clues = "cage 3 r1c1 r1c2\nthermo r2c1 r2c2\nrenban r3c1 r3c2 r3c3\nodd r4c4";
  await visitor.play(`size 4\n${clues}`);
  for (const [cell, digit] of Object.entries({ 0: 3, 1: 2, 4: 4, 8: 1, 9: 4, 15: 2, 7: 1 })) {
    await visitor.drag(Number(cell));
    await visitor.press(String(digit));
  }
  await visitor.expectCell(7, /, 1$/);
  const digits = await visitor.digits();
  const { clashingCells } = JSON.parse(
    faultyNonet(["check", "--to", "jsonl"], { input: `givens ${digits}\n${clues}` }),
  ).uniqueness;
  const shown = (await visitor.cells()).flatMap((words, cell) =>
    /clashes/.test(words) ? cell : [],
  );
  assert.deepEqual(shown, [0, 1, 4, 8, 9, 15]);
  assert.deepEqual(
    shown,
    clashingCells.filter((cell) => digits[cell] !== "."),
  );
});

scenario("Check and Hint agree about a wrong mark", "#/new", async (visitor) => {
  await visitor.play(SMALL.givens);
  await visitor.drag(1);
  await visitor.press("Control+Digit3");
  await visitor.click("Check", "button");
  await visitor.sees("centre marks leave out the right digit");
  await visitor.click("Hint");
  await visitor.sees("Say what kind");
  await visitor.press("Control+Digit2");
  await visitor.click("Check", "button");
  await visitor.sees("No mistakes so far");
});

scenario("a solved game does not open in place of today's puzzle", "#/new", async (visitor) => {
  await visitor.play(SMALL.givens);
  await visitor.solve(SMALL.solution);
  await visitor.sees("Solved");
  await visitor.reload();
  await visitor.click("Play");
  await visitor.sees("Puzzle of");
});

scenario("a pasted game keeps its digits to itself", "#/new", async (visitor) => {
  await visitor.play(SMALL.givens);
  await visitor.drag(2);
  await visitor.press("3");
  await visitor.play({ givens: SMALL.givens, progress: { entries: ".2.............." } });
  assert.match(await visitor.digits(), /^12\.4/);
  const link = await visitor.valueOf("A link to this puzzle, without your digits");
  for (const address of [link, await visitor.address()]) {
    const friend = await browser.visit(address);
    assert.equal(await friend.digits(), SMALL.givens);
    await friend.leave();
    assert.equal(nonet(["convert", "--to", "line", address]).trim(), SMALL.givens);
  }
  await visitor.play(link);
  await visitor.expectCell(2, /, 3$/);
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
