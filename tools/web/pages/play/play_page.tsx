import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { VerdictJson } from "proto/puzzle_pb";
import { CopyField } from "../common/copy_field";
import { linkTo, puzzleIn, wholeAddressOf } from "../common/links";
import { useMessage } from "../common/messages";
import { Opening } from "../common/opening";
import type { PageProps } from "../common/page_props";
import { keyOf } from "../common/puzzles";
import type { Service } from "../common/service";
import { type Job, useLoaded } from "../common/tasks";
import { Layout } from "../grid/layout";
import type { Heading } from "../store/database";
import type { OpenDocument } from "../store/document";
import { serviceCoach } from "./coach";
import type { Game } from "./game";
import { todaysPuzzle } from "./new_game_page";
import { type DrawnPuzzle, openGame } from "./open_game";
import { Player } from "./player";

const FAULTS: Partial<Record<VerdictJson, string>> = {
  VERDICT_MULTIPLE: "has several solutions",
  VERDICT_UNSOLVABLE: "has no solution",
  VERDICT_INVALID: "has no solution",
  VERDICT_PARTLY_READ: "was only partly read, so it has no hints, and its solution is not known",
};

function isWorthResuming({ stage, time }: Heading): boolean {
  const isOfToday = new Date(time).toDateString() === new Date().toDateString();
  return stage === undefined || (stage === "untouched" && isOfToday);
}

/** Goes on to the last game if it is unfinished, or else to today's puzzle. */
export function LatestGamePage({ service, store }: PageProps): JSX.Element {
  const open = async ({ signal }: Job): Promise<void> => {
    const last = (await store.list()).find(({ kind }) => kind === "game");
    const link =
      last && isWorthResuming(last)
        ? last.address
        : await linkTo(await todaysPuzzle(service, signal));
    if (!signal.aborted) location.replace(link);
  };
  return <Opening what="the puzzle" open={open} />;
}

interface Opened extends DrawnPuzzle {
  game: OpenDocument<Game>;
  /** To the puzzle alone. */
  link: string;
}

function ServedGame({ service, link, ...opened }: Opened & { service: Service }): JSX.Element {
  const { puzzle } = opened;
  const coach = useMemo(() => serviceCoach(service, puzzle), [service, puzzle]);
  const { value: verdict } = useLoaded(
    "Checking the puzzle",
    async ({ signal }) =>
      (await service.call("check", { puzzle }, signal)).puzzle?.uniqueness?.verdict,
    [puzzle],
  );
  const fault = verdict && FAULTS[verdict];
  const why = { label: "See why", run: () => location.assign(link.replace("#/play", "#/check")) };
  useMessage(!!fault && { text: `This puzzle ${fault}.`, tone: "bad", actions: [why] });
  return (
    <Player {...opened} coach={coach}>
      <details>
        <summary>Share</summary>
        <CopyField label="A link to this puzzle, without your digits" text={wholeAddressOf(link)} />
      </details>
      <p class="row">
        <a class="button" href="#/new">
          Another puzzle
        </a>
      </p>
    </Player>
  );
}

/** A puzzle has one game of its own. A `gameKey` names another, such as a pasted game or a race. */
export function PlayPage(props: PageProps & { code: string; gameKey?: string }): JSX.Element {
  const { service, store, code, gameKey } = props;
  const open = async ({ signal }: Job): Promise<Opened> => {
    const puzzle = await puzzleIn(code);
    const { board = {} } = await service.call("board", { puzzle }, signal);
    const drawn = { puzzle, layout: new Layout(board) };
    const game = await openGame(store, gameKey || keyOf(puzzle), location.hash, drawn);
    return { ...drawn, game, link: await linkTo(puzzle) };
  };
  return (
    <Opening what="the puzzle" open={open}>
      {(opened) => <ServedGame service={service} {...opened} />}
    </Opening>
  );
}
