// A step of a solve, drawn on the grid.

import type { JSX } from "preact";
import type { CandidateJson, LinkJson, StepJson } from "proto/puzzle_pb";
import type { Layout, Point } from "./layout";

/** The cells whose candidates a reader needs to see. */
export function cellsExplainedBy(step: StepJson): Set<number> {
  const isSingle = step.placements?.length === 1 && step.cells?.length === 1;
  if (step.mistake || (isSingle && step.houses?.length)) return new Set();
  return new Set([
    ...(step.cells ?? []),
    ...(step.eliminations ?? []).map(({ cell = 0 }) => cell),
    ...(step.links ?? []).flatMap(({ fromCells = [], toCells = [] }) => [...fromCells, ...toCells]),
  ]);
}

export function StepShading({ layout, step }: { layout: Layout; step: StepJson }): JSX.Element {
  const areas = [...(step.houses ?? []), ...(step.clues ?? [])];
  return (
    <g>
      <path
        class="hint-area"
        d={layout.areaOf(new Set(areas.flatMap(({ cells = [] }) => cells)))}
      />
      <path class="hint-cells" d={layout.areaOf(step.cells ?? [])} />
    </g>
  );
}

function endOf(layout: Layout, cells: number[] = [], digit = 1): Point {
  const slots = cells.map((cell) => layout.slotOf(cell, digit));
  const mean = (axis: keyof Point): number =>
    slots.reduce((sum, slot) => sum + slot[axis], 0) / slots.length;
  return { x: mean("x"), y: mean("y") };
}

// It bows, to keep clear of the candidates in line with it.
function pathOf(layout: Layout, link: LinkJson, radius: number): string {
  const from = endOf(layout, link.fromCells, link.fromDigit);
  const to = endOf(layout, link.toCells, link.toDigit);
  const length = Math.hypot(to.x - from.x, to.y - from.y);
  if (length < 2.5 * radius) return "";
  const along = { x: (to.x - from.x) / length, y: (to.y - from.y) / length };
  const bow = Math.min(0.12 * length, 0.5 * layout.side);
  return `M${from.x + along.x * radius} ${from.y + along.y * radius}
    Q${(from.x + to.x) / 2 + along.y * bow} ${(from.y + to.y) / 2 - along.x * bow}
    ${to.x - along.x * radius} ${to.y - along.y * radius}`;
}

export function StepMarks({ layout, step }: { layout: Layout; step: StepJson }): JSX.Element {
  const radius = (0.385 * layout.side) / layout.slotsAcross;
  const explained = cellsExplainedBy(step);
  const rings = (kind: string, candidates: CandidateJson[] = []): JSX.Element[] =>
    candidates.map(({ cell = 0, digit = 1 }) => {
      if (!explained.has(cell)) {
        const outline = layout.outlineOf([cell], 0.07 * layout.side);
        return <path key={`${cell} ${digit}`} class={`${kind} whole`} d={outline} />;
      }
      const { x, y } = layout.slotOf(cell, digit);
      return <circle key={`${cell} ${digit}`} class={kind} cx={x} cy={y} r={radius} />;
    });
  const links = step.links ?? [];
  const ends = links.flatMap((link) => [
    ...(link.fromCells ?? []).map((cell) => ({ cell, digit: link.fromDigit })),
    ...(link.toCells ?? []).map((cell) => ({ cell, digit: link.toDigit })),
  ]);
  return (
    <g>
      {links.map((link) => {
        const path = pathOf(layout, link, radius);
        return <path key={path} class={link.isStrong ? "link" : "link weak"} d={path} />;
      })}
      {rings("linked", [...new Map(ends.map((end) => [`${end.cell} ${end.digit}`, end])).values()])}
      {rings("placed", step.placements)}
      {rings("removed", step.eliminations)}
    </g>
  );
}
