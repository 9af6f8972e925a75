import type { JSX } from "preact";
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { fileStemOf } from "../common/bytes";
import { Button, submitting } from "../common/fields";
import { Opening } from "../common/opening";
import type { PageProps } from "../common/page_props";
import { plural } from "../common/puzzles";
import { asSentence } from "../common/service";
import { useTask } from "../common/tasks";
import { newId } from "../store/database";
import type { OpenDocument } from "../store/document";
import { historyOf } from "../store/history";
import { useDocument } from "../store/hooks";
import { patchBetween } from "../store/patch";
import type { Store } from "../store/store";
import { BOOK, type Book, countReady, countWanted, isPrinted, newBook, requestFor } from "./book";
import { Downloads } from "./downloads";
import { inFormWords } from "./labels";
import { makeProof, makePuzzles, type Proof } from "./making";
import { Preview } from "./preview";
import { SpecForm } from "./spec_form";

async function addressOfNewBook(store: Store): Promise<string> {
  return `#/book/${(await store.open(BOOK, newId(), historyOf(newBook()))).id}`;
}

function Studio({ service, store, book }: PageProps & { book: OpenDocument<Book> }): JSX.Element {
  const value = useDocument(book);
  const [proof, setProof] = useState<Proof>();
  const shown = useRef<HTMLElement>(null);
  const isCurrent = useMemo(
    () =>
      proof?.stem === fileStemOf(book.name, "book") &&
      !patchBetween(proof.request, requestFor(value)),
    [proof, value, book.name],
  );
  const making = useTask("Making the book", async (job, isAskedFor: boolean) => {
    await makePuzzles(service, book, job);
    job.report(countWanted(book.value), countWanted(book.value));
    setProof(await makeProof(service, book, job.signal));
    // On a phone it lies below the form.
    const { top = 0 } = shown.current?.getBoundingClientRect() ?? {};
    if (isAskedFor && top > innerHeight / 2) setTimeout(() => shown.current?.scrollIntoView());
  });
  const swapping = useTask("Swapping the puzzle", async ({ signal }, number: number) => {
    if (!isCurrent) throw new Error("The book has changed. Update it, and then swap the puzzle.");
    setProof(await makeProof(service, book, signal, number));
  });
  const starting = useTask("Starting a book", async () => {
    location.hash = await addressOfNewBook(store);
  });
  useEffect(() => {
    if (value.sections.every((section) => isPrinted(value, section))) making.start(false);
  }, []);
  const isBusy = making.isBusy || swapping.isBusy;
  const ready = countReady(value);
  const { undo, redo } = book.history;

  return (
    <div class="sheet">
      <div class="row">
        <h1 class="wide">Book studio</h1>
        <Button onClick={starting.start}>New book</Button>
      </div>
      <div class="studio">
        <form class="card" onSubmit={submitting(() => isBusy || making.start(true))}>
          <SpecForm book={book} />
          <div class="actions row">
            <button type="submit" class="primary wide" aria-disabled={isBusy}>
              {proof ? "Update the book" : "Make the book"}
            </button>
            <button type="button" aria-disabled={!undo.length} onClick={() => book.step("undo")}>
              Undo
            </button>
            <button type="button" aria-disabled={!redo.length} onClick={() => book.step("redo")}>
              Redo
            </button>
          </div>
        </form>
        <section ref={shown} class="card proof" aria-label="The book">
          {proof ? (
            <>
              {!isCurrent && (
                <p class="notice">
                  This is the book as it was before your changes. Update it to download it.
                </p>
              )}
              <Preview
                book={proof.files}
                swap={isCurrent && !isBusy ? swapping.start : undefined}
              />
              {isCurrent && !isBusy && <Downloads service={service} proof={proof} />}
              {proof.files.notices?.map((notice) => (
                <p key={notice} class="notice">
                  {inFormWords(asSentence(notice))}
                </p>
              ))}
            </>
          ) : (
            <p class="blank">
              Your book of {plural(countWanted(value), "puzzle")} will appear here, page by page, as
              it will print.{" "}
              {ready > 0 && `It will have the ${plural(ready, "puzzle")} that you have made.`}
            </p>
          )}
        </section>
      </div>
    </div>
  );
}

export function StudioPage({ id, ...page }: PageProps & { id: string }): JSX.Element {
  return (
    <Opening what="the book" open={() => page.store.open(BOOK, id)}>
      {(book) => <Studio {...page} book={book} />}
    </Opening>
  );
}

/** Goes on to the last book, or else a new one. */
export function LatestBookPage({ store }: PageProps): JSX.Element {
  const open = async (): Promise<void> => {
    const last = (await store.list()).find(({ kind }) => kind === "book");
    location.replace(last?.address ?? (await addressOfNewBook(store)));
  };
  return <Opening what="the book" open={open} />;
}
