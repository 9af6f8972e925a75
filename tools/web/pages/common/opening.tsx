import type { JSX } from "preact";
import { Notice } from "./messages";
import { type Job, useLoaded } from "./tasks";

interface OpeningProps<Value> {
  /** Such as "the puzzle". */
  what: string;
  open(job: Job): Promise<Value>;
  /** Without it, `open` leads on to another address. */
  children?(value: Value): JSX.Element;
}

/** Stands in for a page until what it shows has come. */
export function Opening<Value>({ what, open, children }: OpeningProps<Value>): JSX.Element {
  const { value, message, hasFailed } = useLoaded(`Opening ${what}`, open, [], { isInline: true });
  if (value && children) return children(value);
  return (
    <div class="sheet narrow">
      {hasFailed && <h1>Could not open {what}</h1>}
      <Notice of={message} />
      {hasFailed && <a href="#/saved">See what is saved</a>}
    </div>
  );
}
