import { after, test } from "node:test";
import { DESKTOP, generated, launch, PHONE, serve } from "./harness.mjs";

const server = await serve();
after(() => server.stop());
const KILLER = generated("--variant", "killer", "--grade", "moderate", "--seed", "1");

// Each brings a screen to its fullest.
const SCREENS = [
  async (visitor) => {
    await visitor.play(KILLER);
    await visitor.drag(0);
    await visitor.press("?");
    for (const part of ["Name the technique", "Aids", "Keys", "Share"]) await visitor.click(part);
  },
  (visitor) => visitor.click("New"),
  async (visitor) => {
    await visitor.check(["1..4.4.22.4.4..1", "..343412..434321", "123"].join("\n"));
    await visitor.sees("For one solution");
  },
  async (visitor) => {
    await visitor.click("line 1");
    await visitor.sees("The solving path");
  },
  (visitor) => visitor.click("Set"),
  async (visitor) => {
    await visitor.click("Start");
    await visitor.fill("Tool", "Cage");
    await visitor.drag(0, 1);
    await visitor.click("Add");
    await visitor.click("Cage at r1c1");
    await visitor.click("How to write a rule");
  },
  async (visitor) => {
    await visitor.click("Saved");
    await visitor.click("Delete Untitled draft");
    await visitor.sees("Deleted");
  },
  async (visitor) => {
    for (const part of ["Book", "Cover", "Printing and extras", "Make the book"])
      await visitor.click(part);
    await visitor.page.waitForSelector("canvas");
  },
  async (visitor) => {
    await visitor.click("Race");
    await visitor.fill("Your name", "Host");
  },
  async (visitor) => {
    await visitor.click("Open a room");
    await visitor.sees("Start the race");
  },
  async (visitor) => {
    await visitor.click("Start the race");
    await visitor.sees("Rules");
  },
];

for (const [name, viewport, isDark] of [
  ["a light desktop", DESKTOP, false],
  ["a dark phone", PHONE, true],
]) {
  test(`axe finds nothing serious on ${name}`, async (t) => {
    const browser = await launch({ isDark });
    t.after(() => browser.close());
    const visitor = await browser.visit(`${server.url}#/new`, viewport);
    for (const show of SCREENS) {
      await show(visitor);
      await visitor.expectAccessible();
    }
    await visitor.leave();
  });
}
