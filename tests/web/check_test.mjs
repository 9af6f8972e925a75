import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { faultyNonet, generated, MARKUP, newFolder, nonet, setUp, until } from "./harness.mjs";

const { browser, scenario } = await setUp();
const SOUND = generated("--grade", "hard", "--seed", "1");
// Rows 1 and 3 can trade their 1 and 2.
const TWO_WAYS = "..343412..434321";

scenario("a sound puzzle gets the command's grade and path", "#/check", async (visitor) => {
  await visitor.check(nonet(["convert", "--to", "grid", SOUND.givens]));
  await visitor.sees("One solution");
  assert.equal(await visitor.digits(), SOUND.givens);
  const { grade } = JSON.parse(nonet(["grade", "--to", "jsonl", SOUND.givens]));
  await visitor.sees(new RegExp(`Hard\\s+Rating\\s+${grade.rating.toFixed(1)}`));
  const { steps } = JSON.parse(nonet(["explain", "--to", "jsonl", SOUND.givens]));
  await visitor.sees(`The solving path, in ${steps.length} steps`);
  await (await visitor.page.$$(".path button"))[2].click();
  await visitor.sees(steps[2].reason);
});

scenario("two solutions are shown, and a repair is offered", "#/check", async (visitor) => {
  await visitor.check(TWO_WAYS);
  await visitor.sees("Two solutions, which differ in 4 cells");
  const solutions = [await visitor.digits(1), await visitor.digits(2)];
  assert.deepEqual(solutions.sort(), ["1234341221434321", "2134341212434321"]);
  await visitor.click("Repair");
  await visitor.sees("The solving path");
  assert.match(nonet(["check", await visitor.digits()]), /unique/);
});

scenario("a puzzle with the setter's words is not called faulty", "#/check", async (visitor) => {
  await visitor.check(JSON.stringify({ givens: TWO_WAYS, ruleset: "The first digit is odd." }));
  await visitor.sees("Partly read");
  await visitor.sees("The first digit is odd.");
  assert.doesNotMatch(await visitor.page.evaluate(() => document.body.textContent), /Repair/);
  await visitor.click("Judge only the rules that were read");
  await visitor.sees("2 solutions");
});

scenario("it says what it read of a drawing, and what it did not", "#/check", async (visitor) => {
  const line = (row, outlineC) => ({ lines: [[`R${row}C1`, `R${row}C2`]], outlineC, width: 0.3 });
  const puzzle = {
    size: 4,
    grid: Array(4).fill(Array(4).fill({})),
    ruleset: `Purple lines are renbans. Red lines ${MARKUP}.`,
    line: [line(1, "#D23BE7"), line(3, "#E6261F")],
  };
  await visitor.check(JSON.stringify(puzzle));
  await visitor.sees("Partly read");
  await visitor.sees("1 purple line as a renban");
  await visitor.sees("red line r3c1 r3c2");
});

scenario("an unread drawing can be given its rule", "#/check", async (visitor) => {
  const line = (row, outlineC) => ({ lines: [[`R${row}C1`, `R${row}C2`]], outlineC, width: 0.3 });
  const lines = [line(1, "#E6261F"), line(3, "#E6261F"), line(4, "#F7D038")];
  await visitor.check(
    JSON.stringify({
      size: 4,
      grid: Array(4).fill(Array(4).fill({})),
      ruleset: "Red lines are odd ones.",
      line: lines,
    }),
  );
  await visitor.sees("3 drawn lines");
  await visitor.fill("red line r1c1 r1c2, and 1 like it", "Renban");
  await visitor.sees("1 drawn line,");
  await visitor.notation(/renban r1c1 r1c2\nrenban r3c1 r3c2/);
  await visitor.fill("yellow line r4c1 r4c2", "None: it is decoration");
  await until(async () => !(await visitor.text()).includes("drawn line"));
  await visitor.sees("Partly read");
  await visitor.click("The clues state all that the setter's words do");
  await visitor.sees(/\d solutions/);
});

scenario("a file is listed with its faults first", "#/check", async (visitor) => {
  const file = join(newFolder(), "saved by a spreadsheet.csv");
  const title = `"${MARKUP.replaceAll('"', '""')}"`;
  const rows = ["puzzle,title", `${SOUND.givens},Sound`, `${TWO_WAYS},${title}`, "123,Short"];
  writeFileSync(file, Buffer.from(`\ufeff${rows.join("\r\n")}\r\n`, "utf16le"));
  await (await visitor.page.waitForSelector("input[type=file]")).uploadFile(file);
  await visitor.sees("2 puzzles, 1 faulty");
  await visitor.sees(/Not read.*4/s);
  await visitor.sees(/csv:3\s+Several solutions\s+<img.*csv:2\s+One solution\s+Sound/s);
});

scenario("repair and export equal the commands', byte for byte", "#/check", async (visitor) => {
  const { givens, solution } = SOUND;
  const without = (count) => givens.replace(/\d/g, (digit) => (count-- > 0 ? "." : digit));
  const wrong = [...givens]
    .with(givens.indexOf("."), solution[givens.indexOf(".")] === "1" ? "2" : "1")
    .join("");
  const rows = [
    "id,puzzle,solution,title",
    `sound,${givens},${solution},"One, two"`,
    `loose,${without(4)},${solution},`,
    `loose-unsolved,${without(3)},,`,
    `towards-second,${TWO_WAYS},2134341212434321,`,
    "unreadable,123,,",
    `wrong-given,${wrong},${solution},`,
    `clash,11${".".repeat(14)},,`,
    "wrong-solution,1..4.4.22.4.4..1,1234341221434312,",
  ];
  const cwd = newFolder();
  writeFileSync(join(cwd, "list.csv"), `${rows.join("\n")}\n`);
  const expectExport = async (command, label, format) => {
    await visitor.fill("Format", label);
    await visitor.click("Export all");
    const expected = faultyNonet([command, "list.csv", "--to", format], { cwd });
    assert.equal(String(await browser.downloaded(`list.${format}`)), String(expected));
    await visitor.sees("The file lacks 1 part that could not be read");
  };
  await (await visitor.page.waitForSelector("input[type=file]")).uploadFile(join(cwd, "list.csv"));
  await visitor.sees("7 puzzles, 6 faulty");
  await visitor.sees(/list.csv:5\s+towards-second\s+Several/);
  await expectExport("check", "CSV", "csv");
  await expectExport("check", "JSON lines", "jsonl");
  await visitor.click("list.csv:5");
  await visitor.click("Repair", ".report button");
  await visitor.sees("7 puzzles, 5 faulty");
  await visitor.click("Repair all");
  await visitor.sees("7 puzzles, all sound");
  await expectExport("repair", "CSV", "csv");
  await expectExport("repair", "JSON lines", "jsonl");
});

scenario("an edit keeps a row's id", "#/check", async (visitor) => {
  await visitor.check(`id,puzzle\nmine,${TWO_WAYS}`);
  await visitor.drag(0);
  await visitor.press("1");
  await visitor.fill("Format", "CSV");
  await visitor.click("Export");
  assert.match(
    String(await browser.downloaded("untitled-draft.csv")),
    /1\.343412.*mine|mine.*1\.343412/,
  );
});

scenario("one solution of two is not passed on to another program", "#/new", async (visitor) => {
  await visitor.play(TWO_WAYS);
  await visitor.click("See why");
  await visitor.sees("Two solutions");
  await visitor.click("Export");
  const link = await visitor.valueOf("The link");
  assert.equal(JSON.parse(nonet(["convert", "--to", "jsonl", link])).solution, undefined);
});

scenario("every dropped file is read, and 7,000 rows are kept", "#/check", async (visitor) => {
  const many = nonet(["generate", "-n", "7000", "--seed", "1", "--grade", "any", "--to", "line"]);
  await visitor.drop(["many.txt", many], ["one.txt", TWO_WAYS]);
  await visitor.sees(/7,001 puzzles, 1 faulty\n/);
  await visitor.reload();
  await visitor.sees(/7,001 puzzles, 1 faulty.*one.txt/s);
  assert.equal(await visitor.digits(), TWO_WAYS);
});

scenario("it exports in every format of the command", "#/check", async (visitor) => {
  await visitor.check(SOUND.givens);
  await visitor.click("Export");
  const link = await visitor.valueOf("The link");
  assert.equal(nonet(["convert", "--to", "line", link]).trim(), SOUND.givens);

  await visitor.fill("Format", "Protobuf");
  await visitor.click("Export");
  const input = await browser.downloaded("untitled-draft.pb");
  assert.equal(nonet(["convert", "--to", "line"], { input }).trim(), SOUND.givens);

  const offered = await (await visitor.find("label", "Format")).evaluate(({ control }) =>
    [...control.options].map(({ value }) => value),
  );
  const formats = nonet(["convert", "--help"])
    .match(/The output's format:(.*?)--overwrite/s)[1]
    .match(/[\w-]+/g);
  assert.deepEqual(offered.sort(), [...formats, "svg"].sort());
});
