import type { BookRequestJson, BookResponseJson } from "proto/web_pb";
import { Batches } from "../common/batches";
import { fileStemOf } from "../common/bytes";
import { plural } from "../common/puzzles";
import { type Service, ServiceError } from "../common/service";
import type { Job } from "../common/tasks";
import type { OpenDocument } from "../store/document";
import {
  type Book,
  countReady,
  countWanted,
  MOST_PUZZLES,
  puzzlesOf,
  requestFor,
  type Section,
  withLineup,
  withMade,
} from "./book";
import { inFormWords } from "./labels";

const LARGEST_BATCH = 200;
const MOST_FRUITLESS_BATCHES = 5;

export interface Proof {
  files: BookResponseJson;
  /** The start of their names. */
  stem: string;
  /** The request that makes them again. */
  request: BookRequestJson;
}

function rethrow(error: unknown, place = ""): never {
  if (!(error instanceof ServiceError) || error.status === 0) throw error;
  throw new ServiceError(error.status, place + inFormWords(error.message));
}

async function fill(
  service: Service,
  book: OpenDocument<Book>,
  section: Section,
  { signal, report }: Job,
): Promise<void> {
  const batches = new Batches(LARGEST_BATCH);
  const lacking = (): number => section.count - puzzlesOf(book.value, section).length;
  for (let fruitless = 0, before = lacking(); before > 0; before = lacking()) {
    report(countReady(book.value), countWanted(book.value));
    const answer = await batches.send((size) => {
      const count = String(Math.min(size, before));
      return service.call("generate", { count, options: section.order, graded: true }, signal);
    });
    book.note((value) => withMade(value, section, answer?.puzzles ?? []));
    fruitless = lacking() < before ? 0 : fruitless + 1;
    if (fruitless === MOST_FRUITLESS_BATCHES) {
      throw new ServiceError(422, "This kind has too few different puzzles. Ask for fewer.");
    }
  }
}

/** Makes the puzzles that the book lacks, and keeps each batch as it comes. */
export async function makePuzzles(
  service: Service,
  book: OpenDocument<Book>,
  job: Job,
): Promise<void> {
  // Another tab may change the sections meanwhile.
  for (;;) {
    const { value } = book;
    if (countWanted(value) > MOST_PUZZLES) {
      const most = plural(MOST_PUZZLES, "puzzle");
      throw new Error(`The studio takes ${most} at most. For more, use “nonet book”.`);
    }
    const index = value.sections.findIndex((some) => puzzlesOf(value, some).length < some.count);
    const section = value.sections[index];
    if (!section) return;
    await fill(service, book, section, job).catch((error) =>
      rethrow(error, `Section ${index + 1}: `),
    );
  }
}

/** Lays the book out, with another puzzle in place of any that is `swapped`, by its number. */
export async function makeProof(
  service: Service,
  book: OpenDocument<Book>,
  signal: AbortSignal,
  swapped?: number,
): Promise<Proof> {
  const asked = book.value;
  const stem = fileStemOf(book.name, "book");
  const extras = { puzzlesName: `${stem}.pb`, replace: swapped ? [swapped] : [] };
  const files = await service
    .call("book", { ...requestFor(asked), ...extras }, signal)
    .catch(rethrow);
  const rest = [...(files.puzzles ?? [])];
  const printed = asked.sections.map((section) => ({
    section,
    got: rest.splice(0, section.count),
  }));
  const stocked = (value: Book): Book =>
    printed.reduce((sum, { section, got }) => withMade(sum, section, got), value);
  const linedUp = (value: Book): Book =>
    printed.reduce(
      (sum, { section, got }) => withLineup(sum, section, puzzlesOf(asked, section), got),
      value,
    );
  book.note(stocked);
  if (swapped) book.edit(linedUp);
  else book.amend(linedUp);
  return { files, stem, request: requestFor(linedUp(stocked(asked))) };
}
