import type { JSX } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import type { RacerJson, RoomViewJson } from "proto/web_pb";
import { CopyField } from "../common/copy_field";
import type { Service } from "../common/service";
import { store, useStored } from "../common/storage";
import { Warning } from "../common/tasks";
import { Player } from "../play/player";
import { clockText } from "../play/timer";
import { JoinRoomPage } from "./entry_pages";
import { RoomLink, type RoomState } from "./room_link";

const PLACES = ["first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth"];

const finishOf = (racer?: RacerJson): number => Number(racer?.finishSeconds ?? Infinity);

function Standings({ view, hasBegun }: { view: RoomViewJson; hasBegun: boolean }): JSX.Element {
  const { racers = [], you = 0, emptyCells } = view;
  const ranked = [...racers.entries()].sort(([, a], [, b]) => finishOf(a) - finishOf(b) || 0);
  const place = ranked.findIndex(([seat]) => seat === you);
  return (
    <div class="stack">
      <div role="status">
        {finishOf(racers[you]) < Infinity && (
          <p class="notice good">
            You finished {PLACES[place]}. <a href="#/race">Race again</a>
          </p>
        )}
        {view.isWrong && <p class="notice">The grid is full, but a digit is wrong.</p>}
      </div>
      <ol class="racers" aria-label="Players">
        {ranked.map(([seat, { name, filled = 0, finishSeconds, isAway }]) => (
          <li key={seat}>
            <span>
              <bdi>{name}</bdi>
              <span class="quiet">{seat === you ? " (you)" : isAway && " (away)"}</span>
            </span>
            {hasBegun && <progress max={emptyCells} value={filled} aria-label={name} />}
            {hasBegun && (
              <strong>
                {finishSeconds ? clockText(Number(finishSeconds)) : `${filled}/${emptyCells}`}
              </strong>
            )}
          </li>
        ))}
      </ol>
    </div>
  );
}

function Clock({ startTime, finish }: { startTime: number; finish: number }): JSX.Element {
  const [now, setNow] = useState(Date.now);
  useEffect(() => {
    const ticks = setInterval(() => setNow(Date.now()), 200);
    return () => clearInterval(ticks);
  }, []);
  const seconds = Math.min(finish, (now - startTime) / 1000);
  return (
    <span class="timer" role="timer">
      {seconds < 0 ? Math.ceil(-seconds) : clockText(seconds)}
    </span>
  );
}

function Room({ link, room }: { link: RoomLink; room: string }): JSX.Element {
  const [{ view, game, startTime, trouble }, setState] = useState<RoomState>({});
  useEffect(() => {
    store("race", room);
    const stay = new AbortController();
    void link.keep(setState, stay.signal);
    return () => stay.abort();
  }, [link, room]);
  const clock = (
    <Clock startTime={startTime ?? 0} finish={finishOf(view?.racers?.[view.you ?? 0])} />
  );
  const standings = (
    <>
      <Warning>{trouble}</Warning>
      {view && <Standings view={view} hasBegun={game !== undefined} />}
    </>
  );
  if (game) {
    return <Player {...game} gameKey={room} race={{ clock, standings, onEntries: link.report }} />;
  }
  return (
    <div class="sheet narrow">
      <h1>{startTime ? "Get ready" : "Waiting for players"}</h1>
      <div class="card">
        {startTime && <p class="countdown">{clock}</p>}
        {view && !startTime && (
          <CopyField label="Send this link to the others" text={location.href} />
        )}
        {standings}
        {view && !startTime && (
          <button type="button" class="primary" onClick={link.start}>
            Start the race
          </button>
        )}
      </div>
    </div>
  );
}

export function RoomPage({ service, room }: { service: Service; room: string }): JSX.Element {
  const { value: key, update } = useStored(`room.${room}`, "");
  const link = useMemo(() => new RoomLink(service, { room, key }), [service, room, key]);
  if (key) return <Room link={link} room={room} />;
  return <JoinRoomPage service={service} room={room} onJoined={(given) => update(() => given)} />;
}
