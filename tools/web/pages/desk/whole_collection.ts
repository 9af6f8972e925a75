// The work that goes through every row. Another tab may edit a row meanwhile, so a result is
// kept only if its puzzle is still the same.

import type { PuzzleJson, RepairJson } from "proto/puzzle_pb";
import { Batches } from "../common/batches";
import { type Service, ServiceError } from "../common/service";
import type { Job } from "../common/tasks";
import type { Change, OpenDocument } from "../store/document";
import { type Collection, isSame, type Row, withRepair, withRows } from "./collection";
import { isFaulty } from "./verdicts";

const LARGEST_BATCH = 1024;

/** By the index of a row. */
type Results = Map<number, { asked: PuzzleJson; answer: PuzzleJson }>;

const keeping =
  (results: Results, keep: (row: Row, answer: PuzzleJson) => Row): Change<Collection> =>
  (collection) =>
    withRows(collection, (row, index) => {
      const result = results.get(index);
      return result && isSame(result.asked, row.puzzle) ? keep(row, result.answer) : row;
    });

/** One puzzle that is too hard for the server's time limit does not hold up the others. */
function passingOver(error: unknown): undefined {
  if (error instanceof ServiceError && error.status === 504) return undefined;
  throw error;
}

const withVerdict = (row: Row, { uniqueness }: PuzzleJson): Row => ({
  ...row,
  uniqueness: {
    verdict: uniqueness?.verdict ?? "VERDICT_UNDECIDED",
    wrongSolution: uniqueness?.wrongSolution,
  },
});

export async function checkRows(
  service: Service,
  open: OpenDocument<Collection>,
  { signal, report }: Job,
): Promise<void> {
  const batches = new Batches(LARGEST_BATCH);
  for (;;) {
    const { rows } = open.value;
    const unchecked = [...rows.entries()].filter(([, { uniqueness }]) => !uniqueness);
    if (unchecked.length === 0) return;
    report(rows.length - unchecked.length, rows.length);
    const batch = unchecked.slice(0, batches.size);
    const puzzles = batch.map(([, { puzzle }]) => puzzle);
    const checked = await batches
      .send(() => service.call("check-batch", { puzzles }, signal))
      .catch((error) => passingOver(error) ?? { puzzles: [] });
    if (!checked) continue;
    const results: Results = new Map(
      batch.map(([index, { puzzle }], at) => [
        index,
        { asked: puzzle, answer: checked.puzzles?.[at] ?? {} },
      ]),
    );
    open.amend(keeping(results, withVerdict));
  }
}

/** It is one step to undo, and keeps what it has done if it is stopped.  */
export async function repairRows(
  service: Service,
  open: OpenDocument<Collection>,
  { signal, report }: Job,
): Promise<RepairJson[]> {
  const faulty = [...open.value.rows.entries()].filter(([, row]) => isFaulty(row));
  const results: Results = new Map();
  try {
    for (const [done, [index, { puzzle }]] of faulty.entries()) {
      report(done, faulty.length);
      const answer = (await service.call("repair", { puzzle }, signal).catch(passingOver))?.puzzle;
      if (answer?.repair) results.set(index, { asked: puzzle, answer });
    }
  } finally {
    open.edit(keeping(results, withRepair));
  }
  return [...results.values()].map(({ answer }) => answer.repair ?? {});
}
