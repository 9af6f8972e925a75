// A book as it is stored. No puzzle that was made for it is ever thrown away.

import type { BookSpecJson } from "proto/book_pb";
import type { GeneratorOptionsJson, LevelJson, PuzzleJson } from "proto/puzzle_pb";
import type { BookRequestJson } from "proto/web_pb";
import { plural } from "../common/puzzles";
import { newId } from "../store/database";
import type { Kind } from "../store/document";

export interface Section {
  id: string;
  order: GeneratorOptionsJson;
  count: number;
}

/** By the ids of puzzles. */
interface Lineup {
  /** For each count that the section has had, in the order in which they were printed. */
  printed: Record<number, string[]>;
  swappedOut: string[];
}

export interface Book {
  /** Without its sections. */
  spec: BookSpecJson;
  sections: Section[];
  /** Both by `sectionKeyOf`. Undo leaves `made` alone. */
  made: Record<string, PuzzleJson[]>;
  lineups: Record<string, Lineup>;
}

export const MOST_PUZZLES = 2000;

export const newSection = (level: LevelJson): Section => ({
  id: newId(),
  order: { size: 9, levels: [level] },
  count: 20,
});

export const newBook = (): Book => ({
  spec: { title: "Sudoku", theme: "THEME_MODERN", trim: "6x9" },
  sections: (["LEVEL_EASY", "LEVEL_MODERATE", "LEVEL_HARD"] as const).map(newSection),
  made: {},
  lineups: {},
});

/** A section has other puzzles for each order, so a change of mind brings the old ones back. */
export const sectionKeyOf = ({ id, order }: Section): string =>
  [id, order.size, order.levels, order.variants].join("/");

function printedIn({ lineups }: Book, section: Section): string[] {
  const { printed, swappedOut } = lineups[sectionKeyOf(section)] ?? {};
  return printed?.[section.count]?.filter((id) => !swappedOut?.includes(id)) ?? [];
}

/** Up to its count. */
export function puzzlesOf(book: Book, section: Section): PuzzleJson[] {
  const key = sectionKeyOf(section);
  const byId = new Map(book.made[key]?.map((puzzle) => [puzzle.id ?? "", puzzle]));
  const spare = [...byId.keys()].filter((id) => !book.lineups[key]?.swappedOut.includes(id));
  return [...new Set([...printedIn(book, section), ...spare])]
    .flatMap((id) => byId.get(id) ?? [])
    .slice(0, section.count);
}

/** Then its puzzles keep their numbers, and are not sorted again. */
export const isPrinted = (book: Book, section: Section): boolean =>
  printedIn(book, section).length === section.count;

export const countWanted = ({ sections }: Book): number =>
  sections.reduce((sum, { count }) => sum + count, 0);

export const countReady = (book: Book): number =>
  book.sections.reduce((sum, section) => sum + puzzlesOf(book, section).length, 0);

export const BOOK: Kind<Book> = {
  name: "book",
  describe: ({ value }, id) => ({
    title: value.spec.title || "Sudoku",
    summary: `${countReady(value)} of ${plural(countWanted(value), "puzzle")} made`,
    address: `#/book/${id}`,
  }),
};

/** It passes over the puzzles that the book has anywhere. */
export function withMade(book: Book, section: Section, puzzles: PuzzleJson[]): Book {
  const key = sectionKeyOf(section);
  const used = new Set(Object.values(book.made).flatMap((some) => some.map(({ id }) => id)));
  const fresh = puzzles.filter(({ id }) => !used.has(id));
  return { ...book, made: { ...book.made, [key]: [...(book.made[key] ?? []), ...fresh] } };
}

/** Records the order in which a section's puzzles were printed, which were `asked` for. */
export function withLineup(
  book: Book,
  section: Section,
  asked: PuzzleJson[],
  got: PuzzleJson[],
): Book {
  const key = sectionKeyOf(section);
  const { printed, swappedOut = [] } = book.lineups[key] ?? {};
  const [before = [], after = []] = [asked, got].map((some) => some.map(({ id = "" }) => id));
  const lineup = {
    printed: { ...printed, [section.count]: after },
    swappedOut: [...swappedOut, ...before.filter((id) => !after.includes(id))],
  };
  return { ...book, lineups: { ...book.lineups, [key]: lineup } };
}

export function requestFor(book: Book): BookRequestJson {
  const puzzles: PuzzleJson[] = [];
  const sections = book.sections.map((section) => {
    const { count, order } = section;
    const skip = puzzles.length;
    puzzles.push(...puzzlesOf(book, section));
    const keepOrder = isPrinted(book, section);
    return { input: "book.pb", skip, count, level: order.levels?.[0], keepOrder };
  });
  const epub = book.spec.printer === "PRINTER_EBOOK";
  return { spec: { ...book.spec, sections }, puzzles, epub };
}
