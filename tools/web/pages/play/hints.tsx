import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { MistakeJson, StepJson } from "proto/puzzle_pb";
import { useMessage } from "../common/messages";
import { useTask } from "../common/tasks";
import type { Coach } from "./coach";
import type { Position } from "./position";

const NEXT_STAGE = ["Name the technique", "Explain it", "Show the move", "Make the move"];

const MISTAKES: Partial<Record<MistakeJson, string>> = {
  MISTAKE_WRONG_ENTRY: "A digit is wrong. A hint will find it.",
  MISTAKE_MISSING_MARK:
    "Your digits are right, but some centre marks leave out the right digit. A hint will find them.",
};

export interface Hints {
  /** As much of the step as has been given away. */
  shown?: StepJson;
  nextStage?: string;
  isBusy: boolean;
  advance(): void;
  check(): void;
  dismiss(): void;
}

function revealed(step: StepJson, stage: number): StepJson {
  const { where = "", name, move, placements, eliminations, ...evidence } = step;
  const houses = step.houses?.filter((house) => RegExp(`${house.name}\\b`).test(where));
  return {
    where,
    houses,
    ...(stage >= 1 && { name }),
    ...(stage >= 2 && evidence),
    ...(stage >= 3 && { move, placements, eliminations }),
  };
}

/** What is said of a position goes when the position does. */
export function useHints(
  coach: Coach | undefined,
  position: Position,
  follow: (step: StepJson) => void,
): Hints {
  type Advice = { about: Position; step?: StepJson; stage?: number; remark?: string };
  const [latest, setAdvice] = useState<Advice>();
  const { step, stage = 0, remark } = latest?.about === position ? latest : ({} as Advice);
  const dismiss = (): void => setAdvice(undefined);
  const hinting = useTask("Finding a hint", async ({ signal }) => {
    const found = await coach?.hint(position, signal);
    setAdvice({ about: position, step: found, remark: found ? "" : "There is no step to give." });
  });
  const checking = useTask("Checking your digits", async ({ signal }) => {
    const mistake = await coach?.mistakeIn(position, signal);
    setAdvice({ about: position, remark: mistake ? MISTAKES[mistake] : "No mistakes so far." });
  });
  useEffect(() => {
    for (const task of [hinting, checking]) if (task.isBusy) task.restart();
  }, [position]);
  useMessage(!!remark && { text: remark, onClose: dismiss });
  return {
    shown: step && revealed(step, stage),
    nextStage: step?.mistake && stage === 0 ? "Say what kind" : step && NEXT_STAGE[stage],
    isBusy: hinting.isBusy,
    advance() {
      if (!step) hinting.start();
      else if (stage + 1 === NEXT_STAGE.length) follow(step);
      else setAdvice({ about: position, step, stage: stage + 1 });
    },
    check: checking.start,
    dismiss,
  };
}

export function HintPanel({ hints, language }: { hints: Hints; language?: string }): JSX.Element {
  const { shown, nextStage } = hints;
  return (
    <div class="hint" aria-live="polite">
      {shown && (
        <div class="notice stack">
          <div class="scroller" tabindex={0} lang={language}>
            <p>
              {shown.where} {shown.name && <strong class="technique">{shown.name}</strong>}
            </p>
            {shown.reason && <p class="reason">{shown.reason}</p>}
          </div>
          {shown.move && (
            <p lang={language}>
              <strong>{shown.move}</strong>
            </p>
          )}
          <div class="row">
            <button type="button" class="primary" onClick={hints.advance}>
              {nextStage}
            </button>
            <button type="button" onClick={hints.dismiss}>
              Close
            </button>
          </div>
        </div>
      )}
    </div>
  );
}
