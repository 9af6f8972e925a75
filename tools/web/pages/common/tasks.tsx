// Work that takes time, can be cancelled, and may fail.

import type { JSX } from "preact";
import { useCallback, useEffect, useRef, useState } from "preact/hooks";
import { ServiceError } from "./service";

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** Whether the same request would fail again. The pages' own refusals are plain errors. */
function isRefusal(error: unknown): boolean {
  if (error instanceof ServiceError) return [400, 404, 413, 422].includes(error.status);
  return error instanceof Error && error.constructor === Error;
}

export interface Task {
  isBusy: boolean;
  error?: string;
  isRefused?: boolean;
  /** Cancels any earlier work. */
  run(work: (signal: AbortSignal) => Promise<void>): void;
  retry(): void;
  cancel(): void;
}

export function useTask(): Task {
  const [state, setState] = useState<Pick<Task, "isBusy" | "error" | "isRefused">>({
    isBusy: false,
  });
  const current = useRef<{ controller: AbortController; again(): void } | undefined>(undefined);
  const run = useCallback<Task["run"]>((work) => {
    current.current?.controller.abort();
    const controller = new AbortController();
    current.current = { controller, again: () => run(work) };
    setState({ isBusy: true });
    const finish = (error?: string, isRefused?: boolean): void => {
      if (!controller.signal.aborted) setState({ isBusy: false, error, isRefused });
    };
    work(controller.signal).then(
      () => finish(),
      (error: unknown) => finish(messageOf(error), isRefusal(error)),
    );
  }, []);
  const cancel = useCallback((): void => {
    current.current?.controller.abort();
    setState({ isBusy: false });
  }, []);
  useEffect(() => () => current.current?.controller.abort(), []);
  return { ...state, run, cancel, retry: () => current.current?.again() };
}

export interface Loaded<Value> extends Task {
  /** Never that of an earlier `work`. */
  value?: Value;
}

/** Runs `work` whenever it changes. */
export function useLoaded<Value>(work: (signal: AbortSignal) => Promise<Value>): Loaded<Value> {
  const task = useTask();
  const [result, setResult] = useState<{ work: unknown; value: Value }>();
  useEffect(() => {
    task.run(async (signal) => {
      const value = await work(signal);
      if (!signal.aborted) setResult({ work, value });
    });
  }, [work, task.run]);
  return { ...task, value: result?.work === work ? result.value : undefined };
}

export function Failure({ of }: { of: Task }): JSX.Element | null {
  if (of.error === undefined) return null;
  return (
    <div class="notice bad" role="alert">
      <p>{of.error}</p>
      {!of.isRefused && (
        <button type="button" onClick={of.retry}>
          Try again
        </button>
      )}
    </div>
  );
}

export function Warning({ children }: { children?: string | false }): JSX.Element | null {
  return children ? (
    <p class="notice bad" role="alert">
      {children}
    </p>
  ) : null;
}
