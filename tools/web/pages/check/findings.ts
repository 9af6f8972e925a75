// What the service finds out about a puzzle. Each answer is shown as it comes.

import { useCallback, useMemo, useRef } from "preact/hooks";
import type { PuzzleJson } from "proto/puzzle_pb";
import { problemOf } from "../common/puzzles";
import type { Service } from "../common/service";
import { type Loaded, useLoaded } from "../common/tasks";
import { Layout } from "../grid/layout";
import { isUnique } from "./verdicts";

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
  const text = JSON.stringify(problemOf(puzzle));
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
    repair: useAnswer(service, "repair", verdict && !ifUnique ? problem : undefined),
  };
}
