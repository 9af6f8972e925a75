// A game as it is stored.

import type { ProgressJson } from "proto/puzzle_pb";
import { digitOf, plural } from "../common/puzzles";
import type { Kind } from "../store/document";
import type { NotesByCell } from "./position";

/** What a list says of its puzzle. */
export interface Facts {
  address: string;
  title: string;
  /** Such as "Killer · Hard". */
  about: string;
  emptyCells?: number;
}

export interface Game extends Facts {
  notes: NotesByCell;
  isSolved?: boolean;
  isPaused?: boolean;
  seconds: number;
  /** When a window last added to `seconds`. */
  countedAt?: number;
}

export const gameIdOf = (key: string): string => `game-${key}`;

export function clockText(seconds: number): string {
  const whole = Math.max(0, Math.floor(seconds));
  const two = (count: number): string => String(Math.floor(count) % 60).padStart(2, "0");
  const hours = Math.floor(whole / 3600);
  return `${hours > 0 ? `${hours}:${two(whole / 60)}` : Math.floor(whole / 60)}:${two(whole)}`;
}

export const GAME: Kind<Game> = {
  name: "game",
  describe({ value: { address, title, about, emptyCells, notes, isSolved, seconds }, redo }) {
    const filled = Object.values(notes).filter(({ digit }) => digit).length;
    const digits = emptyCells ? `${filled} of ${emptyCells} digits` : plural(filled, "digit");
    const isUntouched = Object.keys(notes).length + redo.length === 0;
    return {
      address,
      title,
      summary: [about, digits, seconds > 0 && clockText(seconds)].filter(Boolean).join(" · "),
      stage: isSolved ? "solved" : isUntouched ? "untouched" : undefined,
    };
  },
};

export function notesOf({ entries = "", marks = [] }: ProgressJson = {}): NotesByCell {
  const notes: NotesByCell = {};
  for (let cell = 0; cell < Math.max(entries.length, marks.length); ++cell) {
    const [digit, centre] = [digitOf(entries[cell]), marks[cell]];
    if (digit || centre) notes[cell] = { digit, centre };
  }
  return notes;
}
