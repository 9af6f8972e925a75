import type { JSX } from "preact";
import { DocumentList } from "./store/document_list";
import type { Store } from "./store/store";

export function SavedPage({ store }: { store: Store }): JSX.Element {
  return (
    <div class="sheet">
      <h1>Saved</h1>
      <p class="quiet">
        Your games, drafts, collections and books are saved as they change, in this browser only.
        Clearing its site data deletes them, so export what you must keep.
      </p>
      <DocumentList store={store} title="Games" kind="game" />
      <DocumentList store={store} title="Drafts and collections" kind="puzzles" />
      <DocumentList store={store} title="Books" kind="book" />
      <DocumentList store={store} title="Solved games" kind="game" isOfSolved />
    </div>
  );
}
