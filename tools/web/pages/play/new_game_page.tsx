import type { JSX } from "preact";
import type { PuzzleJson } from "proto/puzzle_pb";
import { TextField } from "../common/fields";
import { linkTo } from "../common/links";
import { OrderFields, USUAL_ORDER } from "../common/order_fields";
import type { Service } from "../common/service";
import { useStored } from "../common/storage";
import { Failure, type Task, useTask } from "../common/tasks";
import { readPuzzles } from "../common/upload";
import { recentGames } from "./recent_games";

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

export function NewGamePage({ service }: { service: Service }): JSX.Element {
  const order = useStored("order", USUAL_ORDER);
  const text = useStored("pasted", "");
  const [daily, ordered, pasted] = [useTask(), useTask(), useTask()];
  const open =
    (task: Task, find: (signal: AbortSignal) => Promise<PuzzleJson | undefined>) =>
    (event: Event): void => {
      event.preventDefault();
      task.run(async (signal) => {
        location.hash = await linkTo((await find(signal)) ?? {});
      });
    };
  const generate = async (signal: AbortSignal): Promise<PuzzleJson | undefined> =>
    (await service.call("generate", { options: order.value }, signal)).puzzles?.[0];
  const read = async (signal: AbortSignal): Promise<PuzzleJson | undefined> => {
    const { puzzles, errors } = await readPuzzles(service, text.value, signal);
    if (errors.length > 0) throw new Error(errors[0]);
    if (puzzles.length > 1)
      throw new Error("There are several puzzles. Choose one on the Check page.");
    return puzzles[0];
  };
  const games = recentGames();
  return (
    <div class="sheet">
      <h1>Choose a puzzle</h1>
      <div class="cards">
        <form class="card" onSubmit={open(daily, (signal) => todaysPuzzle(service, signal))}>
          <h2>Today's puzzle</h2>
          <p>A moderate classic, the same for everyone on this server.</p>
          <button type="submit" class="primary">
            Play today's
          </button>
          <Failure of={daily} />
        </form>
        <form class="card" onSubmit={open(ordered, generate)}>
          <h2>A new one</h2>
          <div class="fields">
            <OrderFields order={order.value} onChange={(next) => order.update(() => next)} />
          </div>
          <div class="row">
            <button type="submit" class="primary" aria-disabled={ordered.isBusy}>
              {ordered.isBusy ? "Making it…" : "Make a puzzle"}
            </button>
            {ordered.isBusy && (
              <button type="button" onClick={ordered.cancel}>
                Cancel
              </button>
            )}
          </div>
          <Failure of={ordered} />
        </form>
        <form class="card" onSubmit={open(pasted, read)}>
          <h2>Your own</h2>
          <TextField
            label="Digits, a drawn grid, or an f-puzzles or SudokuPad link"
            rows={4}
            value={text.value}
            onChange={(next) => text.update(() => next)}
          />
          <button type="submit" class="primary">
            Play this
          </button>
          <Failure of={pasted} />
        </form>
      </div>
      {games.length > 0 && <h2>Go on with</h2>}
      <ul class="shelf">
        {games.map(({ key, link, name, level }) => (
          <li key={key}>
            <a href={link}>
              <strong>{name}</strong> <span>{level}</span>
            </a>
          </li>
        ))}
      </ul>
    </div>
  );
}
