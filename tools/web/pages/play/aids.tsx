import type { JSX } from "preact";
import { Switch } from "../common/fields";

import { KEY_HELP } from "./keys";

export const USUAL_AIDS = { clashes: true, matches: true, tidying: false, combinations: true };
export type Aids = typeof USUAL_AIDS;

const NAMES: [keyof Aids, string][] = [
  ["clashes", "Show clashes"],
  ["matches", "Shade matching digits"],
  ["tidying", "Remove the marks that a digit rules out"],
  ["combinations", "Show cage combinations"],
];

interface AidsProps {
  aids: Aids;
  setAids(aids: Aids): void;
  fillMarks(): void;
  restart(): void;
}

export function AidsPanel({ aids, setAids, fillMarks, restart }: AidsProps): JSX.Element {
  return (
    <>
      <details>
        <summary>Aids</summary>
        <div class="stack">
          {NAMES.map(([aid, name]) => (
            <Switch
              key={aid}
              label={name}
              value={aids[aid]}
              onChange={(isOn) => setAids({ ...aids, [aid]: isOn })}
            />
          ))}
          <div class="row">
            <button type="button" onClick={fillMarks}>
              Fill in the marks
            </button>
            <button type="button" onClick={restart}>
              Clear the grid
            </button>
          </div>
        </div>
      </details>
      <details class="keys">
        <summary>Keys</summary>
        <dl>
          {KEY_HELP.map(([keys, meaning]) => (
            <div key={keys}>
              <dt>{keys}</dt>
              <dd>{meaning}</dd>
            </div>
          ))}
        </dl>
      </details>
    </>
  );
}
