// A link holds its puzzle's record, deflated, so it needs nothing of the server that made it.

import type { PuzzleJson } from "proto/puzzle_pb";
import { type Bytes, fromBase64, toBase64 } from "./bytes";
import { problemOf } from "./puzzles";

const LONGEST_RECORD = 1 << 20;

async function through(stream: GenericTransformStream, input: Bytes | string): Promise<Bytes> {
  const reader = new Blob([input]).stream().pipeThrough<Bytes>(stream).getReader();
  const bytes: number[] = [];
  for (let part = await reader.read(); !part.done; part = await reader.read()) {
    for (const byte of part.value) bytes.push(byte);
    if (bytes.length > LONGEST_RECORD) throw new RangeError("This puzzle is too large for a link.");
  }
  return Uint8Array.from(bytes);
}

/** It leaves out the solution, and a player's digits. */
export async function linkTo(puzzle: PuzzleJson): Promise<string> {
  const { title, author, ruleset, rulesetIsRead, unread, asRead } = puzzle;
  const words = { title, author, ruleset, rulesetIsRead };
  const grade = puzzle.grade && { level: puzzle.grade.level };
  const record = { ...problemOf(puzzle), ...words, unread, asRead, grade };
  const packed = await through(new CompressionStream("deflate"), JSON.stringify(record));
  return `#/play/${toBase64(packed).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "")}`;
}

export const wholeAddressOf = (link: string): string => new URL(link, location.href).href;

export async function puzzleIn(code: string): Promise<PuzzleJson> {
  try {
    const packed = fromBase64(code.replaceAll("-", "+").replaceAll("_", "/"));
    const record = await through(new DecompressionStream("deflate"), packed);
    return JSON.parse(new TextDecoder().decode(record));
  } catch {
    throw new Error("This link is damaged, or was cut short. Ask for the whole of it.");
  }
}
