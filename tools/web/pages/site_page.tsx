// The script of a page that `nonet site` wrote.

import { render } from "preact";
import type { SitePageJson } from "proto/web_pb";
import { keyOf } from "./common/puzzles";
import { Layout } from "./grid/layout";
import { pathCoach } from "./play/coach";
import { Player } from "./play/player";

const page: SitePageJson = JSON.parse(document.getElementById("puzzle")?.textContent ?? "");
const { puzzle = {}, board = {} } = page;

render(
  <Player
    puzzle={puzzle}
    layout={new Layout(board)}
    gameKey={keyOf(puzzle)}
    coach={pathCoach(puzzle)}
  />,
  document.getElementById("page") as HTMLElement,
);
