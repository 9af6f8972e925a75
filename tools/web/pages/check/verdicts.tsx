import type { JSX } from "preact";
import type { PuzzleJson, VerdictJson } from "proto/puzzle_pb";

const VERDICTS: Record<VerdictJson, string> = {
  VERDICT_UNSPECIFIED: "Not checked",
  VERDICT_UNIQUE: "One solution",
  VERDICT_MULTIPLE: "Several solutions",
  VERDICT_UNSOLVABLE: "No solution",
  VERDICT_INVALID: "Breaks a rule",
  VERDICT_UNDECIDED: "Undecided",
  VERDICT_PARTLY_READ: "Partly read",
};

export const isUnique = (puzzle?: PuzzleJson): boolean =>
  puzzle?.uniqueness?.verdict === "VERDICT_UNIQUE";

export const isPartlyRead = (puzzle?: PuzzleJson): boolean =>
  puzzle?.uniqueness?.verdict === "VERDICT_PARTLY_READ";

export const isSound = (puzzle: PuzzleJson): boolean =>
  isUnique(puzzle) && !puzzle.uniqueness?.wrongSolution;

export function Verdict({ of }: { of: PuzzleJson }): JSX.Element {
  const tone = isSound(of) ? "good" : "bad";
  return (
    <strong class={isPartlyRead(of) ? "verdict" : `verdict ${tone}`}>
      {VERDICTS[of.uniqueness?.verdict ?? "VERDICT_UNSPECIFIED"]}
      {of.uniqueness?.wrongSolution && "; its stored solution is wrong"}
    </strong>
  );
}
