import type { JSX } from "preact";
import { bitOf, plural, setOf } from "../common/puzzles";
import type { Selection } from "../grid/selection";
import type { Position } from "./position";

/** The combinations of the cage that holds the selection. */
export function CageHelper({
  position,
  selection,
}: {
  position: Position;
  selection: Selection;
}): JSX.Element | null {
  const cage = position.layout.board.cages?.find(
    ({ cells = [] }) => selection.length > 0 && selection.every((cell) => cells.includes(cell)),
  );
  if (!cage?.combinations) return null;
  const { cells = [], sum, combinations } = cage;
  const placed = cells.reduce((set, cell) => set | bitOf(position.digits[cell] ?? 0), 0);
  const open = cells.reduce((set, cell) => set | position.candidatesOf(cell), placed);
  const fits = (set: number): boolean => (placed & ~set) === 0 && (set & ~open) === 0;
  return (
    <p class="combinations">
      <strong>
        {sum} in {plural(cells.length, "cell")}:
      </strong>
      {combinations.map((digits) =>
        fits(setOf(digits)) ? (
          <span key={digits}> {digits}</span>
        ) : (
          <del key={digits}> {digits}</del>
        ),
      )}
    </p>
  );
}
