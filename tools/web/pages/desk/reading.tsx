import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { ClueKindJson } from "proto/web_pb";
import { Button, Choice, Switch } from "../common/fields";
import { hasUnread } from "../common/puzzles";
import type { ClueEdit } from "./collection";
import type { Draft } from "./draft";
import { labelsOf } from "./toolbox";

const DECORATION = "no rule";

/** Such as "red line", without any label or cells. */
const lookOf = (drawing: string): string =>
  drawing.replace(/ ('|r\d+c\d+|outside the grid).*/s, "");

function List({ heading, items }: { heading: string; items?: string[] }): JSX.Element | null {
  return items ? (
    <details open={items.length <= 10}>
      <summary>{heading}</summary>
      <ul>
        {items.map((item) => (
          <li key={item}>{item}</li>
        ))}
      </ul>
    </details>
  ) : null;
}

interface ReadingProps {
  draft: Draft;
  kinds?: ClueKindJson[];
  apply(...edits: ClueEdit[]): void;
  /** Marks the cells that a drawing names. */
  show(drawing: string): void;
}

function UnreadDrawings({ draft, kinds, apply, show }: ReadingProps): JSX.Element | null {
  const [takesAlike, setTakesAlike] = useState(true);
  const drawings = draft.puzzle.reading?.unreadDrawings;
  if (!drawings) return null;
  const onGrid = kinds?.filter(({ takes }) => takes !== "nothing");
  const options = {
    "": "Choose its rule…",
    [DECORATION]: "None: it is decoration",
    ...labelsOf(onGrid),
  };
  const withAlike = (drawing: string): string => {
    const others = drawings.filter((other) => lookOf(other) === lookOf(drawing)).length - 1;
    return others > 0 ? `${drawing}, and ${others} like it` : drawing;
  };
  const assign = (chosen: string, kind: string): void =>
    apply(
      ...drawings
        .filter((drawing) => (takesAlike ? lookOf(drawing) === lookOf(chosen) : drawing === chosen))
        .map((drawing) => ({ assign: { drawing, kind: kind === DECORATION ? "" : kind } })),
    );
  return (
    <details open>
      <summary>Drawings that were not read</summary>
      <div class="stack">
        <Switch
          label="Give one rule to all that look alike"
          value={takesAlike}
          onChange={setTakesAlike}
        />
        <div class="stack scroller">
          {[...new Set(drawings)]
            .filter(
              (drawing) =>
                !takesAlike ||
                drawing === drawings.find((other) => lookOf(other) === lookOf(drawing)),
            )
            .map((drawing) => (
              <div key={drawing} class="row">
                <Choice<string>
                  label={takesAlike ? withAlike(drawing) : drawing}
                  options={options}
                  value=""
                  onChange={(kind) => assign(drawing, kind)}
                />
                <Button label={`Show ${drawing}`} onClick={() => show(drawing)}>
                  Show
                </Button>
              </div>
            ))}
        </div>
        <p>
          <Button onClick={() => apply(...drawings.map((drawing) => ({ assign: { drawing } })))}>
            Call them all decoration
          </Button>
        </p>
      </div>
    </details>
  );
}

/** What Nonet made of an editor's drawings and words, and the means to settle the rest. */
export function ReadingPanel(props: ReadingProps): JSX.Element | null {
  const { draft } = props;
  const { reading, ruleset, rulesetIsRead, asRead } = draft.puzzle;
  if (!reading && !ruleset && !hasUnread(draft.puzzle)) return null;
  const flag = (field: "rulesetIsRead" | "asRead") => (isOn: boolean) =>
    draft.edit((puzzle) => ({ ...puzzle, [field]: isOn || undefined }));
  return (
    <div class="stack">
      <div>
        <List heading="What Nonet read" items={reading?.understood} />
        <List heading="Readings that the stored solution rules out" items={reading?.rejected} />
        <List
          heading="Sentences that were not read"
          items={rulesetIsRead ? undefined : reading?.unreadSentences}
        />
        <UnreadDrawings {...props} />
      </div>
      {ruleset && (
        <Switch
          label="The clues state all that the setter's words do"
          value={!!rulesetIsRead}
          onChange={flag("rulesetIsRead")}
        />
      )}
      {hasUnread(draft.puzzle) && (
        <Switch
          label="Judge only the rules that were read"
          value={!!asRead}
          onChange={flag("asRead")}
        />
      )}
    </div>
  );
}
