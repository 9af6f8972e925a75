// Nothing that a person made is lost.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { generated, serve, setUp, until } from "./harness.mjs";

const { browser, scenario } = await setUp();
const SMALL = "1..4.4.22.4.4..1";

const sample = (name) => JSON.parse(readFileSync(`tests/samples/${name}.browser.json`));

scenario("what release 1.1 stored opens whole", "#/new", async (visitor) => {
  const stored = sample("v1.1");
  stored["nonet.v1.check.former"] = { puzzles: [{ givens: SMALL, title: "Former" }], errors: [] };
  await visitor.sees("Choose a puzzle");
  await visitor.page.evaluate((stored) => {
    for (const [key, value] of Object.entries(stored))
      localStorage.setItem(key, JSON.stringify(value));
  }, stored);
  await visitor.reload();
  await visitor.click("Play");
  await visitor.expectCell(1, /, 2, /);
  await visitor.expectCell(2, /centre marks 2 3, corner marks 4, brown/);
  await visitor.sees(/2:\d\d/);
  await visitor.press("Control+z", "Control+z");
  await visitor.expectCell(2, /centre marks 2 3(?!.*(corner|brown))/);
  await visitor.click("Saved");
  await visitor.sees("Former");
  await visitor.click("Untitled draft", "a strong");
  await visitor.sees("2 solutions");
  await visitor.click("Book");
  await visitor.click("Make the book");
  await visitor.sees("Download");
  const book = (await visitor.documents()).find(({ kind }) => kind === "book").history.value;
  assert.deepEqual(
    Object.values(book.made),
    stored["nonet.v1.book"].sections.map(({ puzzles }) => puzzles),
  );
  const left = await visitor.page.evaluate(() => Object.keys(localStorage).sort());
  assert.deepEqual(left, ["nonet.v1.aids", "nonet.v1.check.text", "nonet.v1.pasted"]);
});

scenario("what release 2.0 stored opens whole", "#/saved", async (visitor) => {
  await visitor.sees("Your games");
  await visitor.documents();
  await visitor.page.evaluate(async (documents) => {
    const opening = indexedDB.open("nonet");
    await new Promise((resolve) => opening.addEventListener("success", resolve));
    const tables = opening.result.transaction(["headings", "histories"], "readwrite");
    for (const { history, ...heading } of documents) {
      tables.objectStore("headings").put(heading);
      tables.objectStore("histories").put(history, heading.id);
    }
  }, sample("v2"));
  await visitor.reload();
  await visitor.click("My game", "a strong");
  await visitor.expectCell(1, /, 2$/);
  await visitor.click("Undo");
  await visitor.expectCell(1, /empty/);
  await visitor.click("Saved");
  await visitor.click("Untitled draft", "a strong");
  await visitor.notation(/# A comment.*thermo r1c1 r1c2/s);
  await visitor.click("Book");
  await visitor.sees("Download");
});

scenario(
  "documents are told apart, renamed, deleted and brought back",
  "#/new",
  async (visitor) => {
    await visitor.play(SMALL);
    await visitor.drag(1);
    await visitor.press("2");
    await visitor.click("New");
    await visitor.sees(/Go on with\s+4×4\s+1 of 8 digits/);
    await visitor.click("Rename 4×4");
    await visitor.fill("New name", "On the train");
    await visitor.click("Save");
    await visitor.click("Delete On the train");
    await visitor.sees("Deleted “On the train”.");
    assert.deepEqual(await visitor.documents(), []);
    await visitor.click("Undo");
    await visitor.click("On the train", "a strong");
    await visitor.expectCell(1, /, 2$/);
  },
);

scenario("puzzles that were only looked at do not pile up", "#/new", async (visitor) => {
  await visitor.play(SMALL);
  await visitor.drag(1);
  await visitor.press("2");
  for (let seed = 1; seed <= 12; ++seed) await visitor.play(generated("--seed", seed).givens);
  await until(async () => (await visitor.documents()).length === 11);
  assert((await visitor.documents()).some(({ summary }) => summary.startsWith("1 of 8")));
});

scenario("two windows run one timer", "#/new", async (visitor) => {
  await visitor.play(SMALL);
  const second = await visitor.newTab(await visitor.address());
  await second.sees("Rules");
  const seconds = async () => (await visitor.documents())[0].history.value.seconds;
  for (const { page } of [visitor, second])
    await page.evaluate(() => void Object.defineProperty(document, "hidden", { value: false }));
  const [began, before] = [Date.now(), await seconds()];
  await until(async () => (await seconds()) > before + 6);
  assert(Date.now() - began > 4000);
});

scenario("changes that two tabs make at one moment are both kept", "#/new", async (visitor) => {
  const { givens, solution } = generated("--seed", "1");
  await visitor.play(givens);
  const tabs = [visitor, await visitor.newTab(await visitor.address())];
  await tabs[1].sees("Rules");
  // Each fills every other cell, as fast as it can.
  const fill = async (solution, parity) => {
    const press = async (key) => {
      dispatchEvent(new KeyboardEvent("keydown", { key }));
      // A hidden tab's timers are slowed, but not its messages.
      const { port1, port2 } = new MessageChannel();
      await new Promise((resolve) => {
        port1.onmessage = resolve;
        port2.postMessage(0);
      });
    };
    for (const [cell, digit] of [...solution].entries()) {
      await press("ArrowRight");
      if (cell > 0 && cell % 9 === 0) await press("ArrowDown");
      if (cell % 2 === parity) await press(digit);
    }
  };
  await Promise.all(tabs.map(({ page }, parity) => page.evaluate(fill, solution, parity)));
  for (const tab of tabs) await until(async () => (await tab.digits()) === solution);
});

const randomOf = (seed) => (count) => {
  seed = (seed * 48271) % 2147483647;
  return seed % count;
};

const SEEDS = Number(process.env.NONET_SEEDS ?? 1);
const ACTIONS = 70;

for (let seed = 1; seed <= SEEDS; ++seed) {
  test(`random work in two tabs loses nothing, with seed ${seed}`, async (t) => {
    const random = randomOf(7919 * seed);
    let server = await serve();
    let state = "up";
    t.after(() => server.stop());
    const first = await browser.visit(`${server.url}#/new`);
    const tabs = [first, await first.newTab(`${server.url}#/new`)];

    // Each has every value that undo must lead back through, the present one last.
    const documents = [];
    const at = new Map();
    const begun = async (tab, kind, value) => {
      await until(async () => /#\/(play|set|book)\/./.test(await tab.address()));
      at.set(
        tab,
        documents[documents.push({ kind, address: await tab.address(), values: [value] }) - 1],
      );
      await expectShown(tab);
    };
    const shown = (tab) => (at.get(tab).kind === "book" ? tab.valueOf("Trim") : tab.digits());
    const expectShown = (tab) =>
      until(
        async () => (await shown(tab)) === at.get(tab).values.at(-1),
        JSON.stringify(at.get(tab)),
      );
    const open = async (tab, document) => {
      await tab.page.evaluate((address) => location.assign(address), document.address);
      await sleep(50);
      at.set(tab, document);
      await expectShown(tab);
    };
    const change = async (tab) => {
      const { kind, values } = at.get(tab);
      const value = values.at(-1);
      if (kind === "book") {
        const trims = ["a4", "a5"].filter((trim) => trim !== value);
        values.push(trims[random(trims.length)]);
        return await tab.fill("Trim", values.at(-1).toUpperCase());
      }
      const empty = [...value].flatMap((symbol, cell) => (symbol === "." ? cell : []));
      const [cell, digit] = [empty[random(empty.length)], String(1 + random(9))];
      values.push([...value].with(cell, digit).join(""));
      await tab.drag(cell);
      await tab.press(digit);
    };
    const undo = async (tab) => {
      if (at.get(tab).values.length === 1) return;
      at.get(tab).values.pop();
      await tab.click("Undo");
    };
    const withServer = [
      async (tab) => {
        const { givens } = generated("--seed", 100 * seed + documents.length);
        await tab.play(givens);
        await begun(tab, "game", givens);
      },
      async (tab) => {
        const { givens } = generated("--seed", 100 * seed + documents.length);
        await tab.check(givens);
        await begun(tab, "puzzles", givens);
      },
      async (tab) => {
        if (documents.some(({ kind }) => kind === "book")) return;
        await tab.click("Book");
        await begun(tab, "book", "6x9");
      },
      (tab) => open(tab, documents[random(documents.length)]),
      (tab) => open(tab, at.get(tabs[1 - tabs.indexOf(tab)])),
      (tab) => tab.reload(),
      (tab) => tab.reload(),
      async () => {
        state = random(2) ? "hung" : "gone";
        await (state === "hung" ? server.hang() : server.stop());
      },
    ];
    const recover = async () => {
      if (state === "hung") server.resume();
      if (state === "gone") server = await serve({ port: server.port });
      state = "up";
    };

    await withServer[0](tabs[0]);
    await withServer[1](tabs[1]);
    for (let count = 0; count < ACTIONS; ++count) {
      const tab = tabs[random(2)];
      await tab.page.bringToFront();
      await expectShown(tab);
      const others = state === "up" ? withServer : [recover];
      const actions = [
        change,
        change,
        change,
        undo,
        others[random(others.length)],
        others[random(others.length)],
      ];
      await actions[random(actions.length)](tab);
      await expectShown(tab);
    }

    await recover();
    await first.page.bringToFront();
    await first.reload();
    assert.equal((await first.documents()).length, documents.length);
    for (const document of documents) {
      await open(first, document);
      while (document.values.length > 1) {
        await undo(first);
        await expectShown(first);
      }
    }
    assert.deepEqual(tabs[1].errors, []);
    await first.leave();
  });
}
