import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { MARKUP, newFolder, nonet, run, setUp, until } from "./harness.mjs";

const { browser, server, scenario } = await setUp();

async function download(visitor, button, name) {
  await visitor.click(button, "button");
  return await browser.downloaded(name);
}

const puzzlesOf = async (visitor, stem = "sudoku") =>
  nonet(["convert", "--to", "line"], { input: await download(visitor, "Puzzles", `${stem}.pb`) })
    .trim()
    .split("\n");

scenario("the command rebuilds a book that had a puzzle swapped", "#/book", async (visitor) => {
  const stem = "img-src-x-onerror-alert-amp-script";
  await visitor.fill("Title", MARKUP);
  await visitor.fill("Trim", "8.5 × 11 in");
  await visitor.click("Remove");
  await visitor.fill("Puzzles", "6", 0);
  await visitor.fill("Kind", "Killer", 1);
  await visitor.fill("Puzzles", "2", 1);
  await visitor.click("Make the book");
  await visitor.page.waitForSelector("[aria-label='The cover'] canvas");
  const before = await puzzlesOf(visitor, stem);
  assert.equal(before.length, 8);

  await until(async () => {
    if ((await visitor.text()).includes("Swap puzzle 1")) return true;
    await visitor.click("Next");
  });
  await visitor.page.waitForSelector("[aria-label^=Page] canvas");
  await visitor.click("Swap puzzle 1");
  await visitor.sees("Replaced puzzle 1");
  assert.notEqual((await puzzlesOf(visitor, stem))[0], before[0]);
  assert.deepEqual((await puzzlesOf(visitor, stem)).slice(1), before.slice(1));

  const swapped = await puzzlesOf(visitor, stem);
  await visitor.fill("Author", "Anon");
  await visitor.sees("Update it to download it");
  assert.doesNotMatch(await visitor.text(), /Interior/);
  await visitor.click("Update the book");
  assert.deepEqual(await puzzlesOf(visitor, stem), swapped);

  const cwd = newFolder();
  const files = { Spec: ".txtpb", Puzzles: ".pb", Interior: ".pdf", Cover: ".cover.pdf" };
  for (const [button, ending] of Object.entries(files))
    writeFileSync(join(cwd, stem + ending), await download(visitor, button, stem + ending));
  nonet(["book", `${stem}.txtpb`, "-o", "again.pdf", "--cover", "again.cover.pdf"], { cwd });
  const picture = (pdf) => run("pdftoppm", ["-r", "30", pdf], { cwd });
  assert(picture("again.pdf").equals(picture(`${stem}.pdf`)));
  assert(picture("again.cover.pdf").equals(picture(`${stem}.cover.pdf`)));
  assert.match(String(run("pdftotext", [`${stem}.pdf`, "-"], { cwd })), /<img/);
});

scenario("long work shows progress, and is cancelled without loss", "#/book", async (visitor) => {
  await visitor.fill("Level", "Evil", 1);
  await visitor.fill("Size", "16×16", 1);
  await visitor.fill("Puzzles", "1900", 1);
  await visitor.click("Make the book");
  await visitor.sees(/[2-9]\d of 1940/);
  await visitor.click("Cancel");
  await visitor.sees("Making the book was cancelled.");
  await visitor.reload();
  await visitor.sees(/It will have the [2-9]\d puzzles/);
});

scenario("a change of mind brings a section's puzzles back", "#/book", async (visitor) => {
  const update = async (label, value) => {
    await visitor.fill(label, value);
    await visitor.sees("Update it");
    await visitor.click("Update the book");
    return await puzzlesOf(visitor);
  };
  await visitor.click("Make the book");
  const first = await puzzlesOf(visitor);
  assert.notDeepEqual(await update("Level", "Hard"), first);
  assert.deepEqual(await update("Level", "Easy"), first);
  for (const [count, all] of Object.entries({ 5: 45, 50: 90 })) {
    assert.equal((await update("Puzzles", count)).length, all);
    assert.deepEqual(await update("Puzzles", "20"), first);
  }
  await visitor.click("Remove");
  await visitor.reload();
  await visitor.click("Undo");
  await visitor.sees("Update it");
  await visitor.click("Update the book");
  assert.deepEqual(await puzzlesOf(visitor), first);
});

scenario("a refusal is in the form's words", "#/book", async (visitor) => {
  await visitor.fill("Text on the back", "Much to say. ".repeat(900));
  await visitor.click("Make the book");
  await visitor.sees("“Text on the back”");
  await visitor.fill("Text on the back", "");
  await visitor.fill("Trim", "5 × 8 in");
  await visitor.fill("Size", "16×16");
  await visitor.fill("Puzzles", "1");
  await visitor.fill("Puzzles a page", "6");
  await visitor.click("Make the book");
  await visitor.sees(/set “(Puzzles|Answers) a page” to/);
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
