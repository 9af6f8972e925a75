import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { PuzzleJson } from "proto/puzzle_pb";
import { Choice, TextField } from "../common/fields";
import type { Service } from "../common/service";
import { useTask, Warning } from "../common/tasks";
import type { Layout } from "../grid/layout";
import type { Selection } from "../grid/selection";
import { CLUE_TOOLS, cluesOf } from "./clue_kinds";

const TOOL_NAMES = Object.fromEntries(CLUE_TOOLS.map(({ name }) => [name, name]));

interface ClueEditorProps {
  service: Service;
  puzzle: PuzzleJson;
  layout: Layout;
  selection: Selection;
  edit(change: (puzzle: PuzzleJson) => PuzzleJson): void;
}

export function ClueEditor({
  service,
  puzzle,
  layout,
  selection,
  edit,
}: ClueEditorProps): JSX.Element {
  const [name, setName] = useState("Cage");
  const [value, setValue] = useState("");
  const task = useTask();
  const tool = CLUE_TOOLS.find((tool) => tool.name === name);
  const add = (event: Event): void => {
    event.preventDefault();
    task.run(async (signal) => {
      if (!tool) return;
      if (tool.help && selection.length === 0) throw new Error(tool.help);
      const stroke = { layout, cells: [...selection], value };
      // The service refuses a clue that is malformed, before it is kept.
      const changed = tool.add(puzzle, stroke);
      const { board } = await service.call("board", { puzzle: changed }, signal);
      if (board?.fault && !layout.board.fault)
        throw new Error(`It cannot go there: ${board.fault}.`);
      const has = new Set(puzzle.constraints?.map((clue) => JSON.stringify(clue)));
      if (
        changed.constraints
          ?.slice(puzzle.constraints?.length)
          .some((clue) => has.has(JSON.stringify(clue)))
      ) {
        throw new Error("The puzzle has that clue already.");
      }
      edit((latest) => tool.add(latest, stroke));
    });
  };
  const clues = cluesOf(puzzle).filter(
    ({ cells }) =>
      selection.length === 0 ||
      cells.length === 0 ||
      cells.some((cell) => selection.includes(cell)),
  );
  return (
    <form class="stack" onSubmit={add}>
      <div class="row">
        <Choice
          label="Clue"
          options={TOOL_NAMES}
          value={name}
          onChange={(next) => {
            setName(next);
            setValue("");
          }}
        />
        {tool?.asks && <TextField label={tool.asks} value={value} onChange={setValue} />}
        <button type="submit">Add</button>
      </div>
      <p class="quiet">{tool?.help ?? "It rules the whole grid."}</p>
      <Warning>{task.error}</Warning>
      <ul class="clues" aria-label="Clues">
        {clues.map(({ name, cells: [first], removed }) => {
          const label = first === undefined ? name : `${name} at ${layout.nameOf(first)}`;
          return (
            <li key={label}>
              <button type="button" aria-label={`Remove ${label}`} onClick={() => edit(removed)}>
                {label} ×
              </button>
            </li>
          );
        })}
      </ul>
    </form>
  );
}
