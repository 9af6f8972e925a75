import type { JSX } from "preact";
import type { Layout } from "../grid/layout";

/** Those that words such as "red line r1c1 r1c2" name, in order. */
export function cellsOfDrawing(drawing: string, layout: Layout): number[] {
  const names = layout.squares.map((_, cell) => layout.nameOf(cell));
  return (drawing.match(/r\d+c\d+/g) ?? [])
    .map((name) => names.indexOf(name))
    .filter((cell) => cell >= 0);
}

/** A sketch of each line that was not read, and a ring for anything else. */
export function UnreadOverlay({
  layout,
  drawings = [],
}: {
  layout: Layout;
  drawings?: string[];
}): JSX.Element {
  const { side } = layout;
  return (
    <g class="unread">
      {[...new Set(drawings)].map((drawing) => {
        const centres = cellsOfDrawing(drawing, layout)
          .map((cell) => layout.squareOf(cell))
          .map(({ x, y }) => `${x + side / 2} ${y + side / 2}`);
        const ring = `m${0.4 * side} 0a${0.4 * side} ${0.4 * side} 0 1 0 0 0.1`;
        const isLine = /^[^']*\b(line|arrow)\b/.test(drawing);
        const path = isLine
          ? `M${centres.join("L")}`
          : centres.map((centre) => `M${centre}${ring}`).join("");
        // Its first word may be a colour. The browser passes over any other.
        return (
          centres.length > 0 && (
            <path
              key={drawing}
              d={path}
              style={{ stroke: drawing.match(/^(?!white|black)[a-z]+/)?.[0] }}
            />
          )
        );
      })}
    </g>
  );
}
