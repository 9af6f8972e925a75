// How a position appears on the grid.

import type { StepJson } from "proto/puzzle_pb";
import type { Look } from "../grid/cell";
import type { Selection } from "../grid/selection";
import { cellsExplainedBy } from "../grid/step_drawing";
import { clashesIn } from "./clashes";
import type { Position } from "./position";

export function looksOf(position: Position, showsClashes: boolean, step?: StepJson): Look[] {
  const clashes = showsClashes ? clashesIn(position) : undefined;
  const explained = step && cellsExplainedBy(step);
  return position.digits.map((digit, cell) => ({
    ...position.notes[cell],
    digit,
    isGiven: position.isGiven(cell),
    isClashing: clashes?.has(cell),
    candidates: explained?.has(cell) ? position.candidatesOf(cell) : 0,
  }));
}

/** The cells with the same digit as this one, or else its colours or marks. It comes last. */
export function cellsLike({ digits, notes }: Position, cell: number): Selection {
  const mode = (["colours", "centre", "corner"] as const).find((mode) => notes[cell]?.[mode]);
  const isAlike = (other: number): boolean =>
    digits[cell]
      ? digits[other] === digits[cell]
      : mode !== undefined && notes[other]?.[mode] === notes[cell]?.[mode];
  return [...[...digits.keys()].filter((other) => other !== cell && isAlike(other)), cell];
}

/** Each house has each digit once, so a grid of any shape has as many of one as of another. */
export function finishedDigits({ digits, layout }: Position): number[] {
  const counts = new Map<number, number>();
  for (const digit of digits) counts.set(digit, (counts.get(digit) ?? 0) + 1);
  return [...counts].flatMap(([digit, count]) =>
    count * layout.size === digits.length ? [digit] : [],
  );
}
