// The script of the pages that `nonet serve` gives. What follows "#/" in the address names one.

import { type JSX, render } from "preact";
import { useEffect, useErrorBoundary, useMemo, useState } from "preact/hooks";
import { CheckPage } from "./check/check_page";
import { Service } from "./common/service";
import { messageOf, Warning } from "./common/tasks";
import { useToken } from "./common/token_dialog";
import { NewGamePage } from "./play/new_game_page";
import { LatestGamePage, PlayPage } from "./play/play_page";
import { OpenRoomPage } from "./race/entry_pages";
import { RoomPage } from "./race/room_page";
import { StudioPage } from "./studio/studio_page";

const TABS = { play: "Play", new: "New", check: "Check", book: "Book", race: "Race" };

function Page({
  service,
  name,
  rest,
}: {
  service: Service;
  name: string;
  rest: string;
}): JSX.Element {
  const [error] = useErrorBoundary();
  if (error)
    return <Warning>{`This page failed: ${messageOf(error)} Reload it to go on.`}</Warning>;
  if (name === "new") return <NewGamePage service={service} />;
  if (name === "check") return <CheckPage service={service} code={rest} />;
  if (name === "book") return <StudioPage service={service} />;
  if (name === "race") {
    return rest ? <RoomPage service={service} room={rest} /> : <OpenRoomPage service={service} />;
  }
  return rest ? <PlayPage service={service} code={rest} /> : <LatestGamePage service={service} />;
}

function App(): JSX.Element {
  const [tokens, tokenDialog] = useToken();
  const service = useMemo(() => new Service(tokens), [tokens]);
  const [hash, setHash] = useState(location.hash);
  const [, name = "play", rest = ""] = hash.split("/");
  useEffect(() => {
    addEventListener("hashchange", () => setHash(location.hash));
    setHash(location.hash);
  }, []);
  useEffect(() => {
    document.title = `${TABS[name as keyof typeof TABS] ?? TABS.play} · Nonet`;
  }, [name]);
  return (
    <>
      <header class="bar">
        <a class="brand" href="#/play" aria-label="Nonet">
          <img src="icon.svg" alt="" width="24" height="24" />
          <span>Nonet</span>
        </a>
        <nav>
          {Object.entries(TABS).map(([tab, title]) => (
            <a key={tab} href={`#/${tab}`} aria-current={tab === name ? "page" : undefined}>
              {title}
            </a>
          ))}
        </nav>
      </header>
      <main>
        <Page key={hash} service={service} name={name} rest={rest} />
      </main>
      {tokenDialog}
    </>
  );
}

render(<App />, document.getElementById("app") as HTMLElement);
