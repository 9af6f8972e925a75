import type { PuzzleJson } from "proto/puzzle_pb";
import type { Change, OpenDocument } from "../store/document";
import { type Collection, type Row, withPuzzle, withRows } from "./collection";

/** The row of a collection that is being worked on. It always reads the latest. */
export class Draft {
  constructor(
    readonly open: OpenDocument<Collection>,
    private readonly index: number,
    /** Hears which row a change was to. */
    private readonly show: (index: number) => void,
  ) {}

  get row(): Row {
    return this.open.value.rows[this.index] ?? { puzzle: {} };
  }

  get puzzle(): PuzzleJson {
    return this.row.puzzle;
  }

  /** Then any other change to the puzzle would replace what was typed. */
  get hasUnreadNotation(): boolean {
    const { typed } = this.row;
    return typed !== undefined && !typed.isRead;
  }

  editRow(change: Change<Row>, run?: string): void {
    this.open.edit(this.inCollection(change), run && `${run} ${this.index}`);
    this.show(this.index);
  }

  amendRow(change: Change<Row>): void {
    this.open.amend(this.inCollection(change));
  }

  /** Its id and stored results stay, for the service to verify as a command would. */
  edit(change: Change<PuzzleJson>, run?: string): void {
    if (this.hasUnreadNotation) return;
    this.editRow((row) => withPuzzle(row, change(row.puzzle)), run);
  }

  step(way: "undo" | "redo"): void {
    const before = this.open.value.rows;
    this.open.step(way);
    const hasChanged = ({ puzzle }: Row, index: number): boolean =>
      puzzle !== before[index]?.puzzle;
    const changed = this.open.value.rows.findIndex(hasChanged);
    if (changed >= 0 && !hasChanged(this.row, this.index)) this.show(changed);
  }

  private inCollection(change: Change<Row>): Change<Collection> {
    return (collection) =>
      withRows(collection, (row, index) => (index === this.index ? change(row) : row));
  }
}
