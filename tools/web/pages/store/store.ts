import { Database, type Heading, newId, resultOf } from "./database";
import { type Kind, OpenDocument } from "./document";
import type { History } from "./history";

const MOST_UNTOUCHED = 10;

/** Every game, draft, collection and book in this browser. */
export class Store {
  /** They hear of each change to any document, in any tab. */
  readonly listeners = new Set<() => void>();
  private readonly database = new Database();
  private readonly otherTabs = new BroadcastChannel("nonet");
  private readonly documents = new Map<string, OpenDocument<unknown>>();

  constructor() {
    this.otherTabs.onmessage = () => this.catchUp();
    // A tab that slept has missed messages.
    addEventListener("visibilitychange", () => this.catchUp());
    addEventListener("beforeunload", (event) => {
      if ([...this.documents.values()].some((open) => open.hasUnsavedWork)) event.preventDefault();
    });
  }

  /** The latest first. */
  async list(): Promise<Heading[]> {
    const all: Heading[] = await this.database
      .transact(({ headings }) => resultOf(headings.getAll()))
      .catch(() => []);
    return all.sort((a, b) => b.time - a.time);
  }

  /** If there is none of this id, it makes one from `initial`. */
  async open<Value>(
    kind: Kind<Value>,
    id: string,
    initial?: History<Value>,
  ): Promise<OpenDocument<Value>> {
    // Another tab may have deleted it since it was last in view here.
    if (this.documents.get(id)?.isAtRest) this.documents.delete(id);
    const history = this.documents.has(id) ? undefined : (initial ?? (await this.historyOf(id)));
    let open = this.documents.get(id) as OpenDocument<Value> | undefined;
    if (!open) {
      if (!history) throw new Error("That is not saved in this browser. It may have been deleted.");
      open = new OpenDocument(id, kind, history as History<Value>, this.database, () =>
        this.announce(),
      );
      this.documents.set(id, open as OpenDocument<unknown>);
    }
    await (initial ? open.create() : open.exchange());
    return open;
  }

  async rename(id: string, name: string): Promise<void> {
    await this.database.transact(async ({ headings }) => {
      const heading: Heading | undefined = await resultOf(headings.get(id));
      if (heading) headings.put({ ...heading, name: name.trim() || undefined });
    });
    this.announce();
  }

  /** Returns what brings them back. */
  async delete(doomed: Heading[]): Promise<() => Promise<void>> {
    const former = await this.database.transact(({ headings, histories }) =>
      Promise.all(
        doomed.map(async (heading) => {
          const history: unknown = await resultOf(histories.get(heading.id));
          headings.delete(heading.id);
          histories.delete(heading.id);
          this.documents.delete(heading.id);
          return { heading, history };
        }),
      ),
    );
    this.announce();
    return async () => {
      await this.database.transact(async ({ headings, histories }) => {
        for (const { heading, history } of former) {
          // A tab that had it open may have saved it again, with more in it.
          if (!history || (await resultOf(headings.count(heading.id)))) continue;
          headings.put({ ...heading, revision: newId() });
          histories.put(history, heading.id);
        }
      });
      this.announce();
    };
  }

  /** Deletes all but the latest of the documents that were only looked at. */
  async tidy(): Promise<void> {
    const untouched = (await this.list()).filter(
      ({ stage, name }) => stage === "untouched" && !name,
    );
    if (untouched.length > MOST_UNTOUCHED) await this.delete(untouched.slice(MOST_UNTOUCHED));
  }

  private historyOf(id: string): Promise<unknown> {
    return this.database.transact(({ histories }) => resultOf(histories.get(id)));
  }

  private announce(): void {
    this.otherTabs.postMessage(null);
    for (const listener of this.listeners) listener();
  }

  private catchUp(): void {
    for (const open of this.documents.values()) {
      if (open.listeners.size > 0) void open.exchange();
    }
    for (const listener of this.listeners) listener();
  }
}
