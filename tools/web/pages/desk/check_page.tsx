import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { submitting, TextField } from "../common/fields";
import { puzzleIn } from "../common/links";
import { Opening } from "../common/opening";
import type { PageProps } from "../common/page_props";
import { usePreference } from "../common/preferences";
import { plural } from "../common/puzzles";
import type { Service } from "../common/service";
import { type Job, type Task, useTask } from "../common/tasks";
import { readPuzzles } from "../common/upload";
import { DocumentList } from "../store/document_list";
import { type Collection, createCollection, MOST_ROWS } from "./collection";

type Source = File | string;

const MOST_ERRORS_TOLD = 3;

async function readCollection(service: Service, sources: Source[], job: Job): Promise<Collection> {
  const names = sources.flatMap((source) => (typeof source === "string" ? [] : source.name));
  const collection: Collection = { source: names.join(", "), rows: [], errors: [] };
  for (const [index, source] of sources.entries()) {
    if (sources.length > 1) job.report(index, sources.length);
    const { puzzles, places, errors, unlistedErrors } = await readPuzzles(
      service,
      source,
      job.signal,
    );
    collection.rows.push(...puzzles.map((puzzle, row) => ({ puzzle, place: places[row] })));
    collection.errors.push(...errors);
    collection.unlistedErrors = (collection.unlistedErrors ?? 0) + unlistedErrors;
  }
  if (collection.rows.length > MOST_ROWS) {
    throw new Error(
      `They have over ${plural(MOST_ROWS, "puzzle")}. Open fewer, or use “nonet check”.`,
    );
  }
  if (collection.rows.length > 0) return collection;
  throw new Error(`Not read:\n${collection.errors.slice(0, MOST_ERRORS_TOLD).join("\n")}`);
}

/** Opens the files that it is given, or that are dropped on the page, as a new collection. */
export function useFileOpener({ service, store }: PageProps): Task<[File[]]> {
  const opener = useTask("Reading the puzzles", async (job, files: File[]) => {
    location.hash = await createCollection(store, await readCollection(service, files, job));
  });
  useEffect(() => {
    const onDrag = (event: DragEvent): void => {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      if (event.type === "drop") opener.restart([...event.dataTransfer.files]);
    };
    const listeners = new AbortController();
    addEventListener("dragover", onDrag, listeners);
    addEventListener("drop", onDrag, listeners);
    return () => listeners.abort();
  }, []);
  return opener;
}

export function CheckPage(page: PageProps): JSX.Element {
  const [text, setText] = usePreference("check.text", "");
  const opener = useFileOpener(page);
  const pasting = useTask("Reading the puzzles", async (job) => {
    const collection = await readCollection(page.service, [text], job);
    location.hash = await createCollection(page.store, collection);
    // It stays while a line of it needs mending.
    if (collection.errors.length === 0) setText("");
  });
  return (
    <div class="sheet">
      <h1>Check</h1>
      <form class="card" onSubmit={submitting(pasting.start)}>
        <TextField
          label="Paste puzzles, or drop files on this page"
          placeholder="81 digits, a drawn grid, CSV, JSON, Nonet’s notation, or a link to a puzzle…"
          rows={5}
          value={text}
          onChange={setText}
        />
        <div class="row">
          <button type="submit" class="primary" aria-disabled={pasting.isBusy}>
            Check
          </button>
          <label class="button">
            Open files
            <input
              type="file"
              multiple
              class="unseen"
              onChange={({ currentTarget: input }) => {
                if (input.files?.length) opener.restart([...input.files]);
                input.value = "";
              }}
            />
          </label>
        </div>
      </form>
      <DocumentList store={page.store} title="Drafts and collections" kind="puzzles" />
    </div>
  );
}

/** Makes a draft of the puzzle of a link. */
export function CheckLinkPage({ service, store, code }: PageProps & { code: string }): JSX.Element {
  const open = async (job: Job): Promise<void> => {
    const collection = await readCollection(service, [JSON.stringify(await puzzleIn(code))], job);
    location.replace(await createCollection(store, collection));
  };
  return <Opening what="the puzzle" open={open} />;
}
