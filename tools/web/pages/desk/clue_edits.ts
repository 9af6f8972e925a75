import { useEffect, useRef, useState } from "preact/hooks";
import type { PuzzleJson } from "proto/puzzle_pb";
import { useMessage } from "../common/messages";
import { problemOf, unreadOf } from "../common/puzzles";
import type { Service } from "../common/service";
import { isRefusal, messageOf, useTask } from "../common/tasks";
import { type ClueEdit, isSame, type Row, withPuzzle } from "./collection";
import type { Draft } from "./draft";

function editablePartOf(puzzle: PuzzleJson): PuzzleJson {
  const { regions, cages, rules, constraints, definitions, unread, drawings, reading } = puzzle;
  return { regions, cages, rules, constraints, definitions, unread, drawings, reading };
}

/** The cells make one region, and leave their old ones. A click on a region's cell rubs it out. */
function withRegion(before: number[], cells: number[]): number[] {
  const rubbedOut = cells.length === 1 ? before[cells[0] ?? 0] : undefined;
  const labels = before.map((region, cell) => {
    if (rubbedOut !== undefined) return region === rubbedOut ? -1 : region;
    return cells.includes(cell) ? before.length : region;
  });
  const used = [...new Set(labels)].filter((label) => label >= 0);
  return labels.map((label) => used.indexOf(label));
}

const withWaiting = (row: Row, waiting: ClueEdit[]): Row => ({
  ...row,
  waiting: waiting.length > 0 ? waiting : undefined,
});

/** An edit is saved as it is drawn, and waits there until the service has made it. */
export function useClueEdits(service: Service, draft: Draft): (...edits: ClueEdit[]) => void {
  const [refusal, setRefusal] = useState<string>();
  const cancelled = useRef<ClueEdit[]>([]);
  const apply = (...edits: ClueEdit[]): void => {
    if (draft.hasUnreadNotation) return;
    cancelled.current = [];
    setRefusal(undefined);
    draft.editRow((row) => {
      const { waiting = [] } = row;
      const fresh = edits.filter((edit) => !waiting.some((other) => isSame(edit, other)));
      return withWaiting(row, [...waiting, ...fresh]);
    });
  };
  const make = async (next: ClueEdit, signal: AbortSignal): Promise<void> => {
    const { region, ...edit } = next;
    const before = editablePartOf(draft.puzzle);
    const puzzle = { ...problemOf(draft.puzzle), ...unreadOf(draft.puzzle), ...before };
    if (region) puzzle.regions = withRegion(puzzle.regions ?? [], region);
    const answer = await service.call("clues", { ...edit, puzzle }, signal).catch((error) => {
      if (!isRefusal(error)) throw error;
      setRefusal(messageOf(error));
    });
    draft.amendRow((row) => {
      const [first, ...rest] = row.waiting ?? [];
      // Another tab may have made it, or changed the clues meanwhile.
      if (
        !isSame([first, editablePartOf(row.puzzle)], [next, before]) ||
        (row.typed && !row.typed.isRead)
      )
        return row;
      const changes = answer?.puzzle && editablePartOf(answer.puzzle);
      return withWaiting(withPuzzle(row, { ...row.puzzle, ...changes }), rest);
    });
  };
  const onCancel = (): void => {
    cancelled.current = draft.row.waiting ?? [];
    draft.amendRow((row) => withWaiting(row, []));
  };
  const task = useTask(
    "Changing the clues",
    async ({ signal }) => {
      if (cancelled.current.length > 0) apply(...cancelled.current);
      while (draft.row.waiting?.[0] && !draft.hasUnreadNotation)
        await make(draft.row.waiting[0], signal);
    },
    { onCancel },
  );
  const { waiting } = draft.row;
  useEffect(() => {
    if (waiting) task.start();
  }, [waiting, draft.hasUnreadNotation]);
  useMessage(!!refusal && { text: refusal, tone: "bad", onClose: () => setRefusal(undefined) });
  return apply;
}
