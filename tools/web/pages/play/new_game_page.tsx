import type { JSX } from "preact";
import type { PuzzleJson } from "proto/puzzle_pb";
import { submitting, TextField } from "../common/fields";
import { linkTo } from "../common/links";
import { OrderFields, USUAL_ORDER } from "../common/order_fields";
import type { PageProps } from "../common/page_props";
import { usePreference } from "../common/preferences";
import { hashOf } from "../common/puzzles";
import type { Service } from "../common/service";
import { useTask } from "../common/tasks";
import { readPuzzles } from "../common/upload";
import { Layout } from "../grid/layout";
import { DocumentList } from "../store/document_list";
import { openGame } from "./open_game";

export async function todaysPuzzle(service: Service, signal: AbortSignal): Promise<PuzzleJson> {
  const now = new Date();
  const date = new Date(now.getTime() - 60_000 * now.getTimezoneOffset())
    .toISOString()
    .slice(0, 10);
  const { puzzle } = await service.daily(date, signal);
  return {
    ...puzzle,
    title: `Puzzle of ${now.toLocaleDateString("en-GB", { dateStyle: "long" })}`,
  };
}

export function NewGamePage({ service, store }: PageProps): JSX.Element {
  const [order, setOrder] = usePreference("order", USUAL_ORDER);
  const [text, setText] = usePreference("pasted", "");
  const daily = useTask("Fetching today's puzzle", async ({ signal }) => {
    location.hash = await linkTo(await todaysPuzzle(service, signal));
  });
  const ordered = useTask("Making a puzzle", async ({ signal }) => {
    const { puzzles = [] } = await service.call("generate", { options: order }, signal);
    location.hash = await linkTo(puzzles[0] ?? {});
  });
  const pasted = useTask("Reading the puzzle", async ({ signal }) => {
    const {
      puzzles: [puzzle = {}, another],
      errors,
    } = await readPuzzles(service, text, signal);
    if (errors.length > 0) throw new Error(errors[0]);
    if (another) throw new Error("There are several puzzles. Choose one on the Check page.");
    let link = await linkTo(puzzle);
    // Its digits go into a game of their own: neither into the link, nor over another game's.
    if (puzzle.progress) {
      const key = hashOf(JSON.stringify(puzzle));
      const { board = {} } = await service.call("board", { puzzle }, signal);
      link += `/${key}`;
      await openGame(store, key, link, { puzzle, layout: new Layout(board) });
    }
    location.hash = link;
  });
  return (
    <div class="sheet">
      <h1>Choose a puzzle</h1>
      <div class="cards">
        <form class="card" onSubmit={submitting(daily.start)}>
          <h2>Today's puzzle</h2>
          <p>A moderate classic, the same for everyone on this server.</p>
          <button type="submit" class="primary" aria-disabled={daily.isBusy}>
            Play today's
          </button>
        </form>
        <form class="card" onSubmit={submitting(ordered.start)}>
          <h2>A new one</h2>
          <div class="fields">
            <OrderFields order={order} onChange={setOrder} />
          </div>
          <button type="submit" class="primary" aria-disabled={ordered.isBusy}>
            Make a puzzle
          </button>
        </form>
        <form class="card" onSubmit={submitting(pasted.start)}>
          <h2>Your own</h2>
          <TextField
            label="Digits, a drawn grid, or a link to a puzzle"
            rows={4}
            value={text}
            onChange={setText}
          />
          <button type="submit" class="primary" aria-disabled={pasted.isBusy}>
            Play this
          </button>
        </form>
      </div>
      <DocumentList store={store} title="Go on with" kind="game" />
    </div>
  );
}
