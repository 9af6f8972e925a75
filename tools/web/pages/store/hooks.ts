import { useEffect, useLayoutEffect, useReducer, useState } from "preact/hooks";
import { useMessage } from "../common/messages";
import type { Heading } from "./database";
import type { OpenDocument } from "./document";
import type { Store } from "./store";

const NOT_SAVED =
  "This is not saved, so a reload would lose it. Either the browser's storage is full, or it does not let this site use it.";

/** Its value, whichever tab changes it. */
export function useDocument<Value>(open: OpenDocument<Value>): Value {
  const [, redraw] = useReducer<number, void>((count) => count + 1, 0);
  useLayoutEffect(() => {
    open.listeners.add(redraw);
    void open.exchange();
    return () => void open.listeners.delete(redraw);
  }, [open]);
  const retry = { label: "Try again", run: () => void open.exchange() };
  useMessage(open.hasFailed && { text: NOT_SAVED, tone: "bad", actions: [retry] });
  return open.value;
}

export function useHeadings(store: Store): Heading[] | undefined {
  const [headings, setHeadings] = useState<Heading[]>();
  useEffect(() => {
    const list = (): void => void store.list().then(setHeadings);
    store.listeners.add(list);
    list();
    return () => void store.listeners.delete(list);
  }, [store]);
  return headings;
}
