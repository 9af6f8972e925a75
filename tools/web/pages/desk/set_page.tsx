import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { PuzzleJson } from "proto/puzzle_pb";
import { Choice, submitting } from "../common/fields";
import type { PageProps } from "../common/page_props";
import { range } from "../common/puzzles";
import { useLoaded, useTask } from "../common/tasks";
import { DocumentList } from "../store/document_list";
import { createCollection } from "./collection";

const SIZES = Object.fromEntries(
  range(22).map((index) => [index + 4, `${index + 4}×${index + 4}`]),
);

/** Each by its words. */
function layoutsOf(size: number): Record<string, PuzzleJson> {
  const regions = (regionOf: (row: number, column: number) => number): PuzzleJson => ({
    regions: range(size * size).map((cell) => regionOf(Math.floor(cell / size), cell % size)),
  });
  const layouts: Record<string, PuzzleJson> = {};
  const heights = range(size).filter((high) => high > 1 && size % high === 0);
  const usual = heights.findLast((high) => high * high <= size);
  if (usual) layouts[`Boxes, ${size / usual} wide and ${usual} high`] = {};
  for (const high of heights.filter((high) => high !== usual)) {
    const wide = size / high;
    layouts[`Boxes, ${wide} wide and ${high} high`] = regions(
      (row, column) => row - (row % high) + Math.floor(column / wide),
    );
  }
  layouts["No boxes, or regions that you draw"] = regions(() => -1);
  return layouts;
}

export function SetPage({ service, store }: PageProps): JSX.Element {
  const [size, setSize] = useState(9);
  const [wanted, setWanted] = useState("");
  const overlapping = useLoaded(
    "Listing the layouts",
    async ({ signal }) => (await service.call("clues", { puzzle: { size: 9 } }, signal)).layouts,
    [],
  );
  const layouts = layoutsOf(size);
  for (const { name = "", grids } of (size === 9 && overlapping.value) || [])
    layouts[name] = { grids };
  const [first = ""] = Object.keys(layouts);
  const chosen = wanted in layouts ? wanted : first;
  const starting = useTask("Starting a draft", async () => {
    const rows = [{ puzzle: { size, ...layouts[chosen] } }];
    location.hash = await createCollection(store, { rows, errors: [] });
  });
  return (
    <div class="sheet narrow">
      <h1>Set a puzzle</h1>
      <form class="card" onSubmit={submitting(starting.start)}>
        <p>
          Start from an empty grid, or <a href="#/check">open a puzzle</a> from a link or a file.
        </p>
        <div class="stack">
          <Choice
            label="Size"
            options={SIZES}
            value={String(size)}
            onChange={(next) => setSize(Number(next))}
          />
          <Choice
            label="Layout"
            options={Object.fromEntries(Object.keys(layouts).map((name) => [name, name]))}
            value={chosen}
            onChange={setWanted}
          />
          <button type="submit" class="primary">
            Start
          </button>
        </div>
      </form>
      <DocumentList store={store} title="Drafts and collections" kind="puzzles" />
    </div>
  );
}
