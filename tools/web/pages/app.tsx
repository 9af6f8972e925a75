// The script of the pages that `nonet serve` gives. What follows "#/" in the address names one.

import { type JSX, render } from "preact";
import { useEffect, useErrorBoundary, useMemo, useState } from "preact/hooks";
import { Warning, WithMessages } from "./common/messages";
import type { PageProps } from "./common/page_props";
import { Service } from "./common/service";
import { messageOf } from "./common/tasks";
import { useToken } from "./common/token_dialog";
import { CheckLinkPage, CheckPage } from "./desk/check_page";
import { DeskPage } from "./desk/desk_page";
import { SetPage } from "./desk/set_page";
import { migrate } from "./migration";
import { NewGamePage } from "./play/new_game_page";
import { LatestGamePage, PlayPage } from "./play/play_page";
import { OpenRoomPage } from "./race/entry_pages";
import { RoomPage } from "./race/room_page";
import { SavedPage } from "./saved_page";
import { Store } from "./store/store";
import { LatestBookPage, StudioPage } from "./studio/studio_page";

const TABS = {
  play: "Play",
  new: "New",
  set: "Set",
  check: "Check",
  book: "Book",
  race: "Race",
  saved: "Saved",
};

function Page({ path: [name, id, more], ...page }: PageProps & { path: string[] }): JSX.Element {
  const [error] = useErrorBoundary();
  if (error)
    return <Warning>{`This page failed: ${messageOf(error)} Reload it to go on.`}</Warning>;
  switch (name) {
    case "new":
      return <NewGamePage {...page} />;
    case "set":
      return id ? <DeskPage {...page} id={id} /> : <SetPage {...page} />;
    case "check":
      return id ? <CheckLinkPage {...page} code={id} /> : <CheckPage {...page} />;
    case "book":
      return id ? <StudioPage {...page} id={id} /> : <LatestBookPage {...page} />;
    case "race":
      return id ? <RoomPage {...page} room={id} /> : <OpenRoomPage service={page.service} />;
    case "saved":
      return <SavedPage store={page.store} />;
    default:
      return id ? <PlayPage {...page} code={id} gameKey={more} /> : <LatestGamePage {...page} />;
  }
}

function App({ store }: { store: Store }): JSX.Element {
  const [tokens, tokenDialog] = useToken();
  const service = useMemo(() => new Service(tokens), [tokens]);
  const [hash, setHash] = useState(location.hash);
  const path = hash.split("/").slice(1);
  const [name = "play"] = path;
  useEffect(() => {
    addEventListener("hashchange", () => {
      setHash(location.hash);
      scrollTo(0, 0);
    });
    setHash(location.hash);
  }, []);
  useEffect(() => {
    document.title = `${TABS[name as keyof typeof TABS] ?? TABS.play} · Nonet`;
  }, [name]);
  return (
    <WithMessages>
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
        <Page key={hash} service={service} store={store} path={path} />
      </main>
      {tokenDialog}
    </WithMessages>
  );
}

const store = new Store();
void migrate(store).finally(() =>
  render(<App store={store} />, document.getElementById("app") as HTMLElement),
);
