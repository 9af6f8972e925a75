import { useRef } from "preact/hooks";
import type { PuzzleJson } from "proto/puzzle_pb";
import type { CluesRequestJson } from "proto/web_pb";
import { problemOf, unreadOf } from "../common/puzzles";
import type { Service } from "../common/service";
import { isRefusal, useTask } from "../common/tasks";
import { isSame } from "./collection";
import type { Draft } from "./draft";

/** With `regions`, the service only has to accept them. */
export type ClueEdit = Omit<CluesRequestJson, "puzzle"> & {
  regions?(before: number[]): number[];
};

function editablePartOf(puzzle: PuzzleJson): PuzzleJson {
  const { regions, cages, rules, constraints, definitions, unread, drawings, reading } = puzzle;
  return { regions, cages, rules, constraints, definitions, unread, drawings, reading };
}

/** Has the service make edits, in turn. One that it cannot be reached for waits with the next. */
export function useClueEdits(service: Service, draft: Draft): (...edits: ClueEdit[]) => void {
  const waiting = useRef<ClueEdit[]>([]);
  const task = useTask("Changing the clues", async ({ signal }) => {
    for (let [next] = waiting.current; next; [next] = waiting.current) {
      const { regions, ...edit } = next;
      const before = editablePartOf(draft.puzzle);
      const puzzle = { ...problemOf(draft.puzzle), ...unreadOf(draft.puzzle), ...before };
      if (regions) puzzle.regions = regions(puzzle.regions ?? []);
      const answer = await service.call("clues", { ...edit, puzzle }, signal).catch((error) => {
        if (isRefusal(error)) waiting.current = [];
        throw error;
      });
      // If the clues were changed meanwhile, as in another tab, it is asked for again.
      if (!isSame(before, editablePartOf(draft.puzzle))) continue;
      waiting.current.shift();
      draft.edit((latest) => ({ ...latest, ...editablePartOf(answer.puzzle ?? puzzle) }));
    }
  });
  return (...edits) => {
    if (draft.hasUnreadNotation) return;
    waiting.current.push(
      ...edits.filter((edit) => !waiting.current.some((other) => isSame(edit, other))),
    );
    task.start();
  };
}
