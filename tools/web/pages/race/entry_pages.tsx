// The two ways into a room.

import type { ComponentChildren, JSX } from "preact";
import type { RoomViewJson } from "proto/web_pb";
import { TextField } from "../common/fields";
import { OrderFields, USUAL_ORDER } from "../common/order_fields";
import type { Service } from "../common/service";
import { load, store, useStored } from "../common/storage";
import { Failure, useTask } from "../common/tasks";

interface EntryProps {
  title: string;
  action: string;
  enter(name: string, signal: AbortSignal): Promise<RoomViewJson>;
  onEntered(view: RoomViewJson): void;
  children?: ComponentChildren;
}

function Entry({ title, action, enter, onEntered, children }: EntryProps): JSX.Element {
  const name = useStored("name", "");
  const task = useTask();
  const submit = (event: Event): void => {
    event.preventDefault();
    if (task.isBusy) return;
    task.run(async (signal) => onEntered(await enter(name.value.trim(), signal)));
  };
  return (
    <div class="sheet narrow">
      <h1>{title}</h1>
      <form class="card" onSubmit={submit}>
        <p>Up to eight players get one puzzle at one moment. Each sees how far the others are.</p>
        <TextField
          label="Your name"
          value={name.value}
          onChange={(next) => name.update(() => next)}
        />
        {children}
        <button type="submit" class="primary" aria-disabled={task.isBusy}>
          {action}
        </button>
        <Failure of={task} />
      </form>
    </div>
  );
}

export function OpenRoomPage({ service }: { service: Service }): JSX.Element {
  const order = useStored("order", USUAL_ORDER);
  const lastRoom = load("race", "");
  return (
    <Entry
      title="Race"
      action="Open a room"
      enter={(name, signal) => service.call("rooms/open", { name, options: order.value }, signal)}
      onEntered={({ room, key }) => {
        store(`room.${room}`, key);
        location.hash = `#/race/${room}`;
      }}
    >
      <div class="fields">
        <OrderFields order={order.value} onChange={(next) => order.update(() => next)} />
      </div>
      {lastRoom && <a href={`#/race/${lastRoom}`}>Back to your last room</a>}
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
