import type { PuzzleJson, StepJson } from "proto/puzzle_pb";
import { bitOf, digitOf, problemOf, symbolOf, unreadOf } from "../common/puzzles";
import type { Service } from "../common/service";
import type { Position } from "./game";

export interface Coach {
  hint(position: Position, signal: AbortSignal): Promise<StepJson | undefined>;
  /** Whether some solution has all its digits. */
  isOnTrack(position: Position, signal: AbortSignal): Promise<boolean>;
}

function requireWhole(checked?: PuzzleJson): void {
  if (checked?.uniqueness?.verdict !== "VERDICT_PARTLY_READ") return;
  throw new Error("Nonet has not read all of this puzzle's rules, so it cannot judge your digits.");
}

export function serviceCoach(service: Service, puzzle: PuzzleJson): Coach {
  const problem = problemOf(puzzle);
  const whole = { ...problem, ...unreadOf(puzzle) };
  return {
    async hint({ progress }, signal) {
      const answer = await service.call("hint", { puzzle: { ...whole, progress } }, signal);
      requireWhole(answer.puzzle);
      if (answer.puzzle?.uniqueness?.verdict !== "VERDICT_UNIQUE") {
        throw new Error("Only a puzzle with one solution has hints. The Check page can repair it.");
      }
      return answer.puzzle.steps?.[0];
    },
    async isOnTrack({ grid }, signal) {
      if (puzzle.ruleset || puzzle.unread) {
        requireWhole((await service.call("check", { puzzle: whole }, signal)).puzzle);
      }
      const answer = await service.call("check", { puzzle: { ...problem, givens: grid } }, signal);
      return answer.puzzle?.solution !== undefined;
    },
  };
}

function firstMistake(position: Position, solution: string): StepJson | undefined {
  const truth = [...solution].map((symbol) => digitOf(symbol));
  const { marks = [] } = position.progress;
  const wrong = position.digits.findIndex((digit, cell) => digit && digit !== truth[cell]);
  const lacking = marks.findIndex((set, cell) => set && !(set & bitOf(truth[cell] ?? 0)));
  const cell = wrong >= 0 ? wrong : lacking;
  if (cell < 0) return undefined;
  const name = position.layout.nameOf(cell);
  const digit = position.digits[cell] || (truth[cell] ?? 0);
  const symbol = symbolOf(digit);
  const place = {
    where: `Look at row ${position.layout.squareOf(cell).row + 1}.`,
    cells: [cell],
    digits: [digit],
  };
  return wrong >= 0
    ? {
        ...place,
        mistake: "MISTAKE_WRONG_ENTRY",
        name: "wrong entry",
        reason: `The ${symbol} in ${name} is not in the solution.`,
        move: `Clear ${name}.`,
      }
    : {
        ...place,
        mistake: "MISTAKE_MISSING_MARK",
        name: "missing mark",
        reason: `The marks of ${name} rule out its true digit.`,
        move: `Mark ${symbol} in ${name}.`,
      };
}

/** Needs no server: a hint is the first step of the puzzle's path that the player has not made. */
export function pathCoach({ solution = "", steps = [] }: PuzzleJson): Coach {
  return {
    hint: async (position) =>
      firstMistake(position, solution) ??
      steps.find(
        ({ placements = [], eliminations = [] }) =>
          placements.some(({ cell = 0 }) => !position.digits[cell]) ||
          eliminations.some(
            ({ cell = 0, digit = 0 }) => position.candidatesOf(cell) & bitOf(digit),
          ),
      ),
    isOnTrack: async ({ digits }) =>
      digits.every((digit, cell) => !digit || digit === digitOf(solution[cell])),
  };
}
