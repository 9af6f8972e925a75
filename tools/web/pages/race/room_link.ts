import type { RoomViewJson } from "proto/web_pb";
import { linkTo } from "../common/links";
import type { PageProps } from "../common/page_props";
import { ServiceError } from "../common/service";
import { messageOf } from "../common/tasks";
import { Layout } from "../grid/layout";
import type { Game } from "../play/game";
import { type DrawnPuzzle, openGame } from "../play/open_game";
import type { OpenDocument } from "../store/document";
import type { Seat } from "./seats";

export interface RoomState {
  view?: RoomViewJson;
  /** By this browser's clock. */
  startTime?: number;
  opened?: DrawnPuzzle & { game: OpenDocument<Game> };
  trouble?: string;
}

const VISIT_EVERY_MS = 1000;
const LONGEST_VISIT_MS = 8000;

/** Keeps a player in touch with a room. Each visit tells all, so one that is lost does no harm. */
export class RoomLink {
  private state: RoomState = {};
  private entries?: string;
  private wantsStart = false;
  private hasNews = false;
  private wake = (): void => {};

  constructor(
    private readonly page: PageProps,
    private readonly seat: Seat,
  ) {}

  readonly start = (): void => {
    this.wantsStart = true;
    this.hurry();
  };

  readonly report = (entries: string): void => {
    this.entries = entries;
    this.hurry();
  };

  async keep(onChange: (state: RoomState) => void, signal: AbortSignal): Promise<void> {
    for (let isOver = false; !isOver && !signal.aborted; ) {
      this.hasNews = false;
      try {
        await this.visit(AbortSignal.timeout(LONGEST_VISIT_MS));
      } catch (error) {
        isOver = error instanceof ServiceError && [400, 404].includes(error.status);
        const offline =
          "The connection is lost. Play on: your digits go to the room when it is back.";
        this.state = { ...this.state, trouble: isOver ? messageOf(error) : offline };
      }
      onChange(this.state);
      if (!this.hasNews) await this.rest();
    }
  }

  private hurry(): void {
    this.hasNews = true;
    this.wake();
  }

  private rest(): Promise<void> {
    const untilStart = (this.state.startTime ?? 0) - Date.now();
    return new Promise((resolve) => {
      this.wake = resolve;
      setTimeout(resolve, untilStart > 0 ? Math.min(untilStart, VISIT_EVERY_MS) : VISIT_EVERY_MS);
    });
  }

  private async visit(signal: AbortSignal): Promise<void> {
    let { view: last, opened } = this.state;
    const { entries, page, seat } = this;
    const news = entries &&
      entries !== last?.entries && { entries, revision: (last?.revision ?? 0) + 1 };
    const request = { ...seat, start: this.wantsStart, wantsPuzzle: !opened, ...news };
    const view = await page.service.call("rooms/visit", request, signal);
    const startTime =
      view.seconds === undefined ? undefined : Date.now() - 1000 * Number(view.seconds);
    if (view.puzzle) {
      const { board = {} } = await page.service.call("board", { puzzle: view.puzzle }, signal);
      const puzzle = { ...view.puzzle, title: "Race", progress: { entries: view.entries } };
      const drawn = { puzzle, layout: new Layout(board) };
      // When the room has gone, it is a game like any other.
      const address = `${await linkTo(puzzle)}/${seat.room}`;
      opened = { ...drawn, game: await openGame(page.store, seat.room, address, drawn) };
    }
    this.state = { view, opened, startTime };
  }
}
