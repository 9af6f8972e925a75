// Digits count from 1, and a set of them has bit d - 1 for digit d, as in the schema.

import type { LevelJson, PuzzleJson, StepJson } from "proto/puzzle_pb";

const SYMBOLS = ".123456789ABCDEFGHIJKLMNOP";

export const symbolOf = (digit: number): string => SYMBOLS.charAt(digit);
/** 0 for anything but a digit's symbol. */
export const digitOf = (symbol = "."): number =>
  symbol.length === 1 ? Math.max(0, SYMBOLS.indexOf(symbol)) : 0;
export const bitOf = (digit: number): number => (digit > 0 ? 1 << (digit - 1) : 0);
export const range = (count: number): number[] => Array.from({ length: count }, (_, i) => i);

export function digitsIn(set: number): number[] {
  const digits = [];
  for (let rest = set; rest !== 0; rest &= rest - 1) digits.push(32 - Math.clz32(rest & -rest));
  return digits;
}

export const setOf = (symbols: string): number =>
  [...symbols].reduce((set, symbol) => set | bitOf(digitOf(symbol)), 0);

/** The givens and rules, without whatever was worked out from them. */
export function problemOf(puzzle: PuzzleJson): PuzzleJson {
  const { size, givens, regions, cages, rules, constraints, grids, definitions } = puzzle;
  return { size, givens, regions, cages, rules, constraints, grids, definitions };
}

/** What its setter wrote or drew and Nonet did not read, which bears on its verdict. */
export function unreadOf(puzzle: PuzzleJson): PuzzleJson {
  const { ruleset, rulesetIsRead, unread, drawings, asRead } = puzzle;
  return { ruleset, rulesetIsRead, unread, drawings, asRead };
}

export function hasUnread(puzzle: PuzzleJson): boolean {
  return Boolean((puzzle.ruleset && !puzzle.rulesetIsRead) || puzzle.unread);
}

/** It is 64-bit FNV-1a. */
export function hashOf(text: string): string {
  let hash = 0xcbf29ce484222325n;
  for (const byte of new TextEncoder().encode(text)) {
    hash = BigInt.asUintN(64, (hash ^ BigInt(byte)) * 0x100000001b3n);
  }
  return hash.toString(16);
}

/** Names a puzzle's saved game, so it must not change. */
export const keyOf = (puzzle: PuzzleJson): string => hashOf(JSON.stringify(problemOf(puzzle)));

export const LEVELS: Record<LevelJson, string> = {
  LEVEL_UNSPECIFIED: "",
  LEVEL_EASY: "Easy",
  LEVEL_MODERATE: "Moderate",
  LEVEL_HARD: "Hard",
  LEVEL_VERY_HARD: "Very hard",
  LEVEL_EVIL: "Evil",
};

export const levelOf = (puzzle: PuzzleJson): string =>
  LEVELS[puzzle.grade?.level ?? "LEVEL_UNSPECIFIED"];

export const plural = (count: number, noun: string): string =>
  `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;

/** Each long argument as one step, whose reason has a line for each part. */
export function joinParts(steps: StepJson[]): StepJson[] {
  const joined: StepJson[] = [];
  for (const step of steps) {
    const head = joined.at(-1);
    if (head && step.depth) head.reason += `\n${"  ".repeat(step.depth - 1)}${step.reason}`;
    else joined.push({ ...step });
  }
  return joined;
}
