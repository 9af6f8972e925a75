import type { ComponentChildren, JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { Button } from "../common/fields";
import { plural } from "../common/puzzles";
import type { Row } from "./collection";
import { isFaulty, isPartlyRead, isSound, Verdict } from "./verdicts";

const ROWS_AT_ONCE = 100;

interface TableProps {
  rows: Row[];
  current: number;
  onChoose(index: number): void;
  repairAll(): void;
  children: ComponentChildren;
}

export function faultyFirst(rows: Row[]): [number, Row][] {
  const rank = (row: Row): number => Number(isSound(row) || !row.uniqueness);
  return [...rows.entries()].sort(([, a], [, b]) => rank(a) - rank(b));
}

export const placeOf = ({ place }: Row, index: number): string => place || `puzzle ${index + 1}`;

export function RowTable({
  rows,
  current,
  onChoose,
  repairAll,
  children,
}: TableProps): JSX.Element {
  const [shown, setShown] = useState(ROWS_AT_ONCE);
  const sorted = useMemo(() => faultyFirst(rows), [rows]);
  const counts = {
    faulty: rows.filter(isFaulty).length,
    "partly read": rows.filter(isPartlyRead).length,
    undecided: rows.filter(({ uniqueness }) => uniqueness?.verdict === "VERDICT_UNDECIDED").length,
    "not checked": rows.filter(({ uniqueness }) => !uniqueness).length,
  };
  const summary = Object.entries(counts).flatMap(([what, count]) =>
    count > 0 ? `${count.toLocaleString("en")} ${what}` : [],
  );
  const hasIds = rows.some(({ puzzle }) => puzzle.id);
  return (
    <section class="card">
      <div class="row">
        <h2 class="wide">
          {plural(rows.length, "puzzle")}, {summary.join(", ") || "all sound"}
        </h2>
        {counts.faulty > 0 && <Button onClick={repairAll}>Repair all</Button>}
      </div>
      <div class="scroller">
        <table>
          <thead>
            <tr>
              <th>Place</th>
              {hasIds && <th>Id</th>}
              <th>Verdict</th>
              <th>Title or givens</th>
            </tr>
          </thead>
          <tbody>
            {sorted.slice(0, shown).map(([index, row]) => (
              <tr key={index}>
                <td>
                  <button
                    type="button"
                    aria-pressed={index === current}
                    onClick={() => onChoose(index)}
                  >
                    {placeOf(row, index)}
                  </button>
                </td>
                {hasIds && <td>{row.puzzle.id}</td>}
                <td>
                  <Verdict of={row} />
                </td>
                <td class="clipped">{row.puzzle.title || <code>{row.puzzle.givens}</code>}</td>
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
      {children}
    </section>
  );
}
