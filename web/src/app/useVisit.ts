/** This tab's stay in a room: starting it, keeping it through reloads and sleep, and ending it. */
import { useEffect, useState } from "preact/hooks";
import { addressed, pathTo, showPath } from "../device/address";
import { browserId, keepSeat, markLeft, newToken } from "../device/device";
import { tab } from "../device/tab";
import type { Config } from "../net/config";
import { type Hello, Link } from "../net/connection";
import { PROTOCOL } from "../protocol.generated";

type Without<T, K extends string> = T extends unknown ? Omit<T, K> : never;
export type Knock = Without<Hello, "protocol" | "token"> & { token?: string };

export function useVisit(config: Config) {
  const [link, setLink] = useState(() => {
    const first = firstKnock();
    return first && open(config, first);
  });
  const [, redraw] = useState(0);

  useEffect(() => {
    if (!link) return;
    link.onChange = () => {
      // Before drawing, or the home page would offer to rejoin a seat that is gone.
      if (hasLostSeat(link)) markLeft(link.hello.token);
      redraw((draws) => draws + 1);
    };
    link.onChange();
    const wake = () => document.hidden || link.wake();
    const events = ["visibilitychange", "online", "offline", "pageshow"];
    for (const event of events) window.addEventListener(event, wake);
    return () => {
      for (const event of events) window.removeEventListener(event, wake);
      link.close();
    };
  }, [link]);

  useRemembered(link);

  return {
    link,
    knock: (knock: Knock) => setLink(open(config, knock)),
    goHome() {
      tab.update({ seat: null });
      showPath("/");
      setLink(undefined);
      redraw((draws) => draws + 1);
    },
  };
}

function firstKnock(): Knock | undefined {
  const { room, tv } = addressed();
  const { seat } = tab.read();
  const onTheWayIn = seat?.knocking && room === null;
  if (seat && (onTheWayIn || (seat.tv === tv && (room === seat.room || room === "")))) {
    const { room, token, tv } = seat;
    // A TV that was off for long may have lost its place, and simply takes another.
    return tv ? { action: "join", room, token, name: null } : { action: "resume", room, token };
  }
  return room && tv ? { action: "join", room, name: null } : undefined;
}

function open(config: Config, { token: given, ...knock }: Knock): Link {
  const token = given ?? (knock.action === "create" ? tab.read().making : null) ?? newToken();
  // Kept before it is sent, so that a reload on the way in still finds the seat.
  if (knock.action === "create") tab.update({ making: token });
  else {
    const tv = knock.action === "join" && knock.name === null;
    tab.update({ seat: { room: knock.room, token, tv, knocking: true } });
  }
  return new Link(config.ws, { ...knock, protocol: PROTOCOL, token, browser: browserId() });
}

function useRemembered(link: Link | undefined): void {
  const room = link?.view?.room;
  const me = room?.seats.find((seat) => seat.id === link?.view?.you.seat);
  const lost = !!link && hasLostSeat(link);

  useEffect(() => {
    if (!link || !room || !me || lost) return;
    const seat = { room: room.code, token: link.hello.token };
    tab.update({ seat: { ...seat, tv: me.kind === "tv" }, making: null });
    if (me.kind === "person") keepSeat({ ...seat, name: me.name, left: false });
    showPath(pathTo(room.code_hidden ? "" : room.code, me.kind === "tv"));
  }, [link, room?.code_hidden, room?.stage, me?.name]);

  useEffect(() => {
    if (lost) tab.update({ seat: null, making: null });
  }, [link, lost]);
}

const hasLostSeat = ({ shutOut }: Link) =>
  !!shutOut && shutOut.code !== "seat-in-use" && shutOut.code !== "old-protocol";
