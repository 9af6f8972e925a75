import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { useStored } from "../common/storage";

export function clockText(seconds: number): string {
  const whole = Math.max(0, Math.floor(seconds));
  const two = (count: number): string => String(Math.floor(count) % 60).padStart(2, "0");
  const hours = Math.floor(whole / 3600);
  return `${hours > 0 ? `${hours}:${two(whole / 60)}` : Math.floor(whole / 60)}:${two(whole)}`;
}

/** Counts the seconds in which the puzzle is in view. */
export function Timer({ gameKey, runs }: { gameKey: string; runs: boolean }): JSX.Element {
  const { value: seconds, update } = useStored(`time.${gameKey}`, 0);
  useLayoutEffect(() => {
    if (!runs) return;
    const ticks = setInterval(() => document.hidden || update((before) => before + 1), 1000);
    return () => clearInterval(ticks);
  }, [runs, update]);
  return (
    <span class="timer" role="timer">
      {clockText(seconds)}
    </span>
  );
}
