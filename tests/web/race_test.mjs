import assert from "node:assert/strict";
import { once } from "node:events";
import { connect, createServer } from "node:net";
import { launch, nonet, setUp } from "./harness.mjs";

const { server, scenario } = await setUp();
const NAME = "<b>Guest</b>";

/** A way to the server that can be cut. */
async function relay() {
  const sockets = new Set();
  const link = { isUp: true };
  const listener = createServer((near) => {
    if (!link.isUp) return near.destroy();
    const far = connect(server.port, "127.0.0.1");
    for (const socket of [near, far]) sockets.add(socket.on("error", () => {}));
    near.pipe(far).pipe(near);
  });
  await once(listener.listen(0, "127.0.0.1").unref(), "listening");
  link.port = listener.address().port;
  link.cut = () => {
    link.isUp = false;
    for (const socket of sockets) socket.destroy();
  };
  return link;
}

scenario("two browsers race, through a reload and a lost connection", "#/race", async (host) => {
  await host.fill("Your name", "Host");
  await host.fill("Size", "4×4");
  await host.fill("Level", "Easy");
  await host.click("Open a room");
  await host.sees("Start the race");

  const [link, other] = [await relay(), await launch()];
  try {
    const guest = await other.visit((await host.address()).replace(server.port, link.port));
    await guest.fill("Your name", NAME);
    await guest.click("Join");
    await host.sees(NAME);
    await guest.sees(/Easy.*4×4/);
    await host.click("Start the race");
    const givens = await host.digits();
    assert.equal(await guest.digits(), givens);
    const solution = nonet(["solve", givens]).trim();
    const first = givens.indexOf(".");

    await guest.drag(first);
    await guest.press(solution[first]);
    await host.sees(/Guest<\/b>\s+1\//);
    assert.equal(await host.digits(), givens);
    await guest.reload();
    assert.equal((await guest.digits())[first], solution[first]);

    await host.solve(givens.replaceAll(".", "1"));
    await host.sees("a digit is wrong");
    link.cut();
    await guest.solve(solution);
    await guest.sees("The connection is lost");
    link.isUp = true;
    await guest.sees("You finished first");
    await host.sees(`${NAME} won`);
    await host.solve(solution);
    await host.sees("You finished second");
    await guest.leave();
  } finally {
    await other.close();
  }
});

scenario("a room that is gone says what to do", "#/race/gone", async (visitor) => {
  await visitor.fill("Your name", "Late");
  await visitor.click("Join");
  await visitor.sees("open a new one");
});
