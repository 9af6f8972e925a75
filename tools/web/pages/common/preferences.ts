// Small settings and the texts of forms, in localStorage. It is a stored format: see
// tests/samples/v1.1.browser.json. Where the browser allows none, they last until a reload.

import { useEffect, useState } from "preact/hooks";

const PREFIX = "nonet.v1.";

function attempt<Result>(access: () => Result): Result | undefined {
  try {
    return access();
  } catch {
    return undefined;
  }
}

export const load = <Value>(key: string, otherwise: Value): Value =>
  attempt(() => JSON.parse(localStorage.getItem(PREFIX + key) ?? "null")) ?? otherwise;

export const save = (key: string, value: unknown): void =>
  attempt(() => localStorage.setItem(PREFIX + key, JSON.stringify(value)));

export function forget(...keys: string[]): void {
  for (const key of keys) attempt(() => localStorage.removeItem(PREFIX + key));
}

/** State that outlives a reload, and follows what other tabs do to it. The key must not change. */
export function usePreference<Value>(key: string, usual: Value): [Value, (value: Value) => void] {
  const [value, setValue] = useState(() => load(key, usual));
  useEffect(() => {
    const follow = (event: StorageEvent): void => {
      if (event.key === PREFIX + key) setValue(load(key, usual));
    };
    addEventListener("storage", follow);
    return () => removeEventListener("storage", follow);
  }, [key]);
  const set = (next: Value): void => {
    setValue(next);
    save(key, next);
  };
  return [value, set];
}
