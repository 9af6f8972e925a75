import type { PuzzleJson } from "proto/puzzle_pb";
import { toBase64 } from "./bytes";
import type { Service } from "./service";

// In base64, this fills the service's limit.
const LONGEST_UPLOAD = 3_100_000;

export interface Reading {
  puzzles: PuzzleJson[];
  errors: string[];
}

/** Has the service read a file or a pasted text, and check each puzzle. */
export async function readPuzzles(
  service: Service,
  source: Blob | string,
  signal: AbortSignal,
): Promise<Reading> {
  const blob = new Blob([source]);
  if (blob.size > LONGEST_UPLOAD) {
    throw new Error("That is over 3 MB. Split or compress it, or use `nonet check`.");
  }
  const content = toBase64(new Uint8Array(await blob.arrayBuffer()));
  const { puzzles = [], errors = [] } = await service.call(
    "read",
    { content, check: true },
    signal,
  );
  if (puzzles.length + errors.length === 0) errors.push("There is no puzzle in it.");
  return { puzzles, errors };
}
