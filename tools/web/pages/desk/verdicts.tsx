import type { JSX } from "preact";
import type { UniquenessJson, VerdictJson } from "proto/puzzle_pb";

/** A puzzle, or a row of a collection. */
interface Checked {
  uniqueness?: UniquenessJson;
}

const VERDICTS: Record<VerdictJson, string> = {
  VERDICT_UNSPECIFIED: "Not checked",
  VERDICT_UNIQUE: "One solution",
  VERDICT_MULTIPLE: "Several solutions",
  VERDICT_UNSOLVABLE: "No solution",
  VERDICT_INVALID: "Breaks a rule",
  VERDICT_UNDECIDED: "Undecided",
  VERDICT_PARTLY_READ: "Partly read",
};

export const isUnique = (puzzle?: Checked): boolean =>
  puzzle?.uniqueness?.verdict === "VERDICT_UNIQUE";

export const isPartlyRead = (puzzle?: Checked): boolean =>
  puzzle?.uniqueness?.verdict === "VERDICT_PARTLY_READ";

export const isSound = (puzzle: Checked): boolean =>
  isUnique(puzzle) && !puzzle.uniqueness?.wrongSolution;

const FAULTS: VerdictJson[] = ["VERDICT_MULTIPLE", "VERDICT_UNSOLVABLE", "VERDICT_INVALID"];

/** Then a repair may help. */
export function isFaulty(puzzle: Checked = {}): boolean {
  const { verdict = "VERDICT_UNSPECIFIED" } = puzzle.uniqueness ?? {};
  return FAULTS.includes(verdict) || (isUnique(puzzle) && !isSound(puzzle));
}

/** `count` says how many solutions there are, if there are several. */
export function Verdict({ of, count }: { of: Checked; count?: string }): JSX.Element {
  const tone = isSound(of) ? "good" : isFaulty(of) && !count ? "bad" : "";
  return (
    <strong class={`verdict ${tone}`}>
      {count ? `${count} solutions` : VERDICTS[of.uniqueness?.verdict ?? "VERDICT_UNSPECIFIED"]}
      {of.uniqueness?.wrongSolution && "; its stored solution is wrong"}
    </strong>
  );
}
