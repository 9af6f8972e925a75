import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import type { OpenDocument } from "../store/document";
import { clockText, type Game } from "./game";

const LONGEST_TICK = 2;

/** Only the time since any window's last tick counts, so two windows make it no faster. */
function ticked(game: Game, now: number): Game {
  const gap = (now - (game.countedAt ?? 0)) / 1000;
  if (Math.abs(gap) > LONGEST_TICK) return { ...game, seconds: game.seconds + 1, countedAt: now };
  return gap > 0 ? { ...game, seconds: game.seconds + gap, countedAt: now } : game;
}

/** Counts the seconds in which the puzzle is in view. */
export function Timer({ game, runs }: { game: OpenDocument<Game>; runs: boolean }): JSX.Element {
  useLayoutEffect(() => {
    if (!runs) return;
    const ticks = setInterval(() => {
      const now = Date.now();
      if (!document.hidden) game.note((value) => ticked(value, now));
    }, 1000);
    return () => clearInterval(ticks);
  }, [runs, game]);
  return (
    <span class="timer" role="timer">
      {clockText(Math.round(game.value.seconds))}
    </span>
  );
}
