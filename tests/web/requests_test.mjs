// Every request ends visibly.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { launch, serve, until } from "./harness.mjs";

const browser = await launch();
after(() => browser.close());
const GONE = "The server does not answer";

function scenario(name, path, steps, timeLimit) {
  test(name, async (t) => {
    let server = await serve({ timeLimit });
    t.after(() => server.stop());
    const visitor = await browser.visit(server.url + path);
    const restart = async () => {
      server = await serve({ port: server.port });
    };
    await steps(visitor, { ...server, stop: () => server.stop(), restart });
    await visitor.leave();
  });
}

scenario(
  "a hint from a hung server is cancelled, or given up",
  "#/new",
  async (visitor, server) => {
    await visitor.play("1..4.4.22.4.4..1");
    server.hang();
    await visitor.click("Hint");
    await visitor.seesOnScreen("Finding a hint…");
    await visitor.click("Cancel");
    await visitor.seesOnScreen("Finding a hint was cancelled.");
    await visitor.click("Try again");
    await visitor.seesOnScreen(GONE);
    assert.equal(
      await (await visitor.find("button", "Hint")).evaluate((key) => key.ariaDisabled),
      "false",
    );
    await visitor.drag(1);
    await visitor.press("3");
    server.resume();
    await visitor.click("Try again");
    // Only the present position has a mistake.
    await visitor.sees("Say what kind");
  },
  2,
);

scenario("strokes wait for a server that has gone", "#/set", async (visitor, server) => {
  await visitor.click("Start");
  await visitor.fill("Tool", "Renban");
  await server.stop();
  await visitor.drag(0, 1);
  await visitor.seesOnScreen(GONE);
  await visitor.drag(9, 10);
  await server.restart();
  await visitor.reload();
  await visitor.notation(/renban r1c1 r1c2\nrenban r2c1 r2c2/);
  await visitor.expectCell(10, /renban/);
});

scenario("a stroke that is cancelled is not made later", "#/set", async (visitor, server) => {
  await visitor.click("Start");
  await visitor.fill("Tool", "Renban");
  await visitor.sees("Repair");
  server.hang();
  await visitor.drag(0, 1);
  await visitor.sees("Changing the clues…");
  await visitor.click("Cancel", ".messages button");
  await visitor.sees("Changing the clues was cancelled.");
  server.resume();
  await visitor.drag(9, 10);
  assert.doesNotMatch(await visitor.notation(/renban r2c1/), /r1c1/);
});

scenario("a swap is tried again as a swap", "#/book", async (visitor, server) => {
  await visitor.click("Remove");
  await visitor.click("Remove");
  await visitor.fill("Puzzles", "2");
  await visitor.click("Make the book");
  await until(
    async () =>
      (await visitor.text()).includes("Swap puzzle 1") || void (await visitor.click("Next")),
  );
  await server.stop();
  await visitor.click("Swap puzzle 1");
  await visitor.seesOnScreen(GONE);
  await server.restart();
  await visitor.click("Try again");
  await visitor.sees("Replaced puzzle 1");
});
