import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { RepairJson } from "proto/puzzle_pb";
import { useMessage } from "../common/messages";
import { Opening } from "../common/opening";
import type { PageProps } from "../common/page_props";
import { plural } from "../common/puzzles";
import { useTask } from "../common/tasks";
import type { OpenDocument } from "../store/document";
import { useDocument } from "../store/hooks";
import { useFileOpener } from "./check_page";
import { COLLECTION, type Collection, countUnread } from "./collection";
import { Draft } from "./draft";
import { ExportForm } from "./export_form";
import { faultyFirst, RowTable } from "./row_table";
import { checkRows, repairRows } from "./whole_collection";
import { Workbench } from "./workbench";

function Desk({ open, ...page }: PageProps & { open: OpenDocument<Collection> }): JSX.Element {
  const { service } = page;
  const { rows, errors } = useDocument(open);
  const [chosen, choose] = useState<number>();
  const [outcome, setOutcome] = useState<string>();
  useFileOpener(page);
  const checking = useTask("Checking the puzzles", (job) => checkRows(service, open, job));
  const repairing = useTask("Repairing the puzzles", async (job) => {
    setOutcome(undefined);
    const repaired = await repairRows(service, open, job);
    const count = (test: (repair: RepairJson) => unknown): string =>
      plural(repaired.filter(test).length, "puzzle");
    const changesGivens = ({ addedCells, removedCells }: RepairJson): unknown =>
      addedCells ?? removedCells;
    setOutcome(
      `Changed the givens of ${count(changesGivens)}, and only the stored solution of ${count((repair) => !changesGivens(repair))}. Undo takes it all back.`,
    );
  });
  useMessage(!!outcome && { text: outcome, onClose: () => setOutcome(undefined) });

  // The table's order follows the verdicts, but the puzzle in hand must not.
  const needsChecking = rows.length > 1 && rows.some(({ uniqueness }) => !uniqueness);
  const current = chosen ?? faultyFirst(rows)[0]?.[0] ?? 0;
  useEffect(() => {
    if (needsChecking && !checking.hasFailed) checking.start();
    if (!needsChecking) choose(current);
  }, [rows]);
  const draft = new Draft(open, current, choose);
  return (
    <div class="desk">
      {errors.length > 0 && (
        <details class="notice bad" open={errors.length <= 3}>
          <summary>
            Not read, and not shown below: {plural(countUnread(open.value), "part")}
          </summary>
          {errors.map((error) => (
            <p key={error}>{error}</p>
          ))}
        </details>
      )}
      {rows.length > 1 && (
        <RowTable rows={rows} current={current} onChoose={choose} repairAll={repairing.start}>
          <ExportForm service={service} open={open} />
        </RowTable>
      )}
      <Workbench key={current} service={service} draft={draft}>
        <ExportForm service={service} open={open} current={current} />
      </Workbench>
    </div>
  );
}

export function DeskPage({ id, ...page }: PageProps & { id: string }): JSX.Element {
  return (
    <Opening what="the puzzles" open={() => page.store.open(COLLECTION, id)}>
      {(open) => <Desk {...page} open={open} />}
    </Opening>
  );
}
