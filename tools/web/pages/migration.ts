// Release 1.1 kept its documents among the preferences: see tests/samples/v1.1.browser.json. Each
// is removed from there once the store has it.

import type { BookSpecJson } from "proto/book_pb";
import type { GeneratorOptionsJson, PuzzleJson } from "proto/puzzle_pb";
import { forget, load } from "./common/preferences";
import { hashOf } from "./common/puzzles";
import { COLLECTION } from "./desk/collection";
import { adoptFormerGame } from "./play/former_game";
import { newId } from "./store/database";
import type { Kind } from "./store/document";
import { historyOf } from "./store/history";
import type { Store } from "./store/store";
import { BOOK, type Book, sectionKeyOf } from "./studio/book";

interface FormerDesk {
  puzzles: PuzzleJson[];
  errors: string[];
}

interface FormerBook {
  spec: BookSpecJson;
  sections: { order: GeneratorOptionsJson; count: number; puzzles: PuzzleJson[] }[];
}

function bookFrom({ spec, sections }: FormerBook): Book {
  const book: Book = { spec, sections: [], made: {}, lineups: {} };
  for (const { order, count, puzzles } of sections) {
    const section = { id: newId(), order, count };
    book.sections.push(section);
    book.made[sectionKeyOf(section)] = puzzles;
  }
  return book;
}

export async function migrate(store: Store): Promise<void> {
  const move = async <Value>(key: string, kind: Kind<Value>, value: Value): Promise<void> => {
    // The id is the same in two tabs that open together, and new for anything stored later.
    const id = `former-${hashOf(key + JSON.stringify(load(key, null)))}`;
    if (!(await store.open(kind, id, historyOf(value))).hasFailed) forget(key);
  };
  for (const key of ["check.former", "check"]) {
    const { puzzles = [], errors = [] } = load<Partial<FormerDesk>>(key, {});
    const rows = puzzles.map((puzzle) => ({ puzzle }));
    if (rows.length > 0) await move(key, COLLECTION, { rows, errors });
  }
  const book = load<FormerBook | undefined>("book", undefined);
  if (book) await move("book", BOOK, bookFrom(book));

  let hasAll = true;
  const games = load<{ key: string; link: string; name: string; level: string }[]>("games", []);
  for (const { key, link, name, level } of games.toReversed()) {
    const facts = { address: link, title: name, about: level };
    hasAll = (await adoptFormerGame(store, key, facts)) && hasAll;
  }
  if (hasAll) forget("games");
}
