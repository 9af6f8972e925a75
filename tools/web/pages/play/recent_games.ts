import { load, store } from "../common/storage";
import type { Game } from "./game";

export interface RecentGame {
  key: string;
  link: string;
  name: string;
  level: string;
}

/** The latest first. */
export const recentGames = (): RecentGame[] => load("games", []);

/** Puts a game first. Of the others, only those that are begun and not finished are kept. */
export function rememberGame(latest: RecentGame): void {
  const kept = [latest];
  for (const other of recentGames().filter(({ key }) => key !== latest.key)) {
    const game = load<Game | undefined>(`game.${other.key}`, undefined);
    if (game && !game.isSolved) kept.push(other);
  }
  store("games", kept);
}
