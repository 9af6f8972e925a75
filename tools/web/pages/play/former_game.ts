import { forget, load } from "../common/preferences";
import type { Patch } from "../store/patch";
import { patchBetween } from "../store/patch";
import type { Store } from "../store/store";
import { type Facts, GAME, gameIdOf } from "./game";
import type { NotesByCell } from "./position";

/** As release 1.1 stored it. A move holds the notes that replace those of its cells. */
interface FormerGame {
  notes: NotesByCell;
  undo: NotesByCell[];
  redo: NotesByCell[];
  isSolved?: boolean;
}

function patchesOf(moves: NotesByCell[], notes: NotesByCell): Patch[] {
  const patches: Patch[] = [];
  for (const move of moves.toReversed()) {
    const next = { ...notes, ...move };
    patches.unshift(patchBetween({ notes }, { notes: next }) ?? { parts: {} });
    notes = next;
  }
  return patches;
}

/** Moves any game of release 1.1 with this key to the store. Returns whether none is left. */
export async function adoptFormerGame(store: Store, key: string, facts: Facts): Promise<boolean> {
  const former = load<FormerGame | undefined>(`game.${key}`, undefined);
  const { notes = {}, undo = [], redo = [], isSolved } = former ?? {};
  const open = await store.open(GAME, gameIdOf(key), {
    value: { ...facts, notes, isSolved, seconds: load(`time.${key}`, 0) },
    undo: patchesOf(undo, notes),
    redo: patchesOf(redo, notes),
  });
  // A tab of that release may have gone on with a game that the store already has.
  open.edit((game) => ({ ...game, notes: { ...game.notes, ...notes } }));
  await open.exchange();
  if (!open.hasFailed) forget(`game.${key}`, `time.${key}`);
  return !open.hasFailed;
}
