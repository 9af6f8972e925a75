import type { JSX } from "preact";
import { useCallback, useEffect, useState } from "preact/hooks";
import type { BookResponseJson } from "proto/web_pb";
import { fromBase64 } from "../common/bytes";
import { Button } from "../common/fields";
import { type Loaded, useLoaded } from "../common/tasks";
import type { Pdf } from "./pdf_painter";

const PAINTED_WIDTH = 1300;

function usePdf(content?: string): Loaded<Pdf | undefined> {
  const pdf = useLoaded("Opening the preview", async () => {
    if (!content) return undefined;
    const { openPdf } = await import("./pdf_painter.js");
    return openPdf(fromBase64(content));
  }, [content]);
  useEffect(() => pdf.value?.close, [pdf.value]);
  return pdf;
}

function Leaf({ pdf, page, label }: { pdf: Pdf; page: number; label: string }): JSX.Element {
  const painting = useLoaded("Painting the page", () => pdf.paint(page, PAINTED_WIDTH), [
    pdf,
    page,
  ]);
  const canvas = painting.value;
  const show = useCallback(
    (frame: HTMLElement | null) => {
      if (canvas) frame?.replaceChildren(canvas);
    },
    [canvas],
  );

  return <div class="leaf" role="img" aria-label={label} aria-busy={!canvas} ref={show} />;
}

interface PreviewProps {
  book: BookResponseJson;
  /** Unset while no puzzle can be swapped. */
  swap?(number: number): void;
}

/** The PDFs themselves: the cover, and then each pair of facing pages. */
export function Preview({ book, swap }: PreviewProps): JSX.Element {
  const [interior, cover] = [usePdf(book.interior), usePdf(book.cover)];
  const [wanted, turnTo] = useState(-1);
  const pageCount = interior.value?.pageCount ?? Infinity;
  const [first, last] = [book.cover ? -1 : 0, Math.floor(pageCount / 2)];
  const spread = Math.max(first, Math.min(wanted, last));
  const pages = [2 * spread, 2 * spread + 1].filter((page) => page >= 1 && page <= pageCount);
  const numbers = (book.pages ?? []).flatMap((page, index) =>
    pages.includes(page) ? [index + 1] : [],
  );
  const { value: pdf } = interior;
  return (
    <div class="stack">
      <div class={`spread${spread === 0 ? " opening" : ""}${spread < 0 ? " cover" : ""}`}>
        {spread < 0 && cover.value && <Leaf pdf={cover.value} page={1} label="The cover" />}
        {pdf &&
          pages.map((page) => <Leaf key={page % 2} pdf={pdf} page={page} label={`Page ${page}`} />)}
      </div>
      <div class="pager">
        <button type="button" aria-disabled={spread === first} onClick={() => turnTo(spread - 1)}>
          Previous
        </button>
        <input
          type="range"
          aria-label="Place in the book"
          min={first}
          max={pdf ? last : first}
          value={spread}
          onInput={(event) => turnTo(event.currentTarget.valueAsNumber)}
        />
        <span role="status">
          {spread < 0 ? "Cover" : pdf && `${pages.join("–")} of ${pageCount}`}
        </span>
        <button type="button" aria-disabled={spread === last} onClick={() => turnTo(spread + 1)}>
          Next
        </button>
      </div>
      <div class="row">
        {numbers.map((number) => (
          <Button key={number} isIdle={!swap} onClick={() => swap?.(number)}>
            Swap puzzle {number}
          </Button>
        ))}
      </div>
    </div>
  );
}
