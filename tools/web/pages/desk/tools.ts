// What a click or a drag on the grid does, by the tool in hand.

import type { RefObject } from "preact";
import { useRef, useState } from "preact/hooks";
import type { ClueKindJson, ListedClueJson } from "proto/web_pb";
import type { Selection, Selector } from "../grid/selection";
import type { ClueEdit } from "./clue_edits";
import type { Drawing } from "./findings";

/** The tools that are no kind of clue. A kind's name has no space. */
export const GIVENS = "the givens";
export const REGIONS = "the regions";

const DOUBLE_CLICK_MS = 500;

export interface Tools {
  name: string;
  choose(name: string): void;
  /** Unset for the tools that lay no clue. */
  kind?: ClueKindJson;
  value: string;
  setValue(value: string): void;
  valueField: RefObject<HTMLInputElement | null>;
  groupSizes: string;
  setGroupSizes(sizes: string): void;
  selector: Selector;
  toggleAdding(): void;
  /** Makes a clue or a region of the selection. */
  add(): void;
  picked?: ListedClueJson;
  pick(clue?: ListedClueJson): void;
}

const cellsOf = ({ clue }: ListedClueJson): number[] => clue?.cells ?? [];

/** The cells make one region, and leave their old ones. A click on a region's cell rubs it out. */
function withRegion(before: number[], cells: Selection): number[] {
  const rubbedOut = cells.length === 1 ? before[cells[0] ?? 0] : undefined;
  const labels = before.map((region, cell) => {
    if (rubbedOut !== undefined) return region === rubbedOut ? -1 : region;
    return cells.includes(cell) ? before.length : region;
  });
  const used = [...new Set(labels)].filter((label) => label >= 0);
  return labels.map((label) => used.indexOf(label));
}

export function useTools(drawing: Drawing, apply: (edit: ClueEdit) => void): Tools {
  const { kinds = [], clues = [], layout } = drawing;
  const [wanted, setName] = useState(GIVENS);
  const [value, setValue] = useState("");
  const [groupSizes, setGroupSizes] = useState("");
  const [selected, select] = useState<Selection>([]);
  const [isAdding, setAdding] = useState(false);
  const [statement, setStatement] = useState<string>();
  const valueField = useRef<HTMLInputElement>(null);
  const added = useRef({ cells: [] as Selection, time: 0 });
  const kind = kinds.find(({ name }) => name === wanted);
  const name = kind || wanted === REGIONS ? wanted : GIVENS;
  const selection = selected.filter((cell) => cell < layout.squares.length);
  const picked = clues.find((clue) => clue.statement === statement);

  const add = (cells: Selection): void => {
    if (name === GIVENS) return;
    if (kind) apply({ add: { kind: name, value, groupSizes, cells: [...cells] } });
    else if (cells.length > 0) apply({ regions: (before) => withRegion(before, cells) });
    added.current = { cells, time: Date.now() };
    select([]);
    if (kind?.asksForValue) setValue("");
    setGroupSizes("");
  };
  /** The smallest first, and then each other in turn. */
  const nextClueAt = (cell: number): ListedClueJson | undefined => {
    const here = clues
      .filter(
        (clue) => cellsOf(clue).includes(cell) && (kind?.takes !== "cell" || clue.kind === name),
      )
      .sort((a, b) => cellsOf(a).length - cellsOf(b).length);
    return here[(picked ? here.indexOf(picked) + 1 : 0) % here.length];
  };
  const onStroke = (cells: Selection, isAdded: boolean): void => {
    if (
      Date.now() - added.current.time < DOUBLE_CLICK_MS &&
      String(cells) === String(added.current.cells)
    )
      return;
    const isClick = cells.length === 1 && !isAdded && name !== REGIONS;
    const clicked = isClick ? nextClueAt(cells[0] ?? 0) : undefined;
    setStatement(clicked?.statement);
    if (kind?.takes === "strokes") {
      const sizes = groupSizes.match(/\d+/g)?.map(Number) ?? [];
      const rest = sizes.reduce((left, size) => left - size, cells.length);
      setGroupSizes((rest > 0 ? [...sizes, rest] : [cells.length]).join(" "));
    }
    if (clicked || isAdded || kind?.takes === "nothing" || (isClick && kind?.takes !== "cell"))
      return;
    if (kind?.asksForValue && !value) valueField.current?.focus();
    else add(cells);
  };

  return {
    name,
    kind,
    choose(next) {
      setName(next);
      setValue("");
      setGroupSizes("");
      setStatement(undefined);
      if (kinds.find((kind) => kind.name === next)?.takes === "strokes") select([]);
    },
    value,
    setValue,
    valueField,
    groupSizes,
    setGroupSizes,
    selector: {
      cells: selection,
      set: select,
      isAdding: isAdding || kind?.takes === "strokes",
      onStroke,
      reachesOutside: true,
    },
    toggleAdding: () => setAdding(!isAdding),
    add: () => add(selection),
    picked,
    pick: (clue) => setStatement(clue?.statement),
  };
}
