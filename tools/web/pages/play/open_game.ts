import type { PuzzleJson } from "proto/puzzle_pb";
import { load } from "../common/preferences";
import { digitOf, levelOf } from "../common/puzzles";
import type { Layout } from "../grid/layout";
import type { OpenDocument } from "../store/document";
import { historyOf } from "../store/history";
import type { Store } from "../store/store";
import { adoptFormerGame } from "./former_game";
import { type Facts, GAME, type Game, gameIdOf, notesOf } from "./game";

export interface DrawnPuzzle {
  puzzle: PuzzleJson;
  layout: Layout;
}

/** The game with this key. A new one starts from any digits that the puzzle came with. */
export async function openGame(
  store: Store,
  key: string,
  address: string,
  { puzzle, layout }: DrawnPuzzle,
): Promise<OpenDocument<Game>> {
  const { title, author, givens } = puzzle;
  const { kind } = layout.board;
  const facts: Facts = {
    address,
    title: title || kind || "Sudoku",
    about: [title && kind, levelOf(puzzle), author && `by ${author}`].filter(Boolean).join(" · "),
    emptyCells: layout.squares.filter((_, cell) => !digitOf(givens?.[cell])).length,
  };
  if (load(`game.${key}`, false)) await adoptFormerGame(store, key, facts);
  const fresh = { ...facts, notes: notesOf(puzzle.progress), seconds: 0 };
  const game = await store.open(GAME, gameIdOf(key), historyOf<Game>(fresh));
  game.note((value) => ({ ...value, ...facts }));
  void store.tidy();
  return game;
}
