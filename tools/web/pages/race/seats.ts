// The rooms that this browser is in, the latest first.

import { load, save } from "../common/preferences";

export interface Seat {
  room: string;
  /** The player's secret. */
  key: string;
}

const MOST_SEATS = 20;

const seats = (): Seat[] => load("seats", []);

export const seatIn = (room: string): Seat | undefined =>
  seats().find((seat) => seat.room === room);
export const lastRoom = (): string | undefined => seats()[0]?.room;
export const rememberSeat = (seat: Seat): void =>
  save("seats", [seat, ...seats()].slice(0, MOST_SEATS));
