import type { ComponentChildren, JSX } from "preact";
import { useCallback, useEffect, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import type { PuzzleJson } from "proto/puzzle_pb";
import { levelOf } from "../common/puzzles";
import { NOT_STORED, useStored } from "../common/storage";
import { Failure, useLoaded, Warning } from "../common/tasks";
import { COLOUR_NAMES, inWords } from "../grid/cell";
import { Grid } from "../grid/grid";
import type { Layout } from "../grid/layout";
import { Omissions, Rules } from "../grid/rules";
import { type Selection, selectionAfter } from "../grid/selection";
import { AidsPanel, USUAL_AIDS } from "./aids";
import { CageHelper } from "./cage_helper";
import type { Coach } from "./coach";
import { MODES, type Mode, type NotesByCell, newGame, Position, played, stepped } from "./game";
import { HintPanel, useHints } from "./hints";
import { Icon } from "./icons";
import { Keypad, Tool } from "./keypad";
import { type Action, actionOf, type Command, heldMode, isForControl } from "./keys";
import { cellsLike, finishedDigits, looksOf } from "./looks";
import { Timer } from "./timer";

interface PlayerProps {
  puzzle: PuzzleJson;
  layout: Layout;
  /** Where the game is saved. It must not change. */
  gameKey: string;
  coach?: Coach;
  /** A race has a clock that cannot be paused, and its own judge. */
  race?: { clock: JSX.Element; standings: JSX.Element; onEntries(entries: string): void };
  children?: ComponentChildren;
}

const WIDEST_UNZOOMED = 12;

export function Player({
  puzzle,
  layout,
  gameKey,
  coach,
  race,
  children,
}: PlayerProps): JSX.Element {
  const saved = useStored(
    `game.${gameKey}`,
    useMemo(() => newGame(puzzle.progress), [puzzle]),
  );
  const aids = useStored("aids", USUAL_AIDS);
  const [selection, select] = useState<Selection>([]);
  const [mode, setMode] = useState<Mode>("digit");
  const [held, setHeld] = useState<Mode>();
  const [isPaused, setPaused] = useState(false);
  const [isAdding, setAdding] = useState(false);
  const [isZoomed, setZoomed] = useState(false);
  const grid = useRef<SVGSVGElement>(null);

  const { value: game, update } = saved;
  const positionOf = useCallback(
    (notes: NotesByCell) => new Position(layout, puzzle.givens ?? "", notes),
    [layout, puzzle],
  );
  const position = useMemo(() => positionOf(game.notes), [positionOf, game.notes]);
  const play = (move: (position: Position) => NotesByCell): void =>
    update((game) => played(game, move(positionOf(game.notes))));
  const hints = useHints(coach, position, (step) => play((at) => at.follow(step, true)));

  const isFull = !position.digits.includes(0);
  const finish = useLoaded(
    useCallback(
      async (signal: AbortSignal) => (isFull ? coach?.isOnTrack(position, signal) : undefined),
      [coach, isFull, position],
    ),
  );
  const isSolved = finish.value ?? game.isSolved ?? false;
  useEffect(() => {
    update((game) => (isSolved === !!game.isSolved ? game : { ...game, isSolved }));
  }, [isSolved, update]);
  const { entries } = position;
  useEffect(() => race?.onEntries(entries), [race?.onEntries, entries]);

  const commands: Record<Command, () => void> = {
    erase: () => play((at) => at.erase(selection, held ?? mode)),
    undo: () => update((game) => stepped(game, "undo")),
    redo: () => update((game) => stepped(game, "redo")),
    "next-mode": () => setMode(MODES[(MODES.indexOf(mode) + 1) % MODES.length] ?? "digit"),
    hint: () => coach && hints.advance(),
    pause: () => setPaused(!isPaused && !race),
  };
  const write = (digit: number, writes: Mode): void => {
    if (digit > (writes === "colours" ? COLOUR_NAMES.length : layout.size)) return;
    play((at) => at.write(selection, writes, digit, aids.value.tidying));
  };
  const act = (action: Action): void => {
    if (isPaused && action !== "pause") return;
    if (typeof action === "string") commands[action]();
    else if ("digit" in action) write(action.digit, action.mode ?? held ?? mode);
    else setMode(action.mode);
  };

  useLayoutEffect(() => {
    const onKey = (event: KeyboardEvent): void => {
      if (isForControl(event)) return;
      setHeld(heldMode(event));
      if (event.type === "keyup") return;
      const action = actionOf(event, layout.size);
      const cells = action || isPaused ? undefined : selectionAfter(event, layout, selection);
      if (action) act(action);
      if (cells?.length) grid.current?.focus({ preventScroll: true });
      if (cells) select(cells);
      if (action || cells) event.preventDefault();
    };
    const listeners = new AbortController();
    addEventListener("keydown", onKey, listeners);
    addEventListener("keyup", onKey, listeners);
    addEventListener("blur", () => setHeld(undefined), listeners);
    return () => listeners.abort();
  });

  const cursor = selection.at(-1);
  useEffect(() => {
    if (!isZoomed || cursor === undefined) return;
    const cell = grid.current?.querySelectorAll("[role=gridcell]")[cursor];
    cell?.scrollIntoView({ block: "nearest", inline: "nearest" });
  }, [isZoomed, cursor]);

  const looks = looksOf(position, aids.value.clashes, hints.shown);
  const showsMatches = aids.value.matches && selection.length === 1 && !hints.shown;
  const hasDigit = cursor !== undefined && !!position.digits[cursor];
  // A screen reader says each new cell by itself, but not a change to it.
  const [announcement, announce] = useState("");
  useEffect(() => {
    if (cursor !== undefined) announce(inWords(layout, cursor, looks[cursor] ?? {}));
  }, [position]);

  const { kind } = layout.board;
  const about = [puzzle.title && kind, levelOf(puzzle), puzzle.author && `by ${puzzle.author}`];
  return (
    <div class={`player${isSolved ? " solved" : ""}`}>
      <div class="heading">
        <div>
          <h1>{puzzle.title || kind || "Sudoku"}</h1>
          <p class="quiet">{about.filter(Boolean).join(" · ")}</p>
        </div>
        {race?.clock ?? (
          <>
            <Timer gameKey={gameKey} runs={!isPaused && !isSolved} />
            <button
              type="button"
              aria-label={isPaused ? "Resume" : "Pause"}
              onClick={commands.pause}
            >
              <Icon name={isPaused ? "resume" : "pause"} />
            </button>
          </>
        )}
      </div>
      <div class={`table${isZoomed ? " zoomed" : ""}${isPaused ? " paused" : ""}`}>
        <Grid
          element={grid}
          label="Puzzle"
          layout={layout}
          looks={looks}
          selector={{
            cells: selection,
            set: select,
            isAdding,
            alike: (cell) => cellsLike(position, cell),
          }}
          marked={showsMatches && hasDigit ? cellsLike(position, cursor) : []}
          step={hints.shown}
        />
        {isPaused && (
          <button type="button" class="primary" onClick={commands.pause}>
            Paused: go on
          </button>
        )}
      </div>
      <div class="panel">
        <Keypad
          size={layout.size}
          mode={held ?? mode}
          finished={finishedDigits(position)}
          act={act}
        >
          <Tool icon="undo" name="Undo" isIdle={!game.undo.length} onClick={() => act("undo")} />
          <Tool icon="redo" name="Redo" isIdle={!game.redo.length} onClick={() => act("redo")} />
          <Tool icon="erase" name="Erase" onClick={() => act("erase")} />
          <Tool icon="select" name="Multi" isOn={isAdding} onClick={() => setAdding(!isAdding)} />
          {layout.span > WIDEST_UNZOOMED && (
            <Tool icon="zoom" name="Zoom" isOn={isZoomed} onClick={() => setZoomed(!isZoomed)} />
          )}
          {coach && <Tool icon="check" name="Check" onClick={hints.check} />}
          {coach && (
            <Tool icon="hint" name="Hint" isIdle={hints.task.isBusy} onClick={() => act("hint")} />
          )}
        </Keypad>
        <div class="messages">
          <div role="status">
            {isSolved && <p class="notice good">Solved. Well done!</p>}
            {finish.value === false && (
              <p class="notice">The grid is full, but a digit is wrong.</p>
            )}
            <p class="unseen">{announcement}</p>
          </div>
          <HintPanel hints={hints} />
          <Failure of={hints.task} />
          <Failure of={finish} />
          <Warning>{saved.isUnsaved && NOT_STORED}</Warning>
          <Omissions puzzle={puzzle} layout={layout} />
        </div>
        {aids.value.combinations && <CageHelper position={position} selection={selection} />}
        {race?.standings}
        <div>
          <details open>
            <summary>Rules</summary>
            <Rules puzzle={puzzle} layout={layout} />
          </details>
          <AidsPanel
            aids={aids}
            fillMarks={() => play((at) => at.fillMarks())}
            restart={() => play((at) => at.clear())}
          />
          {children}
        </div>
      </div>
    </div>
  );
}
