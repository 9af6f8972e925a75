// What a click or a drag on the grid does, by the tool in hand.

import type { RefObject } from "preact";
import { useRef, useState } from "preact/hooks";
import type { ClueKindJson, ListedClueJson } from "proto/web_pb";
import type { Selection, Selector } from "../grid/selection";
import type { ClueEdit } from "./collection";
import type { Diagram } from "./findings";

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
  /** Then the keys for digits write its number, and no given. */
  awaitsValue: boolean;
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

/** In a grid that is panned, a finger cannot drag, so taps add up to a clue. */
export function useTools(
  diagram: Diagram,
  apply: (edit: ClueEdit) => void,
  isPanned: boolean,
): Tools {
  const { kinds = [], clues = [], layout } = diagram;
  const [wanted, setName] = useState(GIVENS);
  const [value, setValue] = useState("");
  const [groupSizes, setGroupSizes] = useState("");
  const [selected, select] = useState<Selection>([]);
  const [isAdding, setAdding] = useState(false);
  const [statement, setStatement] = useState<string>();
  // A stroke that waits for its number.
  const [unnumbered, setUnnumbered] = useState<Selection>();
  const valueField = useRef<HTMLInputElement>(null);
  const added = useRef({ cells: [] as Selection, time: 0 });
  const kind = kinds.find(({ name }) => name === wanted);
  const name = kind || wanted === REGIONS ? wanted : GIVENS;
  const selection = selected.filter((cell) => cell < layout.squares.length);
  const picked = clues.find((clue) => clue.statement === statement);

  const add = (cells: Selection): void => {
    if (name === GIVENS) return;
    if (kind) apply({ add: { kind: name, value, groupSizes, cells: [...cells] } });
    else if (cells.length > 0) apply({ region: [...cells] });
    added.current = { cells, time: Date.now() };
    setUnnumbered(undefined);
    select([]);
    if (kind?.asksForValue) setValue("");
    setGroupSizes("");
  };
  /** Going on to something else keeps it, unless it was a mere click. */
  const finishUnnumbered = (): void => {
    if (unnumbered && (value || unnumbered.length > 1)) add(unnumbered);
    setUnnumbered(undefined);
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
    const isRecent = Date.now() - added.current.time < DOUBLE_CLICK_MS;
    if (isRecent && String(cells) === String(added.current.cells)) return;
    const hasValue = value !== "" && !unnumbered;
    if (isAdded) setUnnumbered(undefined);
    else finishUnnumbered();
    select(cells);
    const isClick = cells.length === 1 && !isAdded && name !== REGIONS;
    const clicked = isClick ? nextClueAt(cells[0] ?? 0) : undefined;
    setStatement(clicked?.statement);
    if (kind?.takes === "strokes") {
      const sizes = groupSizes.match(/\d+/g)?.map(Number) ?? [];
      const rest = sizes.reduce((left, size) => left - size, cells.length);
      setGroupSizes((rest > 0 ? [...sizes, rest] : [cells.length]).join(" "));
    }
    if (clicked || isAdded || kind?.takes === "nothing") return;
    if (kind?.asksForValue && !hasValue) {
      setUnnumbered(cells);
      valueField.current?.focus();
    } else if (!isClick || kind?.takes === "cell" || kind?.asksForValue) add(cells);
  };

  return {
    name,
    kind,
    choose(next) {
      finishUnnumbered();
      setName(next);
      setValue("");
      setGroupSizes("");
      setStatement(undefined);
      if (kinds.find((kind) => kind.name === next)?.takes === "strokes") select([]);
    },
    value,
    setValue,
    valueField,
    awaitsValue: unnumbered !== undefined,
    groupSizes,
    setGroupSizes,
    selector: {
      cells: selection,
      set: select,
      isAdding: isAdding || kind?.takes === "strokes" || (isPanned && name !== GIVENS),
      isPanned,
      isRetraceable: kind?.takes === "line",
      onStroke,
      reachesOutside: true,
    },
    toggleAdding: () => setAdding(!isAdding),
    add: () => add(selection),
    picked,
    pick: (clue) => setStatement(clue?.statement),
  };
}
