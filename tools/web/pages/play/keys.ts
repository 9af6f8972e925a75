import { digitOf } from "../common/puzzles";
import type { Mode } from "./position";

export type Command = "erase" | "undo" | "redo" | "next-mode" | "hint" | "pause";
export type Action = { digit: number; mode?: Mode } | { mode: Mode } | Command;

export const KEY_HELP = [
  ["Arrows", "Move; with Shift or Ctrl, select more"],
  ["Shift+digit", "Corner mark"],
  ["Ctrl+1 to 9", "Centre mark"],
  ["Ctrl+Shift+1 to 9", "Colour"],
  ["Z X C V, Space", "Change what digits write"],
  ["Delete", "Erase"],
  ["Ctrl+Z, Ctrl+Y", "Undo, redo"],
  ["?", "Hint"],
  ["P", "Pause"],
];

const PLAIN_KEYS: Record<string, Action> = {
  Z: { mode: "digit" },
  X: { mode: "corner" },
  C: { mode: "centre" },
  V: { mode: "colours" },
  " ": "next-mode",
  "0": "erase",
  DELETE: "erase",
  BACKSPACE: "erase",
  "?": "hint",
  P: "pause",
};

/** The mode that the keys being held ask for, if any. */
export function heldMode({ shiftKey, ctrlKey, metaKey }: KeyboardEvent): Mode | undefined {
  if (ctrlKey || metaKey) return shiftKey ? "colours" : "centre";
  return shiftKey ? "corner" : undefined;
}

/** In a large grid, a letter that is a digit writes it. With Ctrl it stays the browser's. */
export function actionOf(event: KeyboardEvent, size: number): Action | undefined {
  if (event.altKey) return undefined;
  const key = event.key.toUpperCase();
  const hasControl = event.ctrlKey || event.metaKey;
  // Shift changes what a digit's key types, but not its code.
  const numeral = /^(?:Digit|Numpad)([1-9])$/.exec(event.code)?.[1];
  const digit = digitOf(numeral ?? key);
  const isSymbol = !hasControl && digit > 0 && digit <= size;
  if (numeral || isSymbol) return { digit, mode: heldMode(event) };
  if (!hasControl) return PLAIN_KEYS[key];
  if (key === "Z") return event.shiftKey ? "redo" : "undo";
  return key === "Y" ? "redo" : undefined;
}

/** Whether a key belongs to the control that has the focus. */
export function isForControl({ target, key }: KeyboardEvent): boolean {
  if (!(target instanceof Element)) return false;
  if (target.closest("input:not([type=checkbox]), textarea, select, dialog")) return true;
  return key === " " && target.closest("button, summary, input") !== null;
}
