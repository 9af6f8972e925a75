import type { PuzzleJson } from "proto/puzzle_pb";
import { toBase64 } from "./bytes";
import { asSentence, type Service, withoutFlags } from "./service";

// In base64, this fills the service's limit.
const LONGEST_UPLOAD = 3_100_000;

export interface Reading {
  puzzles: PuzzleJson[];
  /** Where each was, such as "a.csv:7". */
  places: string[];
  errors: string[];
  unlistedErrors: number;
}

/** Has the service read a file or a pasted text. */
export async function readPuzzles(
  service: Service,
  source: File | string,
  signal: AbortSignal,
  format?: string,
): Promise<Reading> {
  const blob = new Blob([source]);
  const name = typeof source === "string" ? undefined : source.name;
  if (blob.size > LONGEST_UPLOAD) {
    throw new Error(`${name ?? "That"} is over 3 MB. Split or compress it, or use “nonet check”.`);
  }
  const request = { content: toBase64(new Uint8Array(await blob.arrayBuffer())), name, format };
  const {
    puzzles = [],
    places = [],
    errors = [],
    errorCount = 0,
  } = await service.call("read", request, signal);
  if (puzzles.length + errors.length === 0)
    errors.push(`${name ? `${name}: ` : ""}there is no puzzle in it`);
  return {
    puzzles,
    places,
    unlistedErrors: Math.max(0, errorCount - errors.length),
    errors: errors.map(withoutFlags).map((error) => (name ? error : asSentence(error))),
  };
}
