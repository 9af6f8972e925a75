// What the service finds out about a puzzle. Each answer is shown as it comes.

import { useCallback, useMemo, useRef } from "preact/hooks";
import type { PuzzleJson } from "proto/puzzle_pb";
import { problemOf, unreadOf } from "../common/puzzles";
import type { Service } from "../common/service";
import { type Loaded, useLoaded } from "../common/tasks";
import { Layout } from "../grid/layout";
import { isPartlyRead, isUnique } from "./verdicts";

type Question = "check" | "candidates" | "grade" | "explain" | "repair";

export interface Findings extends Record<Question, Loaded<PuzzleJson | undefined>> {
  drawing: Loaded<Layout>;
  /** The latest that has come, so that the grid stays up during an edit. */
  layout?: Layout;
}

function useAnswer(service: Service, route: Question, puzzle?: PuzzleJson): Findings[Question] {
  return useLoaded(
    useCallback(
      async (signal: AbortSignal) =>
        puzzle && (await service.call(route, { puzzle }, signal)).puzzle,
      [service, route, puzzle],
    ),
  );
}

export function useFindings(service: Service, puzzle: PuzzleJson): Findings {
  // Only the presence of the setter's words counts, so typing them asks nothing afresh.
  const ruleset = puzzle.ruleset?.trim() ? "…" : undefined;
  const unread = { ...unreadOf(puzzle), ruleset, drawings: undefined };
  // The setter's solution may be what shows that the reading is incomplete.
  const solution = isPartlyRead(puzzle) && !puzzle.asRead ? puzzle.solution : undefined;
  const text = JSON.stringify({ ...problemOf(puzzle), ...unread, solution });
  const problem = useMemo((): PuzzleJson => JSON.parse(text), [text]);
  const drawing = useLoaded(
    useCallback(
      async (signal: AbortSignal) =>
        new Layout((await service.call("board", { puzzle: problem }, signal)).board ?? {}),
      [service, problem],
    ),
  );
  const layout = useRef<Layout | undefined>(undefined);
  layout.current = drawing.value ?? layout.current;
  const check = useAnswer(service, "check", problem);
  const verdict = check.value?.uniqueness?.verdict;
  const isFaulty = verdict && !isPartlyRead(check.value) && !isUnique(check.value);
  const ifUnique = isUnique(check.value) ? problem : undefined;
  return {
    drawing,
    layout: layout.current,
    check,
    candidates: useAnswer(
      service,
      "candidates",
      verdict === "VERDICT_MULTIPLE" ? problem : undefined,
    ),
    grade: useAnswer(service, "grade", ifUnique),
    explain: useAnswer(service, "explain", ifUnique),
    repair: useAnswer(service, "repair", isFaulty ? problem : undefined),
  };
}
