import assert from "node:assert/strict";
import { rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { MARKUP, newFolder, nonet, run, setUp, until } from "./harness.mjs";

const { browser, server, scenario } = await setUp();

async function download(visitor, button, name) {
  await visitor.click(button, "button");
  const content = await browser.downloaded(name);
  rmSync(join(browser.downloads, name));
  return content;
}

const puzzlesOf = async (visitor) =>
  nonet(["convert", "--to", "line"], { input: await download(visitor, "Puzzles", "book.pb") })
    .trim()
    .split("\n");

scenario("the command rebuilds a book that had a puzzle swapped", "#/book", async (visitor) => {
  await visitor.fill("Title", MARKUP);
  await visitor.fill("Trim", "8.5 × 11 in");
  await visitor.click("Remove");
  await visitor.fill("Puzzles", "6", 0);
  await visitor.fill("Kind", "Killer", 1);
  await visitor.fill("Puzzles", "2", 1);
  await visitor.click("Make the book");
  await visitor.page.waitForSelector("[aria-label='The cover'] canvas");
  const before = await puzzlesOf(visitor);
  assert.equal(before.length, 8);

  await until(async () => {
    if ((await visitor.text()).includes("Swap puzzle 1")) return true;
    await visitor.click("Next");
  });
  await visitor.page.waitForSelector("[aria-label^=Page] canvas");
  await visitor.click("Swap puzzle 1");
  await until(async () => (await puzzlesOf(visitor))[0] !== before[0]);
  assert.deepEqual((await puzzlesOf(visitor)).slice(1), before.slice(1));

  const cwd = newFolder();
  const files = {
    Spec: "book.txtpb",
    Puzzles: "book.pb",
    Interior: "book.pdf",
    Cover: "cover.pdf",
  };
  for (const [button, name] of Object.entries(files))
    writeFileSync(join(cwd, name), await download(visitor, button, name));
  nonet(["book", "book.txtpb", "-o", "again.pdf", "--cover", "again.cover.pdf"], { cwd });
  const picture = (pdf) => run("pdftoppm", ["-r", "30", pdf], { cwd });
  assert(picture("again.pdf").equals(picture("book.pdf")));
  assert(picture("again.cover.pdf").equals(picture("cover.pdf")));
  assert.match(String(run("pdftotext", ["book.pdf", "-"], { cwd })), /<img/);
});

scenario("long work shows progress, and is cancelled without loss", "#/book", async (visitor) => {
  await visitor.fill("Level", "Evil", 1);
  await visitor.fill("Size", "16×16", 1);
  await visitor.fill("Puzzles", "1900", 1);
  await visitor.click("Make the book");
  await visitor.sees(/[2-9]\d of 1940/);
  await visitor.click("Cancel");
  await visitor.sees("Make the book");
  const draft = await visitor.page.evaluate(() => JSON.parse(localStorage["nonet.v1.book"]));
  assert.equal(draft.sections[0].puzzles.length, 20);
});

test("a request can name no file on the server", async () => {
  const file = join(newFolder(), "mine.txt");
  writeFileSync(file, nonet(["generate"]));
  const sections = [{ level: "LEVEL_EASY", count: 1 }];
  for (const spec of [
    { sections: [{ input: file }] },
    { sections, pages: [{ file }] },
    { sections, typefaces: { text: [file] } },
    { sections, cover: { frontPicture: file } },
  ]) {
    const response = await fetch(`${server.url}v1/book`, {
      method: "POST",
      body: JSON.stringify({ spec }),
    });
    assert.equal(response.status, 400);
    assert.match((await response.json()).error.message, /no file/);
  }
});
