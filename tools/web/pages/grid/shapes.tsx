// The drawing that the service made, in the page's own ink and paper.

import type { JSX } from "preact";
import type { LabelJson, ShapeJson } from "proto/web_pb";

const inkOf = (ink: ShapeJson["ink"] = 0): string =>
  `color-mix(in srgb, var(--grid-ink) calc(${100 * Number(ink)}% + ${Number(ink) * (1 - Number(ink))} * var(--grey-lift)), var(--paper))`;

/** On dark paper a colour is dimmed, so that light digits stand out from it. */
const paintOf = ({ ink, colour }: ShapeJson): string =>
  colour ? `color-mix(in oklab, ${colour} var(--colour-strength), var(--paper))` : inkOf(ink);

export function Shapes({ shapes = [] }: { shapes?: ShapeJson[] }): JSX.Element {
  return (
    <g>
      {shapes.map(({ path, lineWidth, isRound, dashes, ...paint }) =>
        lineWidth ? (
          <path
            key={path}
            d={path}
            fill="none"
            style={{ stroke: paintOf(paint) }}
            stroke-width={lineWidth}
            stroke-linecap={isRound ? "round" : "square"}
            stroke-linejoin="round"
            stroke-dasharray={dashes?.join(" ")}
          />
        ) : (
          <path key={path} d={path} style={{ fill: paintOf(paint) }} />
        ),
      )}
    </g>
  );
}

export function Labels({ labels }: { labels: LabelJson[] }): JSX.Element {
  return (
    <g class="labels">
      {labels.map(({ words, x, y, isCentred, size, ink }) => (
        <text
          key={`${x} ${y}`}
          x={x}
          y={y}
          font-size={size}
          text-anchor={isCentred ? "middle" : "start"}
          style={{ fill: inkOf(ink) }}
        >
          {words}
        </text>
      ))}
    </g>
  );
}
