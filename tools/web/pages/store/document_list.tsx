import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Button, submitting } from "../common/fields";
import { useMessage } from "../common/messages";
import { plural } from "../common/puzzles";
import { useTask } from "../common/tasks";
import type { Heading, KindName } from "./database";
import { useHeadings } from "./hooks";
import type { Store } from "./store";

interface EntryProps {
  heading: Heading;
  rename(name: string): void;
  remove(): void;
}

function Entry({ heading, rename, remove }: EntryProps): JSX.Element {
  const { title, name = title, summary, address, time } = heading;
  const [typed, setTyped] = useState<string>();
  const when = new Date(time).toLocaleString("en-GB", { dateStyle: "medium", timeStyle: "short" });
  if (typed === undefined) {
    return (
      <li>
        <a href={address}>
          <strong>{name}</strong> <span>{[summary, when].filter(Boolean).join(" · ")}</span>
        </a>
        <Button label={`Rename ${name}`} onClick={() => setTyped(name)}>
          Rename
        </Button>
        <Button label={`Delete ${name}`} onClick={remove}>
          Delete
        </Button>
      </li>
    );
  }
  const submit = (): void => {
    rename(typed);
    setTyped(undefined);
  };
  return (
    <li>
      <form class="row wide" onSubmit={submitting(submit)}>
        <label>
          New name
          <input
            ref={(input) => input?.focus()}
            value={typed}
            onInput={(event) => setTyped(event.currentTarget.value)}
          />
        </label>
        <button type="submit">Save</button>
        <Button onClick={() => setTyped(undefined)}>Cancel</Button>
      </form>
    </li>
  );
}

interface ListProps {
  store: Store;
  title: string;
  kind: KindName;
  isOfSolved?: boolean;
}

/** Documents to open, rename and delete. It shows nothing if there are none. */
export function DocumentList(props: ListProps): JSX.Element | null {
  const { store, title, kind, isOfSolved = false } = props;
  const headings = (useHeadings(store) ?? []).filter(
    (heading) => heading.kind === kind && (heading.stage === "solved") === isOfSolved,
  );
  const [deleted, setDeleted] = useState<{ what: string; restore(): Promise<void> }>();
  const saving = useTask("Saving", (_, work: () => Promise<void>) => work());
  const remove = (doomed: Heading[], what: string): void =>
    saving.start(async () => setDeleted({ what, restore: await store.delete(doomed) }));
  const bringBack = (): void =>
    saving.start(async () => {
      await deleted?.restore();
      setDeleted(undefined);
    });
  useMessage(
    deleted && {
      text: `Deleted ${deleted.what}.`,
      actions: [{ label: "Undo", run: bringBack }],
      onClose: () => setDeleted(undefined),
    },
  );
  if (headings.length === 0) return null;
  return (
    <section class="stack">
      <h2>{title}</h2>
      <ul class="documents">
        {headings.map((heading) => (
          <Entry
            key={heading.id}
            heading={heading}
            rename={(name) => saving.start(() => store.rename(heading.id, name))}
            remove={() => remove([heading], `“${heading.name ?? heading.title}”`)}
          />
        ))}
      </ul>
      {isOfSolved && headings.length > 1 && (
        <p>
          <Button onClick={() => remove(headings, plural(headings.length, "solved game"))}>
            Delete all solved games
          </Button>
        </p>
      )}
    </section>
  );
}
