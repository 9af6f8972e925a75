import type { BoardJson } from "proto/web_pb";

export interface Point {
  x: number;
  y: number;
}

export interface Square extends Point {
  row: number;
  column: number;
  peers: number[];
  clues: string[];
  /** The digits that its own clues allow. */
  digits: number;
  /** A label takes its top left corner, as a cage's sum does. */
  hasCornerLabel: boolean;
}

/** Where a board's cells lie. */
export class Layout {
  readonly size: number;
  readonly side: number;
  readonly squares: Square[];
  readonly rows: number[][];
  private readonly cellsByPlace = new Map<string, number>();

  constructor(readonly board: BoardJson) {
    this.size = board.size ?? 0;
    this.side = Number(board.cellSide);
    this.squares = (board.cells ?? []).map((cell) => ({
      x: Number(cell.x ?? 0),
      y: Number(cell.y ?? 0),
      row: cell.row ?? 0,
      column: cell.column ?? 0,
      peers: cell.peers ?? [],
      clues: cell.clues ?? [],
      digits: cell.digits ?? 0,
      hasCornerLabel: false,
    }));
    this.rows = [];
    this.squares.forEach(({ row, column }, cell) => {
      this.cellsByPlace.set(`${row},${column}`, cell);
      this.rows[row] = [...(this.rows[row] ?? []), cell];
    });
    for (const label of board.labels ?? []) {
      const cell = this.cellUnder({ x: Number(label.x), y: Number(label.y) });
      if (cell !== undefined && !label.isCentred) this.squareOf(cell).hasCornerLabel = true;
    }
  }

  squareOf(cell: number): Square {
    const square = this.squares[cell];
    if (!square) throw new RangeError(`The puzzle has no cell ${cell}.`);
    return square;
  }

  nameOf(cell: number): string {
    const { row, column } = this.squareOf(cell);
    return `r${row + 1}c${column + 1}`;
  }

  get span(): number {
    return this.squares.reduce((most, { row, column }) => Math.max(most, row, column), 0) + 1;
  }

  /** With a margin, a point near a corner is in no cell, so that a drag can go diagonally. */
  cellUnder({ x, y }: Point, margin = 0): number | undefined {
    const first = this.squareOf(0);
    const across = first.column + (x - first.x) / this.side;
    const down = first.row + (y - first.y) / this.side;
    if (Math.abs((across % 1) - 0.5) + Math.abs((down % 1) - 0.5) > 1 - margin) return undefined;
    return this.cellsByPlace.get(`${Math.floor(down)},${Math.floor(across)}`);
  }

  cellNearest({ x, y }: Point): number {
    const distances = this.squares.map((square) =>
      Math.hypot(square.x + this.side / 2 - x, square.y + this.side / 2 - y),
    );
    return distances.indexOf(Math.min(...distances));
  }

  cellBeside(cell: number, down: number, across: number): number | undefined {
    const { row, column } = this.squareOf(cell);
    return this.cellsByPlace.get(`${row + down},${column + across}`);
  }

  /** The next cell in a direction, over any gap and round the edge. */
  cellAfter(cell: number, down: number, across: number): number {
    const { row, column } = this.squareOf(cell);
    const span = this.span;
    for (let steps = 1; steps < span; ++steps) {
      const place = [row + steps * down, column + steps * across].map((at) => (at + span) % span);
      const next = this.cellsByPlace.get(place.join());
      if (next !== undefined) return next;
    }
    return cell;
  }

  get slotsAcross(): number {
    return Math.ceil(Math.sqrt(this.size));
  }

  /** A candidate's own place in its cell, as on a keypad. */
  slotOf(cell: number, digit: number): Point {
    const { x, y, hasCornerLabel } = this.squareOf(cell);
    const across = this.slotsAcross;
    const down = Math.ceil(this.size / across);
    const top = hasCornerLabel ? 0.3 : 0.1;
    return {
      x: x + this.side * (0.1 + (0.8 * (((digit - 1) % across) + 0.5)) / across),
      y: y + this.side * (top + ((0.9 - top) * (Math.floor((digit - 1) / across) + 0.5)) / down),
    };
  }

  areaOf(cells: Iterable<number>): string {
    const { side } = this;
    return Array.from(cells, (cell) => {
      const { x, y } = this.squareOf(cell);
      return `M${x} ${y}h${side}v${side}h${-side}z`;
    }).join("");
  }

  /** A band of this width just inside the edge of some cells, to be filled. */
  outlineOf(cells: Iterable<number>, width: number): string {
    const members = new Set<number | undefined>(cells);
    const starts = [0, width, this.side - width];
    const lengths = [width, this.side - 2 * width, width];
    let path = "";
    for (const cell of cells) {
      const { x, y } = this.squareOf(cell);
      const lacks = (down: number, across: number): boolean =>
        !members.has(this.cellBeside(cell, down, across));
      for (const down of [-1, 0, 1]) {
        for (const across of [-1, 0, 1]) {
          if (!lacks(down, 0) && !lacks(0, across) && !lacks(down, across)) continue;
          const [left = 0, top = 0] = [starts[across + 1], starts[down + 1]];
          const [wide = 0, high = 0] = [lengths[across + 1], lengths[down + 1]];
          path += `M${x + left} ${y + top}h${wide}v${high}h${-wide}z`;
        }
      }
    }
    return path;
  }

  /** The digits that a cell's own clues allow, less those that it sees. */
  openDigits(cell: number, digits: readonly number[]): number {
    const { peers, digits: allowed } = this.squareOf(cell);
    return peers.reduce((open, peer) => open & ~((1 << (digits[peer] ?? 0)) >> 1), allowed);
  }
}
