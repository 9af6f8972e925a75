import type { ComponentChildren, JSX } from "preact";
import { useCallback, useEffect, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import type { PuzzleJson } from "proto/puzzle_pb";
import { useMessage } from "../common/messages";
import { usePreference } from "../common/preferences";
import { useLoaded } from "../common/tasks";
import { COLOUR_NAMES, inWords } from "../grid/cell";
import { Grid } from "../grid/grid";
import type { Layout } from "../grid/layout";
import { Omissions, Rules } from "../grid/rules";
import { type Selection, selectionAfter } from "../grid/selection";
import { needsZoom, Zoom } from "../grid/zoom";
import type { OpenDocument } from "../store/document";
import { useDocument } from "../store/hooks";
import { AidsPanel, USUAL_AIDS } from "./aids";
import { CageHelper } from "./cage_helper";
import type { Coach } from "./coach";
import { clockText, type Game } from "./game";
import { HintPanel, useHints } from "./hints";
import { Icon } from "./icons";
import { Keypad, Tool } from "./keypad";
import { type Action, actionOf, type Command, heldMode, isForControl } from "./keys";
import { cellsLike, finishedDigits, looksOf } from "./looks";
import { MODES, type Mode, type NotesByCell, Position } from "./position";
import { Timer } from "./timer";

interface PlayerProps {
  puzzle: PuzzleJson;
  layout: Layout;
  game: OpenDocument<Game>;
  coach?: Coach;
  /** A race has a clock that cannot be paused, and its own judge. */
  race?: {
    clock: JSX.Element;
    standings: JSX.Element;
    hasFinished: boolean;
    isWrong: boolean;
    onEntries(entries: string): void;
  };
  children?: ComponentChildren;
}

export function Player({ puzzle, layout, game, coach, race, children }: PlayerProps): JSX.Element {
  const { notes, about, seconds, ...saved } = useDocument(game);
  const isPaused = !race && !!saved.isPaused;
  const [aids, setAids] = usePreference("aids", USUAL_AIDS);
  const [selection, select] = useState<Selection>([]);
  const [mode, setMode] = useState<Mode>("digit");
  const [held, setHeld] = useState<Mode>();

  const [isAdding, setAdding] = useState(false);
  const [isZoomed, setZoomed] = useState(false);
  const grid = useRef<SVGSVGElement>(null);

  const positionOf = useCallback(
    (notes: NotesByCell) => new Position(layout, puzzle.givens ?? "", notes),
    [layout, puzzle],
  );
  const position = useMemo(() => positionOf(notes), [positionOf, notes]);
  const play = (move: (position: Position) => NotesByCell): void => {
    if (!isPaused) game.edit((value) => ({ ...value, notes: positionOf(value.notes).after(move) }));
  };
  const hints = useHints(coach, position, (step) => play((at) => at.follow(step, true)));

  const isFull = !position.digits.includes(0);
  const finish = useLoaded(
    "Checking your solution",
    async ({ signal }) =>
      isFull && coach ? !(await coach.mistakeIn(position, signal)) : undefined,
    [coach, position],
  );
  const isSolved = isFull && (race?.hasFinished ?? finish.value ?? !!saved.isSolved);
  useEffect(() => game.note((value) => ({ ...value, isSolved })), [game, isSolved]);
  const time = seconds > 0 ? ` in ${clockText(Math.round(seconds))}` : "";
  useMessage(isSolved && !race && { text: `Solved${time}. Well done!`, tone: "good" });
  useMessage(
    (race?.isWrong ?? finish.value === false) && {
      text: "The grid is full, but a digit is wrong.",
    },
  );
  const { entries } = position;
  useEffect(() => race?.onEntries(entries), [race?.onEntries, entries]);

  const commands: Record<Command, () => void> = {
    erase: () => play((at) => at.erase(selection, held ?? mode)),
    undo: () => game.step("undo"),
    redo: () => game.step("redo"),
    "next-mode": () => setMode(MODES[(MODES.indexOf(mode) + 1) % MODES.length] ?? "digit"),
    hint: () => coach && hints.advance(),
    pause: () => race ?? game.note((value) => ({ ...value, isPaused: !isPaused })),
  };
  const write = (digit: number, writes: Mode): void => {
    if (digit > (writes === "colours" ? COLOUR_NAMES.length : layout.size)) return;
    play((at) => at.write(selection, writes, digit, aids.tidying));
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
  const step = hints.shown;
  const looks = useMemo(() => looksOf(position, aids.clashes, step), [position, aids, step]);
  const showsMatches = aids.matches && selection.length === 1 && !hints.shown;
  const hasDigit = cursor !== undefined && !!position.digits[cursor];
  // A screen reader says each new cell by itself, but not a change to it.
  const [announcement, announce] = useState("");
  useEffect(() => {
    if (cursor !== undefined) announce(inWords(layout, cursor, looks[cursor] ?? {}));
  }, [position]);

  const { undo, redo } = game.history;
  return (
    <div class={`player${isSolved ? " solved" : ""}${isPaused ? " paused" : ""}`}>
      <div class="stage">
        <div class="heading">
          <div>
            <h1>{game.name}</h1>
            <p class="quiet">{about}</p>
          </div>
          {race?.clock ?? (
            <>
              <Timer game={game} runs={!isPaused && !isSolved} />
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
        <Zoom layout={layout} isZoomed={isZoomed && !isPaused} cursor={cursor}>
          <Grid
            element={grid}
            label="Puzzle"
            layout={layout}
            looks={looks}
            selector={{
              cells: selection,
              set: select,
              isAdding,
              isPanned: isZoomed,
              alike: (cell) => cellsLike(position, cell),
            }}
            marked={showsMatches && hasDigit ? cellsLike(position, cursor) : []}
            step={step}
          />
          {isPaused && (
            <button type="button" class="primary" onClick={commands.pause}>
              Paused: go on
            </button>
          )}
        </Zoom>
        <div class="controls" inert={isPaused}>
          <Keypad
            size={layout.size}
            mode={held ?? mode}
            finished={finishedDigits(position)}
            act={act}
          >
            <Tool icon="undo" name="Undo" isIdle={!undo.length} onClick={() => act("undo")} />
            <Tool icon="redo" name="Redo" isIdle={!redo.length} onClick={() => act("redo")} />
            <Tool icon="erase" name="Erase" onClick={() => act("erase")} />
            <Tool icon="select" name="Multi" isOn={isAdding} onClick={() => setAdding(!isAdding)} />
            {needsZoom(layout) && (
              <Tool icon="zoom" name="Zoom" isOn={isZoomed} onClick={() => setZoomed(!isZoomed)} />
            )}
            {coach && <Tool icon="check" name="Check" onClick={hints.check} />}
            {coach && (
              <Tool icon="hint" name="Hint" isIdle={hints.isBusy} onClick={() => act("hint")} />
            )}
          </Keypad>
          {!isPaused && <HintPanel hints={hints} language={layout.board.language} />}
        </div>
      </div>
      <div class="panel" inert={isPaused}>
        <p class="unseen" role="status">
          {announcement}
        </p>
        <Omissions puzzle={puzzle} layout={layout} />
        {aids.combinations && !isPaused && <CageHelper position={position} selection={selection} />}
        {race?.standings}
        <div>
          <details open>
            <summary>Rules</summary>
            <Rules puzzle={puzzle} layout={layout} />
          </details>
          <AidsPanel
            aids={aids}
            setAids={setAids}
            fillMarks={() => play((at) => at.fillMarks())}
            restart={() => play((at) => at.clear())}
          />
          {children}
        </div>
      </div>
    </div>
  );
}
