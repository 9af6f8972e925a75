// Measures a key press on a Samurai, and a minute of 100 full rooms.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { generated, launch, serve } from "./harness.mjs";

const server = await serve();

function spread(times) {
  times.sort((a, b) => a - b);
  const at = (share) => times[Math.floor(share * (times.length - 1))].toFixed(1);
  return `median ${at(0.5)} ms, 99th percentile ${at(0.99)} ms`;
}

// From the event until the page has changed and is laid out, with marks in every cell.
async function keyPresses() {
  const browser = await launch();
  const visitor = await browser.visit(`${server.url}#/new`);
  const puzzle = generated("--variant", "samurai", "--seed", "1");
  await visitor.play(puzzle);
  await visitor.click("Aids");
  await visitor.click("Fill in the marks");
  await visitor.drag(puzzle.givens.indexOf("."));
  const times = await visitor.page.evaluate(async () => {
    const times = [];
    const grid = document.querySelector("[role=grid]");
    for (let press = 0; press < 300; press++) {
      await new Promise((resolve) => setTimeout(resolve, 30));
      const changed = new Promise((resolve) => {
        new MutationObserver(resolve).observe(grid, { subtree: true, attributes: true });
      });
      const key = String(1 + (press % 9));
      const began = performance.now();
      dispatchEvent(new KeyboardEvent("keydown", { key, code: `Digit${key}` }));
      await changed;
      grid.getBBox();
      times.push(performance.now() - began);
    }
    return times;
  });
  console.log(`A key press on a Samurai: ${spread(times)}`);
  await browser.close();
}

async function rooms() {
  const times = [];
  const call = async (route, request) => {
    const began = performance.now();
    const response = await fetch(`${server.url}v1/rooms/${route}`, {
      method: "POST",
      body: JSON.stringify(request),
    });
    const view = await response.json();
    assert(response.ok, view.error?.message);
    times.push(performance.now() - began);
    return view;
  };
  const megabytes = () =>
    Math.round(
      readFileSync(`/proc/${server.pid}/status`, "utf8").match(/VmRSS:\s*(\d+)/)[1] / 1024,
    );
  const all = [];
  while (all.length < 100) {
    const seats = [await call("open", { name: "0" })];
    while (seats.length < 8)
      seats.push(await call("join", { room: seats[0].room, name: `${seats.length}` }));
    all.push(seats.map(({ room, key }) => ({ room, key })));
    await call("visit", { ...all.at(-1)[0], start: true });
  }
  await sleep(3100);
  times.length = 0;

  // Each answer must show every move that the room had accepted before it was asked.
  const race = async (seats) => {
    const { puzzle, emptyCells } = await call("visit", { ...seats[0], wantsPuzzle: true });
    const accepted = seats.map(() => 0);
    const play = async (seat, place) => {
      const began = Date.now() + 1000 * Math.random();
      for (let revision = 1; revision <= 60; revision++) {
        await sleep(began + 1000 * (revision - 1) - Date.now());
        const filled = Math.floor((revision * (emptyCells - 1)) / 60);
        let left = filled;
        const entries = [...puzzle.givens]
          .map((given) => (given === "." && left-- > 0 ? "1" : "."))
          .join("");
        const known = [...accepted];
        const view = await call("visit", { ...seat, entries, revision });
        assert.equal(view.entries, entries);
        assert(view.racers.every(({ filled = 0 }, other) => filled >= known[other]));
        accepted[place] = filled;
      }
    };
    await Promise.all(seats.map(play));
  };
  const memory = [];
  const watch = setInterval(() => memory.push(megabytes()), 10_000);
  await Promise.all(all.map(race));
  clearInterval(watch);
  console.log(`${times.length} visits to 100 rooms of 8, none lost: ${spread(times)}`);
  console.log(`The server's megabytes, every 10 s: ${memory.join(" ")}`);
}

try {
  await keyPresses();
  await rooms();
} finally {
  await server.stop();
}
