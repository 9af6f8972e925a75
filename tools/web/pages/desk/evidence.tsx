// The solutions of a puzzle, and the path to its only one.

import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import type { PuzzleJson } from "proto/puzzle_pb";
import { digitOf, joinParts, plural } from "../common/puzzles";
import { Grid } from "../grid/grid";
import type { Layout } from "../grid/layout";
import { looksOf } from "../play/looks";
import { type NotesByCell, Position } from "../play/position";

interface EvidenceProps {
  puzzle: PuzzleJson;
  layout: Layout;
}

export function TwoSolutions({ puzzle, layout }: EvidenceProps): JSX.Element | null {
  const { otherSolution, differingCells = [] } = puzzle.uniqueness ?? {};
  if (!otherSolution) return null;
  const grid = (label: string, solution = ""): JSX.Element => {
    const looks = [...solution].map((symbol, cell) => ({
      digit: digitOf(symbol),
      isGiven: digitOf(puzzle.givens?.[cell]) > 0,
    }));
    return <Grid label={label} layout={layout} looks={looks} marked={differingCells} />;
  };
  return (
    <section class="card">
      <h2>Two solutions, which differ in {plural(differingCells.length, "cell")}</h2>
      <div class="pair">
        {grid("One solution", puzzle.solution)}
        {grid("Another solution", otherSolution)}
      </div>
    </section>
  );
}

export function SolvingPath({ puzzle, layout }: EvidenceProps): JSX.Element {
  const { givens = "" } = puzzle;
  const steps = useMemo(() => joinParts(puzzle.steps ?? []), [puzzle]);
  const [current, setCurrent] = useState(steps.length);
  const position = useMemo(() => {
    let notes: NotesByCell = {};
    for (const step of steps.slice(0, current)) {
      notes = { ...notes, ...new Position(layout, givens, notes).follow(step, true) };
    }
    return new Position(layout, givens, notes);
  }, [layout, givens, steps, current]);
  const step = steps[current];
  return (
    <section class="card">
      <h2>The solving path, in {plural(steps.length, "step")}</h2>
      <div class="pair">
        <Grid
          label="Solving path"
          layout={layout}
          looks={looksOf(position, false, step)}
          step={step}
        />
        <ol class="path scroller">
          {[...steps, { name: "solved", move: "", reason: "" }].map(
            ({ name, move, reason }, index) => (
              <li key={index}>
                <button
                  type="button"
                  aria-pressed={index === current}
                  onClick={() => setCurrent(index)}
                >
                  <strong class="technique">{name}</strong> {move}
                  {index === current && reason && <span class="reason">{reason}</span>}
                </button>
              </li>
            ),
          )}
        </ol>
      </div>
    </section>
  );
}
