import type { JSX } from "preact";
import { useCallback } from "preact/hooks";
import type { VerdictJson } from "proto/puzzle_pb";
import { CopyField } from "../common/copy_field";
import { linkTo, puzzleIn } from "../common/links";
import { keyOf, levelOf } from "../common/puzzles";
import type { Service } from "../common/service";
import { Failure, type Task, useLoaded } from "../common/tasks";
import { Layout } from "../grid/layout";
import { serviceCoach } from "./coach";
import { todaysPuzzle } from "./new_game_page";
import { Player } from "./player";
import { recentGames, rememberGame } from "./recent_games";

const FAULTS: Partial<Record<VerdictJson, string>> = {
  VERDICT_MULTIPLE: "has several solutions",
  VERDICT_UNSOLVABLE: "has no solution",
  VERDICT_INVALID: "has no solution",
  VERDICT_PARTLY_READ: "was only partly read, so it has no hints, and its solution is not known",
};

function Opening({ task }: { task: Task }): JSX.Element {
  return (
    <div class="sheet">
      <h1>{task.error ? "The puzzle did not open" : "Opening the puzzle…"}</h1>
      <Failure of={task} />
      {task.error && <a href="#/new">Choose another</a>}
    </div>
  );
}

/** Goes on to the last game, or else today's. */
export function LatestGamePage({ service }: { service: Service }): JSX.Element {
  const opening = useLoaded(
    useCallback(
      async (signal: AbortSignal) => {
        const link = recentGames()[0]?.link ?? (await linkTo(await todaysPuzzle(service, signal)));
        if (!signal.aborted) location.replace(link);
      },
      [service],
    ),
  );
  return <Opening task={opening} />;
}

export function PlayPage({ service, code }: { service: Service; code: string }): JSX.Element {
  const game = useLoaded(
    useCallback(
      async (signal: AbortSignal) => {
        const puzzle = await puzzleIn(code);
        const { board = {} } = await service.call("board", { puzzle }, signal);
        const gameKey = keyOf(puzzle);
        const name = puzzle.title || board.kind || "Sudoku";
        rememberGame({ key: gameKey, link: `#/play/${code}`, name, level: levelOf(puzzle) });
        return { puzzle, gameKey, layout: new Layout(board), coach: serviceCoach(service, puzzle) };
      },
      [service, code],
    ),
  );
  const puzzle = game.value?.puzzle;
  const { value: verdict } = useLoaded(
    useCallback(
      async (signal: AbortSignal) =>
        puzzle && (await service.call("check", { puzzle }, signal)).puzzle?.uniqueness?.verdict,
      [service, puzzle],
    ),
  );
  if (!game.value) return <Opening task={game} />;
  const fault = verdict && FAULTS[verdict];
  return (
    <Player {...game.value}>
      <details>
        <summary>Share</summary>
        <CopyField label="A link to this puzzle, without your digits" text={location.href} />
      </details>
      {fault && (
        <p class="notice bad" role="alert">
          This puzzle {fault}. <a href={`#/check/${code}`}>See why</a>
        </p>
      )}
      <p class="row">
        <a class="button" href="#/new">
          Another puzzle
        </a>
      </p>
    </Player>
  );
}
