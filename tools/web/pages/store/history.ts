// A value with its past and future. It is a stored format: see tests/samples/v2.browser.json.

import { type Patch, patchBetween, patched } from "./patch";

export interface History<Value> {
  value: Value;
  /** The next of each is last. */
  undo: Patch[];
  redo: Patch[];
  /** Of the latest edit. */
  run?: Run;
}

/** Edits of one name that follow each other closely, as in typing, are undone together. */
export interface Run {
  name: string;
  time: number;
}

const MOST_UNDONE = 1000;
const LONGEST_PAUSE_MS = 3000;

export const historyOf = <Value>(value: Value): History<Value> => ({ value, undo: [], redo: [] });

/** Changes the present alone: undo and redo lead where they did. */
export function amended<Value>(history: History<Value>, value: Value): History<Value> {
  const redirected = (patches: Patch[]): Patch[] => {
    if (patches.length === 0) return patches;
    const patch = patchBetween(value, patched(history.value, patches.at(-1)));
    return patch ? patches.with(-1, patch) : patches.slice(0, -1);
  };
  return { ...history, value, undo: redirected(history.undo), redo: redirected(history.redo) };
}

export function edited<Value>(history: History<Value>, value: Value, run?: Run): History<Value> {
  const back = patchBetween(value, history.value);
  if (!back) return history;
  const goesOn =
    history.undo.length > 0 &&
    run &&
    run.name === history.run?.name &&
    run.time - history.run.time < LONGEST_PAUSE_MS;
  const undo = goesOn ? amended(history, value).undo : [...history.undo, back].slice(-MOST_UNDONE);
  // A run that has come back to its start is over.
  return {
    value,
    undo,
    redo: [],
    run: goesOn && undo.length < history.undo.length ? undefined : run,
  };
}

export function stepped<Value>(history: History<Value>, way: "undo" | "redo"): History<Value> {
  if (history[way].length === 0) return history;
  const value = patched(history.value, history[way].at(-1));
  const rest = history[way].slice(0, -1);
  const back = patchBetween(value, history.value) ?? { parts: {} };
  return way === "undo"
    ? { value, undo: rest, redo: [...history.redo, back] }
    : { value, undo: [...history.undo, back], redo: rest };
}
