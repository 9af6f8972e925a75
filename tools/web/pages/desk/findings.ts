// What the service finds out about a puzzle. Each answer is shown as it comes.

import type { PuzzleJson } from "proto/puzzle_pb";
import type { CluesResponseJson } from "proto/web_pb";
import { problemOf, unreadOf } from "../common/puzzles";
import type { Service } from "../common/service";
import { type Loaded, pause, useLoaded } from "../common/tasks";
import { Layout } from "../grid/layout";
import { isFaulty, isUnique } from "./verdicts";

const MOST_COUNTED = "10000";
// So that a setter who is drawing does not start a long search with each stroke.
const LULL_MS = 400;

export interface Diagram extends CluesResponseJson {
  layout: Layout;
}

type Finding = Loaded<PuzzleJson | undefined>;

export type Findings = Record<
  "check" | "estimate" | "candidates" | "grade" | "explain" | "repair",
  Finding
>;

export function useDiagram(service: Service, whole: PuzzleJson): Loaded<Diagram> {
  // The page draws the givens, so typing one needs no server.
  const puzzle = {
    ...problemOf(whole),
    givens: whole.size ? undefined : whole.givens?.replace(/./g, "."),
  };
  return useLoaded(
    "Drawing the puzzle",
    async ({ signal }) => {
      const [{ board = {} }, listing] = await Promise.all([
        service.call("board", { puzzle }, signal),
        service.call("clues", { puzzle }, signal),
      ]);
      return { ...listing, layout: new Layout(board) };
    },
    [JSON.stringify(puzzle)],
  );
}

/** A repair adds clues of the `suggested` kind, or else givens. */
export function useFindings(service: Service, whole: PuzzleJson, suggested: string): Findings {
  // Only the presence of the setter's words counts, so typing them asks nothing afresh.
  const ruleset = whole.ruleset?.trim() ? "…" : undefined;
  const unread = { ...unreadOf(whole), ruleset, drawings: undefined };
  const solution = whole.uniqueness?.wrongSolution ?? whole.solution;
  const puzzle = { ...problemOf(whole), ...unread, solution };
  const text = JSON.stringify(puzzle);
  const check = useLoaded(
    "Checking the puzzle",
    async ({ signal }) =>
      (await service.call("check", { puzzle, why: true, countLimit: MOST_COUNTED }, signal)).puzzle,
    [text],
  );
  const useAnswer = (
    doing: string,
    isDue: boolean | undefined,
    route: "check" | "candidates" | "grade" | "explain" | "repair",
    request: object = { puzzle },
    lull = 0,
  ): Finding =>
    useLoaded(
      doing,
      async ({ signal }) => {
        if (!isDue) return undefined;
        await pause(lull, signal);
        return (await service.call(route, request, signal)).puzzle;
      },
      [isDue && JSON.stringify(request)],
      { isInline: true },
    );
  const checked = check.value;
  const hasSeveral = checked?.uniqueness?.verdict === "VERDICT_MULTIPLE";
  const hasMany = hasSeveral && checked.solutionCount?.isLowerBound;
  const repair = { puzzle: whole, add: suggested && hasSeveral ? [suggested] : [] };
  return {
    check,
    candidates: useAnswer("Finding the candidates", hasSeveral, "candidates"),
    estimate: useAnswer("Estimating the solutions", hasMany, "check", { puzzle, estimate: true }),
    grade: useAnswer("Grading the puzzle", isUnique(checked), "grade"),
    explain: useAnswer("Finding the solving path", isUnique(checked), "explain"),
    repair: useAnswer("Looking for a suggestion", isFaulty(checked), "repair", repair, LULL_MS),
  };
}
