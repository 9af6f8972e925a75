// A collection as it is stored. A setter's draft is a collection of one.

import type { PuzzleJson, UniquenessJson } from "proto/puzzle_pb";
import type { CluesRequestJson } from "proto/web_pb";
import { digitOf, plural } from "../common/puzzles";
import { newId } from "../store/database";
import type { Kind } from "../store/document";
import { historyOf } from "../store/history";
import { patchBetween } from "../store/patch";
import type { Store } from "../store/store";

/** With `region`, the cells of a new one, the service has only to accept the result. */
export type ClueEdit = Omit<CluesRequestJson, "puzzle"> & { region?: number[] };

export interface Row {
  /** As it was read or edited, with no result of a later check, so it is what a command would get. */
  puzzle: PuzzleJson;
  /** Such as "a.csv:7". */
  place?: string;
  /** Unset until it is checked. */
  uniqueness?: Pick<UniquenessJson, "verdict" | "wrongSolution">;
  /** The notation as its setter last typed it, until the puzzle is changed in another way. */
  typed?: { text: string; isRead?: boolean };
  /** The comments in that, which outlast it. */
  comments?: string[];
  /** What was drawn, and the service has not yet made into clues. */
  waiting?: ClueEdit[];
}

export interface Collection {
  /** The names of its files. */
  source?: string;
  rows: Row[];
  /** What could not be read. */
  errors: string[];
  /** How many more errors there were than those. */
  unlistedErrors?: number;
}

export const MOST_ROWS = 10_000;

function contentsOf({ givens = "", cages = [], constraints = [], size }: PuzzleJson): string {
  const count = [...givens].filter((symbol) => digitOf(symbol)).length;
  const clues = cages.length + constraints.length;
  return [size && `${size}×${size}`, plural(count, "given"), plural(clues, "clue")]
    .filter(Boolean)
    .join(" · ");
}

export const COLLECTION: Kind<Collection> = {
  name: "puzzles",
  describe({ value: { source, rows } }, id) {
    const only = rows.length === 1 ? rows[0]?.puzzle : undefined;
    return {
      title: only?.title || source || (only ? "Untitled draft" : "Pasted puzzles"),
      summary: only ? contentsOf(only) : plural(rows.length, "puzzle"),
      address: `#/set/${id}`,
    };
  },
};

/** Returns its address. */
export async function createCollection(store: Store, collection: Collection): Promise<string> {
  return `#/set/${(await store.open(COLLECTION, newId(), historyOf(collection))).id}`;
}

export function withRows(
  collection: Collection,
  change: (row: Row, index: number) => Row,
): Collection {
  return { ...collection, rows: collection.rows.map(change) };
}

export const isSame = (a: unknown, b: unknown): boolean => !patchBetween(a, b);

export function withPuzzle(row: Row, puzzle: PuzzleJson): Row {
  if (isSame(row.puzzle, puzzle)) return row;
  // The story of an earlier repair is no longer true.
  const repair = isSame(row.puzzle.repair, puzzle.repair) ? undefined : puzzle.repair;
  return { ...row, puzzle: { ...puzzle, repair }, uniqueness: undefined, typed: undefined };
}

export const countUnread = ({ errors, unlistedErrors = 0 }: Collection): number =>
  errors.length + unlistedErrors;

/** A solution that came with the puzzle stays with it. One that Nonet found would soon be stale. */
export function withRepair(row: Row, repaired: PuzzleJson): Row {
  const found = row.puzzle.solution ? {} : { solution: undefined, uniqueness: undefined };
  return withPuzzle(row, { ...repaired, ...found });
}
