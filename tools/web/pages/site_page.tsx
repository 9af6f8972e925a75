// The script of a page that `nonet site` wrote.

import { render } from "preact";
import type { SitePageJson } from "proto/web_pb";
import { WithMessages } from "./common/messages";
import { keyOf } from "./common/puzzles";
import { Layout } from "./grid/layout";
import { pathCoach } from "./play/coach";
import { openGame } from "./play/open_game";
import { Player } from "./play/player";
import { Store } from "./store/store";

const page: SitePageJson = JSON.parse(document.getElementById("puzzle")?.textContent ?? "");
const { puzzle = {}, board = {} } = page;
const drawn = { puzzle, layout: new Layout(board) };

void openGame(new Store(), keyOf(puzzle), location.pathname, drawn).then((game) =>
  render(
    <WithMessages>
      <Player {...drawn} game={game} coach={pathCoach(puzzle)} />
    </WithMessages>,
    document.getElementById("page") as HTMLElement,
  ),
);
