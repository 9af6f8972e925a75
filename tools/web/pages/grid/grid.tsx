// biome-ignore-all lint/a11y: the grid is SVG, where only roles can say what a table would.

import type { JSX, Ref } from "preact";
import { useId, useMemo } from "preact/hooks";
import type { StepJson } from "proto/puzzle_pb";
import { Cell, Colours, type Look } from "./cell";
import type { Layout } from "./layout";
import { type Selector, usePointer } from "./selection";
import { Labels, Shapes } from "./shapes";
import { StepMarks, StepShading } from "./step_drawing";

interface GridProps {
  label: string;
  layout: Layout;
  looks: readonly Look[];
  selector?: Selector;
  /** Cells that stand out, such as those in which two solutions differ. */
  marked?: readonly number[];
  step?: StepJson;
  /** It lies over the lines, and under the digits. */
  overlay?: JSX.Element;
  onKeyDown?(event: KeyboardEvent): void;
  element?: Ref<SVGSVGElement>;
}

export function Grid(props: GridProps): JSX.Element {
  const { label, layout, looks, selector, marked = [], step } = props;
  const { board } = layout;
  const id = useId();
  const pointer = usePointer(layout, selector);
  const shading = useMemo(() => <Shapes shapes={board.shading} />, [board]);
  const lines = useMemo(() => <Shapes shapes={board.lines} />, [board]);
  const fixedLabels = useMemo(
    () => <Labels labels={(board.labels ?? []).filter(({ cell }) => cell === undefined)} />,
    [board],
  );
  const yieldingLabels = (board.labels ?? []).filter(({ cell }) => {
    const look = cell === undefined ? undefined : looks[cell];
    return look && !look.digit && !look.candidates && !look.centre;
  });
  const selected = new Set(selector?.cells);
  const cursor = selector?.cells.at(-1);
  return (
    <svg
      ref={props.element}
      class="grid"
      viewBox={`0 0 ${board.width} ${board.height}`}
      role="grid"
      aria-label={label}
      aria-multiselectable={selector && true}
      aria-activedescendant={cursor === undefined ? undefined : `${id}-${cursor}`}
      tabindex={selector && 0}
      onKeyDown={props.onKeyDown}
      onFocus={({ currentTarget }) => {
        if (selected.size === 0 && currentTarget.matches(":focus-visible")) selector?.set([0]);
      }}
      {...pointer}
    >
      <g aria-hidden="true">
        {shading}
        {looks.map(
          ({ colours }, cell) =>
            !!colours && <Colours key={cell} layout={layout} cell={cell} colours={colours} />,
        )}
        <path class="marked" d={layout.areaOf(marked)} />
        {step && <StepShading layout={layout} step={step} />}
        {lines}
        {props.overlay}
        <path class="selection" d={layout.outlineOf(selected, 0.09 * layout.side)} />
        {fixedLabels}
        <Labels labels={yieldingLabels} />
        {step && <StepMarks layout={layout} step={step} />}
      </g>
      {layout.rows.map((cells) => (
        <g key={cells[0]} role="row">
          {cells.map((cell) => (
            <Cell
              key={cell}
              id={`${id}-${cell}`}
              layout={layout}
              cell={cell}
              isSelected={selector && selected.has(cell)}
              {...looks[cell]}
            />
          ))}
        </g>
      ))}
    </svg>
  );
}
