import assert from "node:assert/strict";
import { after } from "node:test";
import {
  DESKTOP,
  ENGINES,
  faultyNonet,
  launch,
  MARKUP,
  nonet,
  PHONE,
  setUp,
  until,
} from "./harness.mjs";

const { scenario } = await setUp();
const other = await launch({ engine: ENGINES.at(-1) });
after(() => other.close());
// Rows 1 and 3 can trade their 1 and 2.
const TWO_WAYS = "..343412..434321";

async function start(visitor, size, layout) {
  await visitor.click("Set");
  await visitor.fill("Size", size);
  if (layout) await visitor.find("option", layout);
  if (layout) await visitor.fill("Layout", layout);
  await visitor.click("Start");
  await visitor.notation(/size/);
}

async function draw(visitor, tool, ...cells) {
  await visitor.find("option", tool);
  await visitor.fill("Tool", tool);
  await visitor.drag(...cells);
}

for (const viewport of [DESKTOP, PHONE]) {
  const story = async (visitor) => {
    await start(visitor, "6×6");
    await visitor.sees("About 28,000,000 solutions");
    await visitor.click("Define a rule");
    const template = await visitor.notation(/rule mine/);
    const rule = `rule spiky\n  shape line\n  says No two make a multiple of 3. ${MARKUP}\n  neighbours (a + b) % 3 != 0\n`;
    await visitor.fill("Notation", `# My idea\n${template.replace(/rule mine.*/s, rule)}`);
    await draw(visitor, "Spiky line", 0, 7, 14, 21, 28, 35);
    await draw(visitor, "Thermometer", 1, 2, 3, 9);
    await visitor.drag(34, 33, 27);
    await draw(visitor, "Cage", 30, 31);
    await visitor.press("7", "Enter");
    const notation = await visitor.notation(/cage 7 r6c1 r6c2/);
    assert.match(notation, /^# My idea\n.*spiky r1c1 r2c2 r3c3 r4c4 r5c5 r6c6/s);
    const count = Number(faultyNonet(["solve", "--count"], { input: notation }));
    await visitor.sees(`${count.toLocaleString("en")} solutions`);
    await visitor.fill("Suggest", "White dot");
    await visitor.sees(/add white dot at|add \d+ clues/);
    await visitor.click("Repair");
    await visitor.sees("The solving path");

    const link = await visitor.valueOf("A link for players");
    const solver = await other.visit(link, viewport);
    await solver.sees(MARKUP);
    await solver.solve(nonet(["solve", link]).trim());
    await solver.seesOnScreen("Solved");
    await solver.leave();
  };
  scenario(
    `a puzzle with its own rule is set and solved, ${viewport.width} wide`,
    "#/set",
    story,
    viewport,
  );
}

scenario("the verdict, candidates and conflict follow each edit", "#/check", async (visitor) => {
  await visitor.check(TWO_WAYS);
  await visitor.expectCell(0, /candidates 1 2/);
  await visitor.drag(0);
  await visitor.press("3");
  await visitor.sees("Breaks a rule");
  await visitor.press("Control+z");
  await visitor.sees("2 solutions");
  await visitor.click("Redo");
  await visitor.sees("Breaks a rule");
  await visitor.press("Delete");
  await draw(visitor, "Thermometer", 0, 1);
  await visitor.sees("The solving path");
  assert.equal(await visitor.digits(1), "1234341221434321");
  await draw(visitor, "Thermometer", 8, 9);
  await visitor.sees(/In conflict:.*the thermometer at r1c1, the thermometer at r3c1/);
  await visitor.reload();
  await visitor.click("Undo");
  await visitor.sees("One solution");
});

scenario("a click picks a clue, to renumber or remove", "#/set", async (visitor) => {
  await start(visitor, "4×4");
  await visitor.fill("Tool", "Cage");
  await visitor.fill("Number, if any", "3");
  await visitor.drag(0, 1);
  await draw(visitor, "Nabner line", 1, 5);
  await visitor.notation(/cage 3.*nabner/s);
  await visitor.click("Nabner line at r1c2");
  await visitor.drag(0);
  await visitor.fill("Number, if any", "7");
  await visitor.click("Change");
  await visitor.notation(/cage 7 r1c1 r1c2/);
  await visitor.click("Cage 7 at r1c1");
  await visitor.drag(5);
  await (await visitor.find("button", "Remove")).click({ count: 2 });
  await visitor.notation(/cage 7 r1c1 r1c2\n$/);
  await visitor.fill("Tool", "Even cell");
  await visitor.page.mouse.click(...(await visitor.middleOf(15)), { count: 2 });
  await visitor.notation(/r1c2\neven r4c4\n$/);
  await visitor.click("Undo");
  await visitor.notation(/r1c2\n$/);
  assert.doesNotMatch(await visitor.text(), /already/);
});

scenario("a number stays with its own stroke", "#/set", async (visitor) => {
  await start(visitor, "6×6");
  await draw(visitor, "Cage", 0, 1);
  await visitor.press("5");
  await visitor.drag(6, 7);
  await visitor.click("1", ".digits button");
  await visitor.click("1", ".digits button");
  await visitor.drag(35);
  await visitor.press("4", "Enter");
  await visitor.notation(/givens \.{36}\ncage 5 r1c1 r1c2\ncage 11 r2c1 r2c2\ncage 4 r6c6/);
});

scenario(
  "a rule without a clue, and a comment, outlast a change to the grid",
  "#/set",
  async (visitor) => {
    await start(visitor, "4×4");
    await visitor.click("Define a rule");
    await visitor.fill("Notation", `${await visitor.notation(/rule mine/)}odd r1c1 # why\n`);
    await visitor.expectCell(0, /odd/);
    await visitor.drag(5);
    await visitor.press("2");
    await visitor.notation(/^# why\n.*givens \.{5}2.*rule mine/s);
  },
);

scenario("clues outside, in groups and everywhere", "#/set", async (visitor) => {
  await start(visitor, "6×6");
  await draw(visitor, "Sandwich", 2, 8);
  await visitor.press("5", "Enter");
  await visitor.notation(/sandwich 5 r1c3 down/);
  await visitor.find("button", "Sandwich");
  await visitor.fill("Tool", "Set of equal sums");
  await visitor.drag(12, 13, 14);
  await visitor.drag(28, 29);
  await visitor.click("Add");
  await visitor.notation(/equal-sums r3c1 r3c2 r3c3 = r5c5 r5c6/);
  await visitor.fill("Tool", "Anti-knight");
  await visitor.click("Add");
  await visitor.notation(/anti-knight/);
});

scenario("grids of any layout", "#/set", async (visitor) => {
  await start(visitor, "9×9", "Samurai");
  assert.equal((await visitor.cells()).length, 369);
  await start(visitor, "6×6", "Boxes, 2 wide and 3 high");
  await visitor.notation(/regions 112233 112233 112233 445566/);
  await start(visitor, "5×5");
  await visitor.sees("About 160,000 solutions");
  await draw(visitor, "Regions", 0, 1, 2, 7, 6);
  await visitor.notation(/regions 111\.\. \.11\.\. /);
  await visitor.drag(1);
  await visitor.notation(/regions none/);
});

scenario("a slip in the notation is named, and the typing is kept", "#/set", async (visitor) => {
  await start(visitor, "4×4");
  await visitor.fill("Notation", "size 4\nthermmo r1c1 r1c2");
  await visitor.sees(/Line 2.*did you mean 'thermo'/);
  await visitor.reload();
  await visitor.sees("The grid is locked");
  await visitor.drag(5);
  await visitor.press("1");
  await visitor.fill("Notation", (await visitor.notation(/thermmo/)).replace("mm", "m"));
  await visitor.expectCell(0, /thermometer/);
  await until(async () => !(await visitor.text()).includes("locked"));
});
