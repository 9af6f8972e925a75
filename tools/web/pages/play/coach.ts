import type { MistakeJson, PuzzleJson, StepJson } from "proto/puzzle_pb";
import {
  bitOf,
  digitOf,
  hasUnread,
  joinParts,
  problemOf,
  symbolOf,
  unreadOf,
} from "../common/puzzles";
import type { Service } from "../common/service";
import type { Position } from "./position";

export interface Coach {
  hint(position: Position, signal: AbortSignal): Promise<StepJson | undefined>;
  /** A wrong digit comes before a cell whose centre marks lack the right one. */
  mistakeIn(position: Position, signal: AbortSignal): Promise<MistakeJson | undefined>;
}

function firstMistake(
  position: Position,
  solution: string,
): [MistakeJson, cell: number] | undefined {
  const truth = [...solution].map((symbol) => digitOf(symbol));
  const { marks = [] } = position.progress;
  const wrong = position.digits.findIndex((digit, cell) => digit && digit !== truth[cell]);
  if (wrong >= 0) return ["MISTAKE_WRONG_ENTRY", wrong];
  const lacking = marks.findIndex((set, cell) => set && !(set & bitOf(truth[cell] ?? 0)));
  return lacking >= 0 ? ["MISTAKE_MISSING_MARK", lacking] : undefined;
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
      return joinParts(answer.puzzle.steps ?? [])[0];
    },
    async mistakeIn(position, signal) {
      if (hasUnread(puzzle)) {
        requireWhole((await service.call("check", { puzzle: whole }, signal)).puzzle);
      }
      const filled = { ...problem, givens: position.grid };
      const { solution, uniqueness } =
        (await service.call("check", { puzzle: filled }, signal)).puzzle ?? {};
      if (!solution) return "MISTAKE_WRONG_ENTRY";
      return uniqueness?.verdict === "VERDICT_UNIQUE"
        ? firstMistake(position, solution)?.[0]
        : undefined;
    },
  };
}

/** The library's words, which `nonet site` puts at the start of the player's script. */
declare const mistakeTemplates: StepJson[];

function mistakeStep(position: Position, solution: string): StepJson | undefined {
  const [kind, cell = 0] = firstMistake(position, solution) ?? [];
  if (!kind) return undefined;
  const digit = position.digits[cell] || digitOf(solution[cell]);
  const template = mistakeTemplates.find(({ mistake }) => mistake === kind);
  const filled = (text = ""): string =>
    text
      .replace("{number}", String(position.layout.squareOf(cell).row + 1))
      .replace("{cell}", position.layout.nameOf(cell))
      .replace("{digit}", symbolOf(digit));
  return {
    ...template,
    where: filled(template?.where),
    reason: filled(template?.reason),
    move: filled(template?.move),
    cells: [cell],
    digits: [digit],
  };
}

/** Needs no server: a hint is the first step of the puzzle's path that the player has not made. */
export function pathCoach({ solution = "", steps = [] }: PuzzleJson): Coach {
  return {
    hint: async (position) =>
      mistakeStep(position, solution) ??
      steps.find(
        ({ placements = [], eliminations = [] }) =>
          placements.some(({ cell = 0 }) => !position.digits[cell]) ||
          eliminations.some(
            ({ cell = 0, digit = 0 }) => position.candidatesOf(cell) & bitOf(digit),
          ),
      ),
    mistakeIn: async (position) => firstMistake(position, solution)?.[0],
  };
}
