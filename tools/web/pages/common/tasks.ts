// All work that takes time goes through here, and so ends visibly: it shows its progress, can be
// cancelled, and offers to try again. `Service` gives each request its time limit.

import { useEffect, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { type Message, useMessage } from "./messages";
import { ServiceError } from "./service";

// Quicker work needs no message.
const SLOW_MS = 700;

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** Whether the same request would fail again. The pages' own refusals are plain errors. */
export function isRefusal(error: unknown): boolean {
  if (error instanceof ServiceError) return [400, 404, 413, 422].includes(error.status);
  return error instanceof Error && error.constructor === Error;
}

export interface Job {
  signal: AbortSignal;
  report(done: number, total: number): void;
}

export interface Task<Args extends unknown[] = []> {
  isBusy: boolean;
  hasFailed: boolean;
  message?: Message;
  /** It does nothing while the task is busy, so a double click counts once. */
  start(...args: Args): void;
  /** In place of any work that is going on. */
  restart(...args: Args): void;
}

type State =
  | { is: "idle" | "busy" | "cancelled" }
  | { is: "slow"; done?: number; total?: number }
  | { is: "failed"; error: unknown };

interface TaskOptions {
  /** Its owner shows the message, beside the place of the result. */
  isInline?: boolean;
  onCancel?(): void;
}

/**
 * `doing` names it, as in "Making the book". The work that runs is always that of the latest
 * render, so a retry acts on the present state.
 */
export function useTask<Args extends unknown[] = []>(
  doing: string,
  work: (job: Job, ...args: Args) => Promise<void>,
  { isInline, onCancel }: TaskOptions = {},
): Task<Args> {
  const [state, setState] = useState<State>({ is: "idle" });
  const latest = useRef(work);
  latest.current = work;
  const running = useRef<AbortController | undefined>(undefined);
  const retry = useRef((): void => {});
  const end = (how: State): void => {
    running.current?.abort();
    running.current = undefined;
    setState(how);
  };
  const restart = (...args: Args): void => {
    end({ is: "busy" });
    running.current = new AbortController();
    retry.current = () => restart(...args);
    const { signal } = running.current;
    let [progress, isSlow] = [{}, false];
    const show = (): void => {
      if (isSlow && !signal.aborted) setState({ is: "slow", ...progress });
    };
    const report = (done: number, total: number): void => {
      progress = { done, total };
      show();
    };
    setTimeout(() => {
      isSlow = true;
      show();
    }, SLOW_MS);
    latest.current({ signal, report }, ...args).then(
      () => signal.aborted || end({ is: "idle" }),
      (error: unknown) => signal.aborted || end({ is: "failed", error }),
    );
  };
  useEffect(() => () => running.current?.abort(), []);

  const again = { label: "Try again", run: () => retry.current() };
  let message: Message | undefined;
  if (state.is === "slow") {
    const cancel = {
      label: "Cancel",
      run() {
        end({ is: "cancelled" });
        onCancel?.();
      },
    };
    message = { text: `${doing}…`, progress: state, actions: [cancel] };
  } else if (state.is === "cancelled") {
    message = { text: `${doing} was cancelled.`, actions: [again] };
  } else if (state.is === "failed") {
    const actions = isRefusal(state.error) ? [] : [again];
    message = { text: messageOf(state.error), tone: "bad", actions };
  }
  // One Try again then serves all that failed with it.
  const isCutOff =
    state.is === "failed" && state.error instanceof ServiceError && state.error.status === 0;
  useMessage((!isInline || isCutOff) && message);
  return {
    isBusy: state.is === "busy" || state.is === "slow",
    hasFailed: state.is === "failed" || state.is === "cancelled",
    message: isCutOff ? undefined : message,
    start: (...args) => void (running.current ?? restart(...args)),
    restart,
  };
}

export interface Loaded<Value> extends Task {
  /** Never that of earlier `inputs`. */
  value?: Value;
  /** Perhaps that of earlier `inputs`, so that a page need not flicker. */
  last?: Value;
}

/** Runs `work` whenever one of its `inputs` changes. */
export function useLoaded<Value>(
  doing: string,
  work: (job: Job) => Promise<Value>,
  inputs: unknown[],
  options?: TaskOptions,
): Loaded<Value> {
  const round = useMemo(() => ({}), inputs);
  const [result, setResult] = useState<{ round: unknown; value: Value }>();
  const task = useTask(
    doing,
    async (job) => {
      const value = await work(job);
      if (!job.signal.aborted) setResult({ round, value });
    },
    options,
  );
  useLayoutEffect(() => task.restart(), [round]);
  return {
    ...task,
    value: result?.round === round ? result.value : undefined,
    last: result?.value,
  };
}

/** Lets a person finish typing before a request goes. */
export async function pause(milliseconds: number, signal: AbortSignal): Promise<void> {
  await new Promise((resolve) => setTimeout(resolve, milliseconds));
  signal.throwIfAborted();
}
