// The two ways into a room.

import type { ComponentChildren, JSX } from "preact";
import type { RoomViewJson } from "proto/web_pb";
import { submitting, TextField } from "../common/fields";
import { OrderFields, USUAL_ORDER } from "../common/order_fields";
import { usePreference } from "../common/preferences";
import type { Service } from "../common/service";
import { useTask } from "../common/tasks";
import { lastRoom, rememberSeat } from "./seats";

interface EntryProps {
  title: string;
  action: string;
  enter(name: string, signal: AbortSignal): Promise<RoomViewJson>;
  onEntered(view: RoomViewJson): void;
  children?: ComponentChildren;
}

function Entry({ title, action, enter, onEntered, children }: EntryProps): JSX.Element {
  const [name, setName] = usePreference("name", "");
  const task = useTask("Entering the room", async ({ signal }) =>
    onEntered(await enter(name.trim(), signal)),
  );
  return (
    <div class="sheet narrow">
      <h1>{title}</h1>
      <form class="card" onSubmit={submitting(task.start)}>
        <p>Up to eight players get one puzzle at one moment. Each sees how far the others are.</p>
        <TextField label="Your name" value={name} onChange={setName} />
        {children}
        <button type="submit" class="primary" aria-disabled={task.isBusy}>
          {action}
        </button>
      </form>
    </div>
  );
}

export function OpenRoomPage({ service }: { service: Service }): JSX.Element {
  const [order, setOrder] = usePreference("order", USUAL_ORDER);
  const last = lastRoom();
  return (
    <Entry
      title="Race"
      action="Open a room"
      enter={(name, signal) => service.call("rooms/open", { name, options: order }, signal)}
      onEntered={({ room = "", key = "" }) => {
        rememberSeat({ room, key });
        location.hash = `#/race/${room}`;
      }}
    >
      <div class="fields">
        <OrderFields order={order} onChange={setOrder} />
      </div>
      {last && <a href={`#/race/${last}`}>Back to your last room</a>}
    </Entry>
  );
}

interface JoinProps {
  service: Service;
  room: string;
  onJoined(key: string): void;
}

export function JoinRoomPage({ service, room, onJoined }: JoinProps): JSX.Element {
  return (
    <Entry
      title="Join the race"
      action="Join"
      enter={(name, signal) => service.call("rooms/join", { room, name }, signal)}
      onEntered={({ key = "" }) => onJoined(key)}
    />
  );
}
