import type { JSX } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import type { RacerJson, RoomViewJson } from "proto/web_pb";
import { CopyField } from "../common/copy_field";
import { type Message, useMessage } from "../common/messages";
import type { PageProps } from "../common/page_props";
import { clockText } from "../play/game";
import { Player } from "../play/player";
import { JoinRoomPage } from "./entry_pages";
import { RoomLink, type RoomState } from "./room_link";
import { rememberSeat, seatIn } from "./seats";

const PLACES = ["first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth"];

const finishOf = (racer?: RacerJson): number => Number(racer?.finishSeconds ?? Infinity);

const ranked = ({ racers = [] }: RoomViewJson): [seat: number, RacerJson][] =>
  [...racers.entries()].sort(([, a], [, b]) => finishOf(a) - finishOf(b) || 0);

function outcomeOf(view: RoomViewJson): Message | undefined {
  const { racers = [], you = 0 } = view;
  const [, winner] = ranked(view)[0] ?? [];
  if (finishOf(winner) === Infinity) return undefined;
  if (finishOf(racers[you]) === Infinity) {
    return {
      text: `${winner?.name} won, in ${clockText(finishOf(winner))}. You can still finish.`,
    };
  }
  const place = PLACES[ranked(view).findIndex(([seat]) => seat === you)];
  const again = { label: "Race again", run: () => location.assign("#/race") };
  return { text: `You finished ${place}.`, tone: "good", actions: [again] };
}

function Standings({ view, hasBegun }: { view: RoomViewJson; hasBegun: boolean }): JSX.Element {
  const { you = 0, emptyCells } = view;
  return (
    <ol class="racers" aria-label="Players">
      {ranked(view).map(([seat, { name, filled = 0, finishSeconds, isAway }]) => (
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

function Room({ link }: { link: RoomLink }): JSX.Element {
  const [{ view, opened, startTime, trouble }, setState] = useState<RoomState>({});
  useEffect(() => {
    const stay = new AbortController();
    void link.keep(setState, stay.signal);
    return () => stay.abort();
  }, [link]);
  useMessage(!!trouble && { text: trouble, tone: "bad" });

  useMessage(view && outcomeOf(view));
  const finish = finishOf(view?.racers?.[view.you ?? 0]);
  const clock = <Clock startTime={startTime ?? 0} finish={finish} />;
  const standings = <Standings view={view ?? {}} hasBegun={opened !== undefined} />;
  if (opened) {
    const race = {
      clock,
      standings,
      hasFinished: finish < Infinity,
      isWrong: !!view?.isWrong,
      onEntries: link.report,
    };
    return <Player {...opened} race={race} />;
  }
  return (
    <div class="sheet narrow">
      <h1>{startTime ? "Get ready" : "Waiting for players"}</h1>
      <div class="card">
        {view && (
          <p>
            The puzzle: <strong>{view.description}</strong>, with {view.emptyCells} cells to fill.
          </p>
        )}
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

export function RoomPage({ room, ...page }: PageProps & { room: string }): JSX.Element {
  const [seat, setSeat] = useState(() => seatIn(room));
  const link = useMemo(() => seat && new RoomLink(page, seat), [seat]);
  const sit = (key: string): void => {
    rememberSeat({ room, key });
    setSeat({ room, key });
  };
  return link ? (
    <Room link={link} />
  ) : (
    <JoinRoomPage service={page.service} room={room} onJoined={sit} />
  );
}
