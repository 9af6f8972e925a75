// A book as the studio holds it. The puzzles stay while only the look changes.

import type { BookSpecJson } from "proto/book_pb";
import type { GeneratorOptionsJson, LevelJson, PuzzleJson } from "proto/puzzle_pb";
import type { BookRequestJson } from "proto/web_pb";
import { type Service, ServiceError } from "../common/service";

export interface Section {
  order: GeneratorOptionsJson;
  count: number;
  /** Those made so far, which may be more than are wanted now. */
  puzzles: PuzzleJson[];
}

export interface Draft {
  /** Without its sections. */
  spec: BookSpecJson;
  sections: Section[];
}

export const MOST_PUZZLES = 2000;

export const newSection = (level: LevelJson): Section => ({
  order: { size: 9, levels: [level] },
  count: 20,
  puzzles: [],
});

export const FIRST_DRAFT: Draft = {
  spec: { title: "Sudoku", theme: "THEME_MODERN", trim: "6x9" },
  sections: (["LEVEL_EASY", "LEVEL_MODERATE", "LEVEL_HARD"] as const).map(newSection),
};

const LARGEST_BATCH = 200;
const QUICK_BATCH_MS = 500;
const MOST_FRUITLESS_BATCHES = 5;

/** Makes the puzzles that a section lacks, in batches that fit the server's time limit. */
export async function* batchesFor(
  service: Service,
  section: Section,
  usedIds: Set<string | undefined>,
  signal: AbortSignal,
): AsyncGenerator<PuzzleJson[]> {
  let lacking = section.count - section.puzzles.length;
  for (let batch = 1, fruitless = 0; lacking > 0; ) {
    const began = performance.now();
    const count = String(Math.min(batch, lacking));
    const { puzzles = [] } = await service
      .call("generate", { count, options: section.order, graded: true }, signal)
      .catch((error: unknown) => {
        const mayPass = error instanceof ServiceError && (error.status === 504 || batch > 1);
        if (!mayPass || error.status === 0 || fruitless > 0) throw error;
        return { puzzles: [] };
      });
    const fresh = puzzles.filter(({ id }) => !usedIds.has(id));
    for (const { id } of fresh) usedIds.add(id);
    lacking -= fresh.length;
    fruitless = fresh.length > 0 ? 0 : fruitless + 1;
    if (fruitless === MOST_FRUITLESS_BATCHES) {
      throw new Error("This kind has too few different puzzles. Ask for fewer.");
    }
    if (puzzles.length === 0) batch = 1;
    else if (performance.now() - began < QUICK_BATCH_MS) batch = Math.min(2 * batch, LARGEST_BATCH);
    yield fresh;
  }
}

export function requestFor({ spec, sections }: Draft): BookRequestJson {
  const request = { spec: { ...spec, sections: [] }, puzzles: [] } as {
    spec: Required<Pick<BookSpecJson, "sections">>;
    puzzles: PuzzleJson[];
  };
  for (const { order, count, puzzles } of sections) {
    const skip = request.puzzles.length;
    request.spec.sections.push({ input: "book.pb", skip, count, level: order.levels?.[0] });
    request.puzzles.push(...puzzles.slice(0, count));
  }
  return request;
}

/** Takes over a book's puzzles, which have been sorted and perhaps swapped. */
export function withPuzzles(draft: Draft, puzzles: PuzzleJson[]): Draft {
  const rest = [...puzzles];
  const sections = draft.sections.map((section) => ({
    ...section,
    puzzles: rest.splice(0, section.count),
  }));
  return { ...draft, sections };
}
