import type { ComponentChildren, JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { Layout } from "./layout";

const WIDEST_UNZOOMED = 12;

export const needsZoom = (layout: Layout): boolean => layout.span > WIDEST_UNZOOMED;

interface ZoomProps {
  layout: Layout;
  isZoomed: boolean;
  /** The cell to keep in view. */
  cursor?: number;
  children: ComponentChildren;
}

/** The frame of a grid, within which it can be enlarged and panned. */
export function Zoom({ layout, isZoomed, cursor, children }: ZoomProps): JSX.Element {
  const frame = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (!isZoomed || cursor === undefined) return;
    const cell = frame.current?.querySelectorAll("[role=gridcell]")[cursor];
    cell?.scrollIntoView({ block: "nearest", inline: "nearest" });
  }, [isZoomed, cursor]);
  const { width, height } = layout.board;
  return (
    <div
      ref={frame}
      class={isZoomed ? "table zoomed" : "table"}
      style={{ aspectRatio: `${width} / ${height}`, "--span": layout.span }}
    >
      {children}
    </div>
  );
}
