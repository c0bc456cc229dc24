/** This tab's stay in a room: starting it, keeping it through reloads and sleep, and ending it. */

import { useEffect, useState } from "preact/hooks";
import { addressed, pathTo, showPath } from "../device/address";
import { browserId, device, keepSeat, markLeft, randomId } from "../device/device";
import { tab } from "../device/tab";
import type { Config } from "../net/config";
import { Connection, type WayIn } from "../net/connection";
import { PROTOCOL } from "../protocol.generated";
import { useRedraw } from "../ui/useRedraw";
import { useFollowed } from "./useFollowed";

export function useVisit(config: Config) {
  const [connection, setConnection] = useState(() => {
    const first = firstWayIn();
    return first && open(config, first);
  });
  const redraw = useRedraw();

  // Before drawing, or the home page would offer to rejoin a seat that is gone.
  useFollowed(connection, (it) => hasLostSeat(it) && markLeft(it.secret));
  useRemembered(connection);

  return {
    connection,
    enter: (way: WayIn) => setConnection(open(config, way)),
    goHome() {
      tab.update({ seat: null });
      showPath("/");
      setConnection(undefined);
      redraw();
    },
  };
}

function firstWayIn(): WayIn | undefined {
  const { room, tv } = addressed();
  const { seat } = tab.read();
  const onTheWayIn = seat?.knocking && room === null;
  if (seat && (onTheWayIn || (seat.tv === tv && (room === seat.room || room === "")))) {
    const { room, token: secret, tv } = seat;
    // A TV that was off for long may have lost its place, and simply takes another.
    return tv ? { action: "join", room, secret, name: null } : { action: "resume", room, secret };
  }
  return room && tv ? { action: "join", room, name: null } : undefined;
}

function open(config: Config, { secret: given, ...way }: WayIn): Connection {
  const secret = given ?? (way.action === "create" ? tab.read().making : null) ?? randomId();
  // Kept before it is sent, so that a reload on the way in still finds the seat.
  if (way.action === "create") tab.update({ making: secret });
  else {
    const tv = way.action === "join" && way.name === null;
    tab.update({ seat: { room: way.room, token: secret, tv, knocking: true } });
  }
  return new Connection(config.ws, {
    ...way,
    protocol: PROTOCOL,
    token: secret,
    browser: browserId(),
  });
}

function useRemembered(connection: Connection | undefined): void {
  const view = connection?.view;
  const room = view?.room;
  const seats = view?.type === "view" ? view.room.seats : [];
  const me = view?.type === "show" ? view.you : seats.find((seat) => seat.id === view?.you.seat);
  const tv = !!me && "kind" in me && me.kind === "tv";
  const lost = !!connection && hasLostSeat(connection);

  useEffect(() => {
    if (!connection || !room || !me || lost) return;
    const seat = { room: room.code, token: connection.secret };
    tab.update({ seat: { ...seat, tv }, making: null });
    // The name that they will type again, if they come back by the link.
    const name = (room.made_up_names && device.read().name) || me.name;
    if (!tv) keepSeat({ ...seat, name, left: false });
    showPath(pathTo(room.code_hidden ? "" : room.code, tv));
  }, [connection, room?.code_hidden, room?.stage, me?.name]);

  useEffect(() => {
    if (lost) tab.update({ seat: null, making: null });
  }, [connection, lost]);
}

const hasLostSeat = ({ shutOut }: Connection) =>
  !!shutOut && shutOut.code !== "seat-in-use" && shutOut.code !== "old-protocol";
