import type { JSX } from "preact";
import type { PuzzleJson } from "proto/puzzle_pb";
import { Warning } from "../common/messages";

import type { Layout } from "./layout";

interface RulesProps {
  puzzle: PuzzleJson;
  layout: Layout;
}

export function Rules({ puzzle, layout }: RulesProps): JSX.Element {
  return (
    <div class="rules" lang={layout.board.language}>
      <p>{layout.board.basicRule}</p>
      {layout.board.rules?.map(({ name, text }) => (
        <p key={text}>
          <strong>{name}.</strong> {text}
        </p>
      ))}
      {puzzle.ruleset && <blockquote>{puzzle.ruleset}</blockquote>}
    </div>
  );
}

/** Whatever the grid does not show as its source did. */
export function Omissions({ puzzle, layout }: RulesProps): JSX.Element {
  const { unread } = puzzle;
  return (
    <>
      <Warning>
        {unread &&
          `Its source also has ${unread.join(", ")}, which may be a rule and was not read.`}
      </Warning>
      <Warning>{layout.board.fault && `The drawing is incomplete: ${layout.board.fault}.`}</Warning>
    </>
  );
}
