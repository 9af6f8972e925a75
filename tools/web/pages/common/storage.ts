// What the pages keep in the browser. It is a stored format: see tests/samples/v1.1.browser.json.

import { useCallback, useEffect, useRef, useState } from "preact/hooks";

const PREFIX = "nonet.v1.";
// A browser gives about five million characters, and one collection must not crowd out the games.
const LONGEST_VALUE = 1_500_000;

export function load<Value>(key: string, otherwise: Value): Value {
  try {
    return JSON.parse(localStorage.getItem(PREFIX + key) ?? "null") ?? otherwise;
  } catch {
    return otherwise;
  }
}

/** Returns whether the browser took it. */
export function store(key: string, value: unknown): boolean {
  try {
    const text = JSON.stringify(value ?? null);
    if (text.length > LONGEST_VALUE) return false;
    localStorage.setItem(PREFIX + key, text);
    return true;
  } catch {
    return false;
  }
}

export const NOT_STORED =
  "This is not saved, so a reload would lose it. Either it is too large, or the browser does not let this site store it.";

export interface Stored<Value> {
  value: Value;
  update(change: (value: Value) => Value): void;
  isUnsaved: boolean;
}

/** State that outlives a reload, and follows what other tabs do to it. The key must not change. */
export function useStored<Value>(key: string, initial: Value): Stored<Value> {
  const [state, setState] = useState(() => ({ value: load(key, initial), isUnsaved: false }));
  const latest = useRef(state.value);
  const update = useCallback(
    (change: (value: Value) => Value): void => {
      const value = change(latest.current);
      if (value === latest.current) return;
      latest.current = value;
      setState({ value, isUnsaved: !store(key, value) });
    },
    [key],
  );
  useEffect(() => {
    const follow = (event: StorageEvent): void => {
      if (event.key !== PREFIX + key) return;
      latest.current = load(key, latest.current);
      setState({ value: latest.current, isUnsaved: false });
    };
    addEventListener("storage", follow);
    return () => removeEventListener("storage", follow);
  }, [key]);
  return { ...state, update };
}
