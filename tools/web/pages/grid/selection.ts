import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import type { Layout, Point } from "./layout";

/** Cells in the order in which they were chosen. The last has the cursor. */
export type Selection = readonly number[];

export interface Selector {
  cells: Selection;
  set(cells: Selection): void;
  /** As if Ctrl were held. */
  isAdding?: boolean;
  /** What a double click on a cell selects. */
  alike?(cell: number): Selection;
  /** Hears of each click or drag as it ends. It adds to earlier cells if `isAdded`. */
  onStroke?(cells: Selection, isAdded: boolean): void;
  /** A press beside the cells, as on a clue outside the grid, counts for the nearest. */
  reachesOutside?: boolean;
  /** A finger that moves scrolls the grid, so only a tap selects. */
  isPanned?: boolean;
  /** A drag that goes back takes its last cell off. */
  isRetraceable?: boolean;
}

const ARROWS: Record<string, [down: number, across: number]> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};

const without = (cells: Selection, cell: number): Selection => cells.filter((c) => c !== cell);
const isModified = (event: KeyboardEvent | MouseEvent): boolean =>
  event.ctrlKey || event.metaKey || event.shiftKey;

/** The selection after a key, if the key is one that changes it. */
export function selectionAfter(
  event: KeyboardEvent,
  layout: Layout,
  cells: Selection,
): Selection | undefined {
  if (event.key === "Escape") return [];
  if (event.key === "a" && (event.ctrlKey || event.metaKey)) return [...layout.squares.keys()];
  const arrow = ARROWS[event.key];
  if (!arrow || event.altKey) return undefined;
  const cursor = cells.at(-1);
  const next = cursor === undefined ? 0 : layout.cellAfter(cursor, ...arrow);
  return isModified(event) ? [...without(cells, next), next] : [next];
}

function pointOf(event: MouseEvent): Point {
  const toBoard = (event.currentTarget as SVGSVGElement).getScreenCTM()?.inverse();
  return new DOMPoint(event.clientX, event.clientY).matrixTransform(toBoard);
}

interface Drag {
  cells: Selection;
  isAdded: boolean;
  removes: boolean;
  at: Point;
  /** The cell under a finger that may yet pan. */
  tapped?: number;
}

/** The handlers with which a mouse, pen or finger selects. */
export function usePointer(layout: Layout, selector?: Selector): JSX.IntrinsicElements["svg"] {
  const drag = useRef<Drag | undefined>(undefined);
  if (!selector) return {};
  const pass = (cell: number | undefined): void => {
    if (!drag.current || cell === undefined) return;
    const { cells, removes } = drag.current;
    if (selector.isRetraceable && !drag.current.isAdded && cell === cells.at(-2))
      drag.current.cells = cells.slice(0, -1);
    else if (cells.includes(cell) !== removes) return;
    else drag.current.cells = removes ? without(cells, cell) : [...cells, cell];
    selector.set(drag.current.cells);
  };
  return {
    onPointerDown(event) {
      if (event.button !== 0 || !event.isPrimary) return;
      const at = pointOf(event);
      const cell =
        layout.cellUnder(at) ?? (selector.reachesOutside ? layout.cellNearest(at) : undefined);
      const mayPan = selector.isPanned && event.pointerType === "touch";
      if (cell === undefined) return mayPan ? undefined : selector.set([]);
      const isAdded = isModified(event) || !!selector.isAdding;
      const cells = isAdded ? selector.cells : [];
      drag.current = { cells, isAdded, removes: cells.includes(cell), at };
      event.currentTarget.setPointerCapture(event.pointerId);
      if (mayPan) drag.current.tapped = cell;
      else pass(cell);
    },
    // A quick stroke is reported in leaps of more than a cell.
    onPointerMove(event) {
      if (!event.isPrimary || !drag.current) return;
      const [from, to] = [drag.current.at, pointOf(event)];
      if (drag.current.tapped !== undefined) {
        if (Math.hypot(to.x - from.x, to.y - from.y) > layout.side / 3) drag.current = undefined;
        return;
      }
      drag.current.at = to;
      const steps = Math.ceil((4 * Math.hypot(to.x - from.x, to.y - from.y)) / layout.side);
      for (let step = 1; step <= steps; step++) {
        const along = (axis: keyof Point): number =>
          from[axis] + ((to[axis] - from[axis]) * step) / steps;
        pass(layout.cellUnder({ x: along("x"), y: along("y") }, 0.35));
      }
    },
    onPointerUp(event) {
      if (!event.isPrimary || !drag.current) return;
      pass(drag.current.tapped);
      selector.onStroke?.(drag.current.cells, drag.current.isAdded);
      drag.current = undefined;
    },
    onPointerCancel() {
      drag.current = undefined;
    },
    onDblClick(event) {
      const cell = layout.cellUnder(pointOf(event));
      if (cell !== undefined && selector.alike) selector.set(selector.alike(cell));
    },
  };
}
