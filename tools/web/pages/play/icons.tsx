import type { JSX } from "preact";

const STROKES = {
  undo: "M9 5 4 10l5 5M4 10h10a5 5 0 0 1 0 10h-3",
  redo: "m15 5 5 5-5 5m5-5H10a5 5 0 0 0 0 10h3",
  erase: "M9 5h12v14H9l-6-7zm3 4 5 6m0-6-5 6",
  hint: "M10 21h4M9 17c0-3-3-4-3-8a6 6 0 0 1 12 0c0 4-3 5-3 8z",
  check: "m4 13 5 5L20 6",
  select: "M4 4h9v9H4zm7 12v4h9v-9h-4",
  zoom: "M10 4a6 6 0 1 0 0 12 6 6 0 0 0 0-12m5 11 6 6M7 10h6m-3-3v6",
  pause: "M8 5v14m8-14v14",
  resume: "M7 4v16l13-8z",
};
export type IconName = keyof typeof STROKES;

export function Icon({ name }: { name: IconName }): JSX.Element {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={STROKES[name]} />
    </svg>
  );
}
