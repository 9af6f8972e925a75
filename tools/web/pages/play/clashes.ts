// A site has no service to ask, so a page tests the board's sums and automata itself.

import type { BoardAutomatonJson, BoardSumJson } from "proto/web_pb";
import { bitOf } from "../common/puzzles";
import type { Position } from "./position";

function canReach({ cells = [], weights = [], total = 0 }: BoardSumJson, at: Position): boolean {
  let [lowest, highest] = [0, 0];
  for (const [index, cell] of cells.entries()) {
    const ends = [1, at.layout.size].map((end) => (at.digits[cell] || end) * (weights[index] ?? 0));
    lowest += Math.min(...ends);
    highest += Math.max(...ends);
  }
  return lowest <= total && total <= highest;
}

function canAccept({ edges = [], accepting = [] }: BoardAutomatonJson, word: number[]): boolean {
  let states = new Set([0]);
  for (const digit of word) {
    const taken = edges.filter(
      ({ from = 0, digits = 0 }) => states.has(from) && digits & (bitOf(digit) || -1),
    );
    states = new Set(taken.map(({ to = 0 }) => to));
  }
  return accepting.some((state) => states.has(state));
}

/** The filled cells that break a rule, whatever the empty ones hold. */
export function clashesIn(position: Position): Set<number> {
  const { layout, digits } = position;
  const { sums = [], sequences = [], automata = [] } = layout.board;
  const broken = [
    ...sums.filter((sum) => !canReach(sum, position)),
    ...sequences.filter(({ cells = [], automaton = 0 }) => {
      const word = cells.map((cell) => digits[cell] ?? 0);
      return word.some(Boolean) && !canAccept(automata[automaton] ?? {}, word);
    }),
  ];
  const barred = [...digits.keys()].filter(
    (cell) => !(layout.openDigits(cell, digits) & bitOf(digits[cell] ?? 0)),
  );
  const cells = [...barred, ...broken.flatMap(({ cells = [] }) => cells)];
  return new Set(cells.filter((cell) => digits[cell]));
}
