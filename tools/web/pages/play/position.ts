import type { ProgressJson, StepJson } from "proto/puzzle_pb";
import { bitOf, digitOf, symbolOf } from "../common/puzzles";
import type { Layout } from "../grid/layout";
import type { Selection } from "../grid/selection";

/** All but the digit are sets. */
export interface Notes {
  digit?: number;
  corner?: number;
  centre?: number;
  colours?: number;
}
export type Mode = keyof Notes;
export const MODES: readonly Mode[] = ["digit", "corner", "centre", "colours"];

/** By cell. As a move, it holds the notes that replace those of its cells. */
export type NotesByCell = Record<number, Notes>;

/** A puzzle with a player's notes, and the moves that can be made from there. */
export class Position {
  /** Givens and entries, with 0 for an empty cell. */
  readonly digits: number[];

  constructor(
    readonly layout: Layout,
    private readonly givens: string,
    readonly notes: NotesByCell,
  ) {
    this.digits = layout.squares.map((_, cell) => digitOf(givens[cell]) || notes[cell]?.digit || 0);
  }

  isGiven(cell: number): boolean {
    return digitOf(this.givens[cell]) > 0;
  }

  candidatesOf(cell: number): number {
    if (this.digits[cell]) return 0;
    return this.layout.openDigits(cell, this.digits) & (this.notes[cell]?.centre || -1);
  }

  get grid(): string {
    return this.digits.map(symbolOf).join("");
  }

  get entries(): string {
    return this.digits.map((digit, cell) => symbolOf(this.isGiven(cell) ? 0 : digit)).join("");
  }

  /** Corner marks are left out, since they do not claim to be complete. */
  get progress(): ProgressJson {
    const marks = this.digits.map((digit, cell) => (digit ? 0 : (this.notes[cell]?.centre ?? 0)));
    return { entries: this.entries, marks };
  }

  /** The notes once a move is made. */
  after(move: (position: Position) => NotesByCell): NotesByCell {
    const changes = Object.entries(move(this)).filter(([cell, next]) =>
      MODES.some((mode) => (next[mode] ?? 0) !== (this.notes[Number(cell)]?.[mode] ?? 0)),
    );
    return { ...this.notes, ...Object.fromEntries(changes) };
  }

  private changing(cells: Selection, change: (notes: Notes, cell: number) => Notes): NotesByCell {
    return Object.fromEntries(
      cells.map((cell) => [cell, { ...this.notes[cell], ...change(this.notes[cell] ?? {}, cell) }]),
    );
  }

  private takes(cell: number, mode: Mode): boolean {
    return mode === "colours" || (mode === "digit" ? !this.isGiven(cell) : !this.digits[cell]);
  }

  /** Writes in all the cells, or rubs out if they all have it already. */
  write(selection: Selection, mode: Mode, digit: number, tidiesMarks: boolean): NotesByCell {
    const cells = selection.filter((cell) => this.takes(cell, mode));
    const bit = bitOf(digit);
    if (mode !== "digit") {
      const allHave = cells.every((cell) => (this.notes[cell]?.[mode] ?? 0) & bit);
      return this.changing(cells, ({ [mode]: set = 0 }) => ({
        [mode]: allHave ? set & ~bit : set | bit,
      }));
    }
    if (cells.every((cell) => this.digits[cell] === digit)) return this.erase(cells, mode);
    const peers = (tidiesMarks ? cells : [])
      .flatMap((cell) => this.layout.squareOf(cell).peers)
      .filter((peer) => ((this.notes[peer]?.centre ?? 0) | (this.notes[peer]?.corner ?? 0)) & bit);
    return {
      ...this.changing(peers, ({ centre = 0, corner = 0 }) => ({
        centre: centre & ~bit,
        corner: corner & ~bit,
      })),
      ...this.changing(cells, () => ({ digit })),
    };
  }

  /** Rubs out the notes of this mode, or else the uppermost that there are. */
  erase(cells: Selection, preferred: Mode): NotesByCell {
    for (const mode of [preferred, "digit", "centre", "corner", "colours"] as const) {
      const having = cells.filter((cell) => this.takes(cell, mode) && this.notes[cell]?.[mode]);
      if (having.length > 0) return this.changing(having, () => ({ [mode]: 0 }));
    }
    return {};
  }

  fillMarks(): NotesByCell {
    const empty = [...this.digits.keys()].filter((cell) => !this.digits[cell]);
    return this.changing(empty, (_, cell) => ({ centre: this.candidatesOf(cell) }));
  }

  clear(): NotesByCell {
    return Object.fromEntries(Object.keys(this.notes).map((cell) => [cell, {}]));
  }

  follow(step: StepJson, tidiesMarks: boolean): NotesByCell {
    const { cells = [], digits: [digit = 0] = [] } = step;
    if (step.mistake === "MISTAKE_WRONG_ENTRY") return this.erase(cells, "digit");
    if (step.mistake) return this.write(cells, "centre", digit, false);
    let move: NotesByCell = {};
    const now = (): Position => new Position(this.layout, this.givens, { ...this.notes, ...move });
    for (const { cell = 0, digit = 0 } of step.eliminations ?? []) {
      const centre = now().candidatesOf(cell) & ~bitOf(digit);
      const corner = (now().notes[cell]?.corner ?? 0) & ~bitOf(digit);
      move[cell] = { ...this.notes[cell], centre, corner };
    }
    for (const { cell = 0, digit = 0 } of step.placements ?? []) {
      if (!this.digits[cell])
        move = { ...move, ...now().write([cell], "digit", digit, tidiesMarks) };
    }
    return move;
  }
}
