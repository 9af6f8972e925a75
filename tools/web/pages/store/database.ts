// The browser's IndexedDB, which has a heading and a history for each document, by its id. It is a
// stored format: see tests/samples/v2.browser.json.

export type KindName = "game" | "puzzles" | "book";

/** What a list shows of a document. */
export interface Description {
  title: string;
  summary: string;
  /** The link that opens it. */
  address: string;
  stage?: "untouched" | "solved";
}

export interface Heading extends Description {
  id: string;
  kind: KindName;
  /** Given by its owner, in place of its title. */
  name?: string;
  time: number;
  /** It differs after each change to the history. */
  revision: string;
}

export interface Tables {
  headings: IDBObjectStore;
  histories: IDBObjectStore;
}

export function newId(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(8));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

export const resultOf = <Result>(request: IDBRequest<Result>): Promise<Result> =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

export class Database {
  private connection?: Promise<IDBDatabase>;

  /** All of the work is done or none, and no other tab comes between. It may await only requests. */
  async transact<Result>(work: (tables: Tables) => Promise<Result>): Promise<Result> {
    try {
      this.connection ??= this.connect();
      const all = (await this.connection).transaction(["headings", "histories"], "readwrite");
      const end = new Promise((resolve, reject) => {
        all.oncomplete = resolve;
        all.onabort = () => reject(all.error);
      });
      const tables = {
        headings: all.objectStore("headings"),
        histories: all.objectStore("histories"),
      };
      return (await Promise.all([work(tables), end]))[0];
    } catch (error) {
      // A browser may close a connection at any time.
      this.connection = undefined;
      throw error;
    }
  }

  private async connect(): Promise<IDBDatabase> {
    const opening = indexedDB.open("nonet", 1);
    opening.onupgradeneeded = () => {
      opening.result.createObjectStore("headings", { keyPath: "id" });
      opening.result.createObjectStore("histories");
    };
    const connection = await resultOf(opening);
    // So that a later release, in another tab, can upgrade it.
    connection.onversionchange = () => connection.close();
    return connection;
  }
}
