import assert from "node:assert/strict";
import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { after, test } from "node:test";
import { launch, MARKUP, newFolder, nonet, run } from "./harness.mjs";

const READ_CODES = `
import sys, zxingcpp
stream = sys.stdin.buffer
while stream.readline():
    width, height = map(int, stream.readline().split())
    stream.readline()
    page = memoryview(stream.read(width * height)).cast("B", (height, width))
    for code in sorted(zxingcpp.read_barcodes(page), key=lambda code: code.position.top_left.y):
        print(code.text)
`;
const TYPES = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css" };

const cwd = newFolder();
const host = createServer(({ url }, response) =>
  readFile(join(cwd, url)).then(
    (content) =>
      response.setHeader("Content-Type", TYPES[extname(url)] ?? "image/svg+xml").end(content),
    () => response.writeHead(404).end(),
  ),
);
await once(host.listen(0, "127.0.0.1").unref(), "listening");
const address = `http://127.0.0.1:${host.address().port}/any/path`;
const browser = await launch();
after(() => browser.close());

const sections = ["--section", "easy:1", "--section", "hard:1", "--per-page", "1"];
nonet(["book", ...sections, "--seed", "1", "--site-url", address, "-o", "book.pdf"], { cwd });
nonet(["site", "book.pb", "--title", MARKUP, "-o", "any/path"], { cwd });
const puzzles = nonet(["explain", "--to", "jsonl", "book.pb"], { cwd })
  .trim()
  .split("\n")
  .map((line) => JSON.parse(line));

test("the code beside a printed puzzle opens that puzzle", async () => {
  const input = run("pdftoppm", ["-gray", "-r", "150", "book.pdf"], { cwd });
  const links = String(run("python", ["-c", READ_CODES], { input }))
    .trim()
    .split("\n");
  assert.equal(links.length, puzzles.length);
  for (const [index, link] of links.entries()) {
    const reader = await browser.visit(link);
    assert.equal(await reader.digits(), puzzles[index].givens);
    await reader.leave();
  }
});

test("a page gives hints, finds mistakes and judges the end, with no service", async () => {
  const visitor = await browser.visit(`${address}/index.html`);
  await visitor.sees(MARKUP);
  await visitor.expectAccessible();
  await Promise.all([visitor.page.waitForNavigation(), visitor.page.click("li a")]);
  const [{ steps, solution, givens }] = puzzles;
  await visitor.click("Hint");
  for (const stage of ["Name the technique", "Explain it", "Show the move"])
    await visitor.click(stage);
  await visitor.sees(steps[0].move);
  await visitor.expectAccessible();

  const empty = givens.indexOf(".");
  await visitor.drag(empty);
  await visitor.press(solution[empty] === "1" ? "2" : "1");
  await visitor.click("Check");
  await visitor.sees("A digit is wrong");
  await visitor.solve(solution);
  await visitor.sees("Solved");
  await visitor.leave();
});

test("each book of a site keeps its own numbers", async () => {
  nonet(["book", "--section", "easy:2", "--seed", "2", "-o", "second.pdf"], { cwd });
  nonet(["site", "book.pb", "second.pb", "-o", "both"], { cwd });
  const index = String(await readFile(join(cwd, "both", "index.html")));
  const names = index.match(/(?<=<h2>|<strong>)[^<]+/g);
  assert.deepEqual(names, ["book", "Puzzle 1", "Puzzle 2", "second", "Puzzle 1", "Puzzle 2"]);
});

test("a site gives its titles, rules and hints in its language", async () => {
  nonet(["site", "book.pb", "--language", "de", "-o", "any/path/de"], { cwd });
  const visitor = await browser.visit(`${address}/de/index.html`);
  await visitor.sees("Rätsel 1");
  await Promise.all([visitor.page.waitForNavigation(), visitor.page.click("li a")]);
  await visitor.sees("jede Zeile");
  const empty = puzzles[0].givens.indexOf(".");
  await visitor.drag(empty);
  await visitor.press(puzzles[0].solution[empty] === "1" ? "2" : "1");
  await visitor.click("Hint");
  await visitor.sees("in Zeile 1");
  await visitor.leave();
});

test("the codes of release 1.1 find their pages", async () => {
  for (const line of (await readFile("tests/samples/v1.1.pages.txt", "utf8")).trim().split("\n")) {
    const [givens, page] = line.split("\t");
    nonet(["site", givens, "-o", "old"], { cwd });
    assert(String(await readFile(join(cwd, "old", page))).includes(givens));
  }
});
