// A puzzle's verdict, and the grade, conflict or suggestion that goes with it.

import type { JSX } from "preact";
import type { ClueJson, GradeJson, PuzzleJson } from "proto/puzzle_pb";
import type { ClueKindJson } from "proto/web_pb";
import { Button, Choice } from "../common/fields";
import { Notice } from "../common/messages";
import { LEVELS, plural } from "../common/puzzles";
import type { Layout } from "../grid/layout";
import type { Diagram, Findings } from "./findings";
import { labelsOf } from "./toolbox";
import { isFaulty, isPartlyRead, Verdict } from "./verdicts";

function Grade({ grade }: { grade: GradeJson }): JSX.Element {
  const figure = (value: unknown, isBound?: boolean): string | undefined =>
    value === undefined ? undefined : `${value}${isBound ? "+" : ""}`;
  const decimal = (value: unknown): string | undefined =>
    value === undefined ? undefined : Number(value).toFixed(1);
  const figures = {
    Level: figure(LEVELS[grade.level ?? "LEVEL_UNSPECIFIED"], grade.levelIsLowerBound),
    Rating: figure(decimal(grade.rating), grade.ratingIsLowerBound),
    "Guess depth": figure(grade.guessDepth, grade.guessDepthIsLowerBound),
    Effort: decimal(grade.effort),
  };
  return (
    <dl class="figures">
      {Object.entries(figures).map(
        ([name, value]) =>
          value && (
            <div key={name}>
              <dt>{name}</dt>
              <dd>{value}</dd>
            </div>
          ),
      )}
    </dl>
  );
}

function roughly(number: unknown, exponent = 0): string {
  const [mantissa, power] = Number(number).toExponential(1).split("e");
  const total = Number(power) + exponent;
  if (total < 9) return Number(Number(number).toPrecision(2)).toLocaleString("en");
  return `${mantissa} × 10${[...String(total)].map((digit) => "⁰¹²³⁴⁵⁶⁷⁸⁹"[Number(digit)]).join("")}`;
}

function countOf({ check, estimate }: Findings): string | undefined {
  if (check.value?.uniqueness?.verdict !== "VERDICT_MULTIPLE") return undefined;
  const { count, isLowerBound } = check.value.solutionCount ?? {};
  const sample = estimate.value?.solutionEstimate;
  if (sample?.high !== undefined) return `About ${roughly(sample.estimate, sample.exponent)}`;
  return `${isLowerBound ? "At least " : ""}${Number(count).toLocaleString("en")}`;
}

export function Headline({ findings }: { findings: Findings }): JSX.Element {
  const { value, isBusy } = findings.check;
  return (
    <p role="status">
      {isBusy && !value ? (
        <span class="quiet">Checking…</span>
      ) : (
        <Verdict of={value ?? {}} count={countOf(findings)} />
      )}
    </p>
  );
}

const MOST_NAMED = 8;

const nameOf = ({ kind, place }: ClueJson): string =>
  place ? `the ${kind} at ${place}` : `the ${kind} rule`;

function givensInWords(cells: number[] = [], grid = "", layout: Layout): string[] {
  return cells.map((cell) => `${grid[cell]} in ${layout.nameOf(cell)}`);
}

function repairInWords({ repair = {}, givens }: PuzzleJson, layout: Layout): string {
  const list = (verb: string, noun: string, items: string[]): string[] => {
    if (items.length === 0) return [];
    return [`${verb} ${items.length > MOST_NAMED ? plural(items.length, noun) : items.join(", ")}`];
  };
  const added = (repair.addedClues ?? []).map(({ kind, place }) => `${kind} at ${place}`);
  const changes = [
    ...list("remove", "given", givensInWords(repair.removedCells, repair.formerGivens, layout)),
    ...list("add", "given", givensInWords(repair.addedCells, givens, layout)),
    ...list("add", "clue", added),
  ];
  if (changes.length === 0) return "Its one solution can take the place of the stored one.";
  const caveat = repair.isIncomplete ? " The search was cut short, so fewer may do." : "";
  return `For one solution, ${changes.join("; ")}.${caveat}`;
}

function Conflict({
  checked,
  layout,
}: {
  checked: PuzzleJson;
  layout: Layout;
}): JSX.Element | null {
  const { conflict, uniqueness, givens } = checked;
  const broken = uniqueness?.brokenClues?.map(nameOf).join(", ");
  if (!conflict) return broken ? <p>Broken: {broken}.</p> : null;
  const parts = [
    ...givensInWords(conflict.cells, givens, layout),
    ...(conflict.clues ?? []).map(nameOf),
  ];
  if (parts.length === 0) return <p>No grid fits these regions.</p>;
  return (
    <p>
      <strong>In conflict:</strong> {parts.join(", ")}.{" "}
      {conflict.isIncomplete && "Some of them may have no part in it."}
    </p>
  );
}

interface ReportProps {
  findings: Findings;
  /** Unset while it lags behind the puzzle. */
  diagram?: Diagram;
  kinds?: ClueKindJson[];
  /** The kind of clue to suggest, or empty for givens. */
  suggested: string;
  setSuggested(kind: string): void;
  accept(repaired: PuzzleJson): void;
}

export function Report(props: ReportProps): JSX.Element {
  const { findings, diagram, kinds, suggested, setSuggested, accept } = props;
  const { check, estimate, candidates, grade, explain, repair } = findings;
  const sample = estimate.value?.solutionEstimate;
  const [low, high] = [sample?.low, sample?.high ?? sample?.low].map(
    (end) => end && roughly(end, sample?.exponent),
  );
  const repaired = repair.value?.repair && repair.value;
  const hasSeveral = (check.value ?? check.last)?.uniqueness?.verdict === "VERDICT_MULTIPLE";
  const hasAllCandidates = candidates.value && !candidates.value.candidates?.isIncomplete;
  return (
    <div class="report stack">
      {isPartlyRead(check.value) && (
        <p>
          Nonet did not read all of its drawings or words, and the rules that it did read do not
          give one solution. The puzzle may well be sound.
        </p>
      )}
      {check.value && diagram && <Conflict checked={check.value} layout={diagram.layout} />}
      {grade.value?.grade && <Grade grade={grade.value.grade} />}
      {hasSeveral && (
        <Choice<string>
          label="Suggest"
          options={{ "": "Givens", ...labelsOf(kinds?.filter(({ takes }) => takes !== "nothing")) }}
          value={suggested}
          onChange={setSuggested}
        />
      )}
      {repaired && diagram && (
        <div class="notice message">
          <p>{repairInWords(repaired, diagram.layout)}</p>
          <Button onClick={() => accept(repaired)}>Repair</Button>
        </div>
      )}
      {isFaulty(check.value) && repair.value && !repaired && (
        <p>
          {hasSeveral
            ? "No clues of that kind were found that leave one solution."
            : "No change to its givens can mend it."}
        </p>
      )}
      {[repair, estimate, candidates, grade, explain].map(({ message }, index) => (
        <Notice key={index} of={message} />
      ))}
      <p class="quiet">
        {hasAllCandidates &&
          "A cell's small digits are those that it has in some solution. Without any, it can have them all. "}
        {low !== high && `There are very likely ${low} to ${high} solutions.`}
      </p>
    </div>
  );
}
