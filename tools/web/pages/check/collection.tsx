import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import type { PuzzleJson } from "proto/puzzle_pb";
import { plural } from "../common/puzzles";
import { isPartlyRead, isSound, Verdict } from "./verdicts";

const ROWS_AT_ONCE = 100;

interface CollectionProps {
  puzzles: PuzzleJson[];
  current: number;
  onChoose(index: number): void;
}

export function faultyFirst(puzzles: PuzzleJson[]): [number, PuzzleJson][] {
  return [...puzzles.entries()].sort(([, a], [, b]) => Number(isSound(a)) - Number(isSound(b)));
}

export function Collection({ puzzles, current, onChoose }: CollectionProps): JSX.Element {
  const [shown, setShown] = useState(ROWS_AT_ONCE);
  const rows = useMemo(() => faultyFirst(puzzles), [puzzles]);
  const partlyRead = puzzles.filter(isPartlyRead).length;
  const faulty = puzzles.filter((puzzle) => !isSound(puzzle)).length - partlyRead;
  const counts = [faulty && `${faulty} faulty`, partlyRead && `${partlyRead} partly read`];
  return (
    <section class="card">
      <h2>
        {plural(puzzles.length, "puzzle")}, {counts.filter(Boolean).join(", ") || "all sound"}
      </h2>
      <div class="scroller">
        <table>
          <thead>
            <tr>
              <th>Puzzle</th>
              <th>Verdict</th>
              <th>Title or givens</th>
            </tr>
          </thead>
          <tbody>
            {rows.slice(0, shown).map(([index, puzzle]) => (
              <tr key={index}>
                <td>
                  <button
                    type="button"
                    aria-pressed={index === current}
                    onClick={() => onChoose(index)}
                  >
                    {index + 1}
                  </button>
                </td>
                <td>
                  <Verdict of={puzzle} />
                </td>
                <td class="clipped">{puzzle.title || <code>{puzzle.givens}</code>}</td>
              </tr>
            ))}
          </tbody>
        </table>
        {shown < rows.length && (
          <button type="button" onClick={() => setShown(shown + ROWS_AT_ONCE)}>
            Show more
          </button>
        )}
      </div>
    </section>
  );
}
