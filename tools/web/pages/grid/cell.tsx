import { Component, type JSX } from "preact";
import { digitsIn, symbolOf } from "../common/puzzles";
import type { Layout } from "./layout";

/** What a cell shows. All but the digit are sets. */
export interface Look {
  digit?: number;
  isGiven?: boolean;
  isClashing?: boolean;
  centre?: number;
  corner?: number;
  /** Shown each in its own place, instead of any marks. */
  candidates?: number;
  colours?: number;
}

export const COLOUR_NAMES = [
  "grey",
  "brown",
  "teal",
  "green",
  "purple",
  "orange",
  "red",
  "yellow",
  "blue",
];

// Corners first, then sides, in parts of a cell.
const CORNER_PLACES = [
  [0.23, 0.25],
  [0.77, 0.25],
  [0.23, 0.77],
  [0.77, 0.77],
  [0.5, 0.25],
  [0.5, 0.77],
  [0.23, 0.51],
  [0.77, 0.51],
  [0.365, 0.25],
  [0.635, 0.25],
  [0.365, 0.77],
  [0.635, 0.77],
] as const;

const symbolsOf = (set = 0): string[] => digitsIn(set).map(symbolOf);

export function inWords(layout: Layout, cell: number, look: Look): string {
  const { row, column, clues } = layout.squareOf(cell);
  const list = (name: string, items: (string | undefined)[]): string | false =>
    !look.digit && items.length > 0 && `${name} ${items.join(" ")}`;
  return [
    `row ${row + 1} column ${column + 1}`,
    look.digit ? `${look.isGiven ? "given " : ""}${symbolOf(look.digit)}` : "empty",
    look.isClashing && "clashes",
    list("candidates", symbolsOf(look.candidates)),
    list("centre marks", symbolsOf(look.centre)),
    list("corner marks", symbolsOf(look.corner)),
    ...digitsIn(look.colours ?? 0).map((colour) => COLOUR_NAMES[colour - 1]),
    ...clues,
  ]
    .filter(Boolean)
    .join(", ");
}

interface CellProps extends Look {
  layout: Layout;
  cell: number;
  id: string;
  isSelected?: boolean;
}

function Writing({ layout, cell, ...look }: CellProps): JSX.Element {
  const { x, y, hasCornerLabel } = layout.squareOf(cell);
  const { side } = layout;
  const text = (words: string, across: number, down: number, size: number): JSX.Element => (
    <text
      key={`${across} ${down}`}
      class={look.digit ? undefined : "marks"}
      x={across}
      y={down + 0.36 * size}
      font-size={size}
    >
      {words}
    </text>
  );
  if (look.digit) return text(symbolOf(look.digit), x + side / 2, y + side / 2, 0.68 * side);
  if (look.candidates) {
    const size = (side * (hasCornerLabel ? 0.62 : 0.76)) / layout.slotsAcross;
    return (
      <g class="candidates">
        {digitsIn(look.candidates).map((digit) => {
          const slot = layout.slotOf(cell, digit);
          return text(symbolOf(digit), slot.x, slot.y, size);
        })}
      </g>
    );
  }
  const corners = symbolsOf(look.corner);
  const places = CORNER_PLACES.slice(hasCornerLabel ? 1 : 0);
  const lastCorner = corners.splice(places.length - 1).join("");
  const centre = symbolsOf(look.centre).join("");
  const perLine = Math.ceil(centre.length / Math.ceil(centre.length / 6));
  const lines = centre ? (centre.match(new RegExp(`.{1,${perLine}}`, "g")) ?? []) : [];
  const size = side * Math.min(0.29, 1.22 / perLine, 0.8 / lines.length);
  return (
    <>
      {lines.map((line, i) =>
        text(line, x + side / 2, y + side / 2 + (i - (lines.length - 1) / 2) * size, size),
      )}
      {[...corners, lastCorner].map((symbols, i) => {
        const [across = 0, down = 0] = places[i] ?? [];
        return symbols && text(symbols, x + across * side, y + down * side, 0.24 * side);
      })}
    </>
  );
}

/** Only the cells that change are drawn again. */
export class Cell extends Component<CellProps> {
  override shouldComponentUpdate(next: CellProps): boolean {
    const keys = Object.keys({ ...this.props, ...next }) as (keyof CellProps)[];
    return keys.some((key) => next[key] !== this.props[key]);
  }

  render(): JSX.Element {
    const { layout, cell, id, isSelected, isGiven, isClashing } = this.props;
    return (
      <g class={`${isGiven ? "given" : "entry"}${isClashing ? " clashing" : ""}`}>
        {/* biome-ignore lint/a11y/useSemanticElements: SVG has none. */}
        <path
          role="gridcell"
          id={id}
          aria-label={inWords(layout, cell, this.props)}
          aria-selected={isSelected}
          d={layout.areaOf([cell])}
          class="area"
        />
        {/* biome-ignore lint/a11y/noAriaHiddenOnFocusable: it takes no focus. */}
        <g aria-hidden="true">
          <Writing {...this.props} />
        </g>
      </g>
    );
  }
}

/** Several colours share a cell as slices. */
export function Colours({
  layout,
  cell,
  colours,
}: {
  layout: Layout;
  cell: number;
  colours: number;
}): JSX.Element {
  const { x, y } = layout.squareOf(cell);
  const all = digitsIn(colours);
  const width = layout.side / all.length;
  return (
    <>
      {all.map((colour, i) => (
        <rect
          key={colour}
          class={`colour-${colour}`}
          x={x + i * width}
          y={y}
          width={width}
          height={layout.side}
        />
      ))}
    </>
  );
}
