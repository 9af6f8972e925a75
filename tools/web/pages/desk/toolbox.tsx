import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { ClueKindJson, ListedClueJson } from "proto/web_pb";
import { Button, Choice, submitting, TextField } from "../common/fields";
import type { ClueEdit } from "./collection";
import type { Diagram } from "./findings";
import { GIVENS, REGIONS, type Tools } from "./tools";

const COMMON_KINDS = [
  "cage",
  "thermo",
  "arrow",
  "whisper",
  "renban",
  "white-dot",
  "black-dot",
  "xv",
];

const HELP: Record<string, string> = {
  [GIVENS]: "Select cells and type a digit. Click a clue to change or remove it.",
  [REGIONS]: "Drag over the cells of a region. Click one to rub it out.",
};

export const labelsOf = (kinds: ClueKindJson[] = []): Record<string, string> =>
  Object.fromEntries(kinds.map(({ name, label }) => [name, label]));

interface PickedProps {
  clue: ListedClueJson;
  kind?: ClueKindJson;
  /** Whether typing goes to its number at once. */
  takesKeys: boolean;
  apply(edit: ClueEdit): void;
  close(): void;
}

function PickedClue({ clue, kind, takesKeys, apply, close }: PickedProps): JSX.Element {
  const { statement, label } = clue;
  const [value, setValue] = useState(clue.value ?? "");
  const field = useRef<HTMLInputElement>(null);
  useEffect(() => {
    if (!takesKeys) return;
    field.current?.focus({ preventScroll: true });
    field.current?.select();
  }, []);
  return (
    <form class="row picked" onSubmit={submitting(() => apply({ renumber: { statement, value } }))}>
      <strong class="wide">{label}</strong>
      {kind?.valueLabel && (
        <>
          <label>
            {kind.valueLabel}
            <input
              ref={field}
              inputMode="numeric"
              value={value}
              onInput={(event) => setValue(event.currentTarget.value)}
            />
          </label>
          <button type="submit">Change</button>
        </>
      )}
      <Button onClick={() => apply({ remove: statement })}>Remove</Button>
      <Button label="Leave it" onClick={close}>
        ×
      </Button>
    </form>
  );
}

interface ToolboxProps {
  tools: Tools;
  diagram: Diagram;
  hasOwnRegions: boolean;
  apply(edit: ClueEdit): void;
}

export function Toolbox({ tools, diagram, hasOwnRegions, apply }: ToolboxProps): JSX.Element {
  const { kinds = [], clues = [] } = diagram;
  const { name, kind, picked } = tools;
  const basics = { [GIVENS]: "Givens", ...(hasOwnRegions && { [REGIONS]: "Regions" }) };
  const isAtHand = ({ name = "", isOwn }: ClueKindJson): boolean =>
    isOwn || COMMON_KINDS.includes(name) || clues.some((clue) => clue.kind === name);
  return (
    <div class="toolbox">
      <div class="palette">
        {Object.entries({ ...basics, ...labelsOf(kinds.filter(isAtHand)) }).map(([tool, label]) => (
          <button
            key={tool}
            type="button"
            aria-pressed={tool === name}
            onClick={() => tools.choose(tool)}
          >
            {label}
          </button>
        ))}
      </div>
      <form class="row" onSubmit={submitting(tools.add)}>
        <Choice
          label="Tool"
          options={{ ...basics, ...labelsOf(kinds) }}
          value={name}
          onChange={tools.choose}
        />
        {kind?.valueLabel && (
          <label>
            {kind.valueLabel}
            <input
              ref={tools.valueField}
              inputMode="numeric"
              value={tools.value}
              onInput={(event) => tools.setValue(event.currentTarget.value)}
            />
          </label>
        )}
        {kind?.groupSizesLabel && (
          <TextField
            label={kind.groupSizesLabel}
            value={tools.groupSizes}
            onChange={tools.setGroupSizes}
          />
        )}
        {name !== GIVENS && (
          <button type="submit" onClick={(event) => event.detail > 1 && event.preventDefault()}>
            Add
          </button>
        )}
      </form>
      <div class="advice">
        {picked ? (
          <PickedClue
            key={picked.statement}
            clue={picked}
            kind={kinds.find(({ name }) => name === picked.kind)}
            apply={apply}
            takesKeys={name === picked.kind}
            close={() => tools.pick()}
          />
        ) : (
          <p class="quiet">
            {kind && tools.selector.isPanned
              ? "Select its cells in order, and press Add."
              : (kind?.help ?? HELP[name])}{" "}
            {kind?.asksForValue && "Then type its number, and press Enter."}{" "}
            <span class="rule">{kind?.rule}</span>
          </p>
        )}
      </div>
    </div>
  );
}

interface ClueListProps {
  clues?: ListedClueJson[];
  picked?: ListedClueJson;
  onPick(clue: ListedClueJson): void;
}

/** Some have no cell to click, and a keyboard needs a way to them all. */
export function ClueList({ clues, picked, onPick }: ClueListProps): JSX.Element {
  return (
    <ul class="clues" aria-label="Clues">
      {clues?.map((clue) => (
        <li key={`${clue.label} ${clue.statement}`}>
          <button type="button" aria-pressed={clue === picked} onClick={() => onPick(clue)}>
            {clue.label}
          </button>
        </li>
      ))}
    </ul>
  );
}
