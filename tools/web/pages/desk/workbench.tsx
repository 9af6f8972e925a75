import type { ComponentChildren, JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { CopyField } from "../common/copy_field";
import { Button, TextField } from "../common/fields";
import { linkTo, wholeAddressOf } from "../common/links";
import { digitOf, setOf, symbolOf } from "../common/puzzles";
import type { Service } from "../common/service";
import { useLoaded } from "../common/tasks";
import { Grid } from "../grid/grid";
import { Omissions, Rules } from "../grid/rules";
import { selectionAfter } from "../grid/selection";
import { needsZoom, Zoom } from "../grid/zoom";
import { DigitKeys, Tool } from "../play/keypad";
import { actionOf, isForControl } from "../play/keys";
import { useClueEdits } from "./clue_edits";
import { withRepair } from "./collection";
import type { Draft } from "./draft";
import { SolvingPath, TwoSolutions } from "./evidence";
import { type Diagram, useDiagram, useFindings } from "./findings";
import { NotationPane } from "./notation_pane";
import { ReadingPanel } from "./reading";
import { Headline, Report } from "./report";
import { ClueList, Toolbox } from "./toolbox";
import { useTools } from "./tools";
import { cellsOfDrawing, UnreadOverlay } from "./unread_overlay";

interface WorkbenchProps {
  service: Service;
  draft: Draft;
  /** The ways to export it. */
  children: ComponentChildren;
}

function Words({ draft }: { draft: Draft }): JSX.Element {
  const field = (
    name: "title" | "author" | "ruleset",
    label: string,
    rows?: number,
  ): JSX.Element => (
    <TextField
      label={label}
      rows={rows}
      value={draft.puzzle[name]}
      onChange={(text) => {
        // New words may state a rule that the clues lack.
        const stale = name === "ruleset" && { rulesetIsRead: undefined };
        draft.edit((puzzle) => ({ ...puzzle, ...stale, [name]: text || undefined }), name);
      }}
    />
  );
  return (
    <fieldset class="stack" disabled={draft.hasUnreadNotation}>
      <div class="fields">
        {field("title", "Title")}
        {field("author", "Author")}
      </div>
      {field("ruleset", "The rules, in your words", 2)}
    </fieldset>
  );
}

function Drawn(props: WorkbenchProps & { diagram: Diagram; isCurrent: boolean }): JSX.Element {
  const { service, draft, diagram, isCurrent } = props;
  const { puzzle } = draft;
  const { layout } = diagram;
  const [suggested, setSuggested] = useState("");
  const [isZoomed, setZoomed] = useState(false);
  const stage = useRef<HTMLDivElement>(null);
  const findings = useFindings(service, puzzle, suggested);
  const apply = useClueEdits(service, draft);
  const tools = useTools(diagram, apply, isZoomed);
  const { selector, picked } = tools;
  const { value: link } = useLoaded(
    "Making the link",
    async () =>
      draft.hasUnreadNotation
        ? undefined
        : linkTo({ ...puzzle, grade: findings.grade.value?.grade }),
    [puzzle, findings.grade.value, draft.hasUnreadNotation],
  );

  const writeGiven = (digit: number): void =>
    draft.edit((latest) => {
      const givens = latest.givens || ".".repeat(layout.squares.length);
      const isThere = selector.cells.every((cell) => digitOf(givens[cell]) === digit);
      if (isThere || digit > layout.size || givens.length !== layout.squares.length) return latest;
      const symbols = [...givens].map((old, cell) =>
        selector.cells.includes(cell) ? symbolOf(digit) : old,
      );
      return { ...latest, givens: symbols.join("") };
    });
  const write = (digit: number): void =>
    tools.awaitsValue ? tools.setValue(tools.value + digit) : writeGiven(digit);
  const erase = (): void => {
    if (tools.awaitsValue) tools.setValue("");
    else if (picked && tools.kind) apply({ remove: picked.statement });
    else writeGiven(0);
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    const action = actionOf(event, layout.size);
    const cells = selectionAfter(event, layout, selector.cells);
    if (typeof action === "object" && "digit" in action) write(action.digit);
    else if (action === "erase") erase();
    else if (event.key === "Enter") tools.add();
    else if (cells) {
      selector.set(cells);
      tools.pick();
    } else return;
    event.preventDefault();
  };
  useEffect(() => {
    const onKey = (event: KeyboardEvent): void => {
      const action = isForControl(event) ? undefined : actionOf(event, layout.size);
      if (action !== "undo" && action !== "redo") return;
      draft.step(action);
      event.preventDefault();
    };
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  });
  const revealGrid = (): void => stage.current?.scrollIntoView({ block: "nearest" });
  const showDrawing = (words: string): void => {
    selector.set(cellsOfDrawing(words, layout));
    revealGrid();
  };

  // A finding may name cells that an older diagram lacks.
  const checked = isCurrent ? findings.check.value : undefined;
  const { uniqueness, conflict } = checked ?? {};
  const clashing = conflict?.cells ?? uniqueness?.clashingCells ?? [];
  const faulted = (conflict?.clues ?? uniqueness?.brokenClues ?? []).flatMap(
    ({ cells = [] }) => cells,
  );
  const possible = findings.candidates.value?.candidates?.cells ?? [];
  const waiting = (draft.row.waiting ?? []).flatMap(
    ({ add, region }) => add?.cells ?? region ?? [],
  );
  const looks = layout.squares.map((_, cell) => ({
    digit: digitOf(puzzle.givens?.[cell]),
    isGiven: true,
    isClashing: clashing.includes(cell) || faulted.includes(cell),
    // A cell that may hold anything says so by showing nothing.
    candidates: possible[cell]?.length === layout.size ? 0 : setOf(possible[cell] ?? ""),
  }));
  const { undo, redo } = draft.open.history;
  const isAlone = draft.open.value.rows.length === 1;
  return (
    <>
      <div class="workbench">
        <div class="stage" ref={stage}>
          <div class="heading">
            <h1>{isAlone ? draft.open.name : puzzle.title || draft.row.place || "Puzzle"}</h1>
            <Headline findings={findings} />
          </div>
          <Toolbox tools={tools} diagram={diagram} hasOwnRegions={!!puzzle.regions} apply={apply} />
          <Zoom layout={layout} isZoomed={isZoomed} cursor={selector.cells.at(-1)}>
            <Grid
              label="Givens and clues"
              layout={layout}
              looks={looks}
              selector={selector}
              marked={[...(picked?.clue?.cells ?? []), ...waiting].filter(
                (cell) => cell < looks.length,
              )}
              overlay={<UnreadOverlay layout={layout} drawings={puzzle.reading?.unreadDrawings} />}
              onKeyDown={onKeyDown}
            />
          </Zoom>
          <div class="controls">
            <DigitKeys size={layout.size} mode="digit" onPress={write} />
            <div class="tools">
              <Tool
                icon="undo"
                name="Undo"
                isIdle={!undo.length}
                onClick={() => draft.step("undo")}
              />
              <Tool
                icon="redo"
                name="Redo"
                isIdle={!redo.length}
                onClick={() => draft.step("redo")}
              />
              <Tool icon="erase" name="Erase" onClick={erase} />
              <Tool
                icon="select"
                name="Multi"
                isOn={selector.isAdding}
                onClick={tools.toggleAdding}
              />
              {needsZoom(layout) && (
                <Tool
                  icon="zoom"
                  name="Zoom"
                  isOn={isZoomed}
                  onClick={() => setZoomed(!isZoomed)}
                />
              )}
              <Tool
                icon="resume"
                name="Play it"
                isIdle={!link}
                onClick={() => link && location.assign(link)}
              />
            </div>
          </div>
        </div>
        <div class="card">
          <Report
            findings={findings}
            diagram={isCurrent ? diagram : undefined}
            kinds={diagram.kinds}
            suggested={suggested}
            setSuggested={setSuggested}
            accept={(repaired) =>
              draft.hasUnreadNotation || draft.editRow((row) => withRepair(row, repaired))
            }
          />
          {uniqueness?.wrongSolution && (
            <p>
              <Button
                onClick={() =>
                  draft.edit((latest) => ({
                    ...latest,
                    solution: undefined,
                    uniqueness: undefined,
                  }))
                }
              >
                Drop the stored solution
              </Button>
            </p>
          )}
          <Omissions puzzle={puzzle} layout={layout} />
          <ReadingPanel draft={draft} kinds={diagram.kinds} apply={apply} show={showDrawing} />
          <NotationPane service={service} draft={draft} />
        </div>
      </div>
      <div class="pair">
        <section class="card">
          <h2>Rules and clues</h2>
          <Rules puzzle={puzzle} layout={layout} />
          <ClueList
            clues={diagram.clues}
            picked={picked}
            onPick={(clue) => {
              tools.pick(clue);
              revealGrid();
            }}
          />
        </section>
        <section class="card">
          <h2>Share and export</h2>
          <Words draft={draft} />
          <CopyField label="A link for players" text={link ? wholeAddressOf(link) : ""} />
          {props.children}
        </section>
      </div>
      {checked && <TwoSolutions puzzle={checked} layout={layout} />}
      {isCurrent && findings.explain.value && (
        <SolvingPath puzzle={findings.explain.value} layout={layout} />
      )}
    </>
  );
}

/** One puzzle, with all that is known of it, for a setter to change. */
export function Workbench(props: WorkbenchProps): JSX.Element | null {
  const { value, last, hasFailed, start } = useDiagram(props.service, props.draft.puzzle);
  if (last) return <Drawn {...props} diagram={last} isCurrent={value !== undefined} />;
  return hasFailed ? (
    <p>
      <Button onClick={start}>Draw the puzzle</Button>
    </p>
  ) : null;
}
