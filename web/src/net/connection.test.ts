import { afterEach, beforeEach, describe, expect, it, vi } from "vitest";
import { PROTOCOL, type Refused, type RoomView, type View } from "../protocol.generated";
import { Connection, type Hello } from "./connection";

const SERVER_TIME = 1_700_000_000_000;
const DEVICE = { protocol: PROTOCOL, token: "a-token" };
const JOIN: Hello = { ...DEVICE, action: "join", room: "BCDFG", name: "Ana" };
const RESUME = { ...DEVICE, action: "resume", room: "BCDFG" };
const SYNC = { action: "sync", room: "BCDFG" };
const NUDGE = { action: "nudge", room: "BCDFG" };

let sockets: FakeSocket[];

class FakeSocket {
  static OPEN = 1;
  readyState = 0;
  onopen?: () => void;
  onclose?: () => void;
  onmessage?: (event: { data: string }) => void;
  private sent: object[] = [];

  constructor() {
    sockets.push(this);
  }
  send(text: string) {
    this.sent.push(JSON.parse(text));
  }
  close() {
    this.readyState = 3;
    this.onclose?.();
  }
  accept() {
    this.readyState = FakeSocket.OPEN;
    this.onopen?.();
  }
  /** What the phone has sent since the last look. */
  take() {
    return this.sent.splice(0);
  }
}

const socket = () => sockets.at(-1) as FakeSocket;
const wait = (ms: number) => vi.advanceTimersByTime(ms);
const reply = (frame: object) => socket().onmessage?.({ data: JSON.stringify(frame) });
const refuse = (code: Refused["code"], seq: number | null = null) =>
  reply({ type: "refused", code, limit: null, seq });
const next = (seq: number, step = 7) => ({
  action: "move",
  room: "BCDFG",
  seq,
  step,
  move: { kind: "next" },
});

function view(room: Partial<RoomView> = {}, last_seq = 0): View {
  const seats = ["p1", "p2"].map((id) => ({ id, kind: "person", online: true }));
  const now = SERVER_TIME + performance.now();
  return {
    type: "view",
    room: { code: "BCDFG", version: 1, step: 7, now, deadline: null, seats, ...room },
    you: { seat: "p2", last_seq },
  } as View;
}

function connecting(hello = JOIN) {
  const connection = new Connection("ws://site.test/ws", hello);
  socket().accept();
  return connection;
}

function seated(first = view()) {
  const connection = connecting();
  reply(first);
  socket().take();
  return connection;
}

const tapNext = (connection: Connection) =>
  connection.move({ kind: "next" }, connection.view as View);

function reconnect() {
  vi.advanceTimersToNextTimer();
  socket().accept();
}

beforeEach(() => {
  sockets = [];
  vi.useFakeTimers();
  vi.stubGlobal("WebSocket", FakeSocket);
  vi.spyOn(Math, "random").mockReturnValue(1);
});

afterEach(() => {
  vi.useRealTimers();
  vi.restoreAllMocks();
});

describe("getting in", () => {
  it("says the same hello until it is answered", () => {
    const connection = connecting();
    wait(2000);
    expect(socket().take()).toEqual([JOIN, JOIN]);
    reply(view());
    wait(10_000);
    expect(socket().take()).toEqual([]);
    expect(connection.live).toBe(true);
  });

  it("stops for good when it is refused", () => {
    const connection = connecting();
    refuse("name-taken");
    connection.wake();
    wait(60_000);
    expect(connection.shutOut?.code).toBe("name-taken");
    expect(sockets.map((one) => one.readyState)).toEqual([3]);
  });

  it("asks for a seat once, so that a refused claim is not made again", () => {
    const connection = connecting({ ...DEVICE, action: "claim", room: "BCDFG", name: "Ana" });
    socket().take();
    reply({ type: "awaiting-approval", claim: 7 });
    wait(5000);
    expect(connection.claim).toBe(7);
    expect(socket().take()).toEqual([RESUME]);
  });

  it("finds out why it lost its seat, and can take it back", () => {
    const connection = seated();
    refuse("not-in-room");
    expect(socket().take()).toEqual([RESUME]);
    refuse("seat-in-use");
    expect(connection.shutOut?.code).toBe("seat-in-use");
    connection.takeOver();
    socket().accept();
    expect([connection.shutOut, socket().take()]).toEqual([undefined, [RESUME]]);
  });

  it("is not fooled by a view that was overtaken by the loss of its seat", () => {
    const connection = seated();
    refuse("not-in-room");
    reply(view({ version: 2 }));
    refuse("seat-in-use");
    expect(connection.shutOut?.code).toBe("seat-in-use");
  });

  it("is not shut out by a late refusal of the record", () => {
    const connection = seated();
    connection.recordPart(view().room.code, view().room.step, 0);
    refuse("not-in-room");
    refuse("too-late");
    expect(connection.shutOut).toBeUndefined();
  });
});

describe("moves", () => {
  it("go one at a time, numbered on from the seat's last", async () => {
    const connection = seated(view({}, 40));
    const first = tapNext(connection);
    tapNext(connection);
    reply(view({ version: 2 }, 40));
    expect(socket().take()).toEqual([next(41)]);
    expect(connection.pending).toHaveLength(2);
    reply(view({ version: 3, step: 8 }, 41));
    expect(await first).toBeNull();
    expect(socket().take()).toEqual([next(42, 7)]);
  });

  it("are resent once, and then on a new socket within five seconds", () => {
    const connection = seated();
    const old = socket();
    tapNext(connection);
    wait(4250);
    expect(old.take()).toEqual([next(1), next(1)]);
    expect([sockets.length, connection.live]).toEqual([2, false]);
    socket().accept();
    reply(view());
    expect(socket().take()).toEqual([RESUME, next(1)]);
  });

  it("are not resent if they turn out to have landed", async () => {
    const connection = seated();
    const moved = tapNext(connection);
    socket().close();
    reconnect();
    reply(view({ version: 2 }, 1));
    expect(await moved).toBeNull();
    expect(socket().take()).toEqual([RESUME]);
  });

  it("end with their own refusal, and its number is not used again", async () => {
    const connection = seated(view({}, 4));
    const moved = tapNext(connection);
    refuse("not-now", 4);
    refuse("too-late", 5);
    expect((await moved)?.code).toBe("too-late");
    tapNext(connection);
    expect(socket().take()).toEqual([next(5), next(6)]);
  });

  it.each([
    { message: "Internal server error", connectionId: "c=", requestId: "r=" },
    { type: "refused", code: "try-again", seq: 1 },
    { type: "refused", code: "too-fast", seq: 1 },
  ])("are resent on the same socket after %o", (frame) => {
    const connection = seated();
    tapNext(connection);
    for (let round = 0; round < 3; round++) {
      reply(frame);
      wait(2000);
    }
    expect(socket().take()).toEqual(Array(4).fill(next(1)));
    expect([sockets.length, connection.pending.length]).toEqual([1, 1]);
  });

  it("count a lost seat as the answer to leaving", async () => {
    const connection = seated();
    const left = connection.move({ kind: "leave" }, view());
    refuse("not-in-room");
    expect(await left).toBeNull();
  });
});

describe("views", () => {
  it("that were overtaken are dropped", () => {
    const connection = seated(view({ version: 5 }));
    reply(view({ version: 4 }));
    expect(connection.view?.room.version).toBe(5);
  });

  it("set the clock, which neither the device's date nor a slow view disturbs", () => {
    const connection = seated();
    const slow = view();
    wait(3000);
    vi.setSystemTime(0);
    reply(slow);
    expect(connection.now()).toBe(slow.room.now + 3000);
  });

  it("set the clock afresh on a new socket, since the server's may have been put back", () => {
    const connection = seated();
    socket().close();
    reconnect();
    reply(view({ now: 1000 }));
    expect(connection.now()).toBe(1000);
  });
});

describe("the record", () => {
  it("waits for the part that it asked for", async () => {
    const asked = seated().recordPart(view().room.code, view().room.step, 2);
    reply({ type: "record", part: 1 });
    reply({ type: "record", part: 2 });
    expect(await asked).toMatchObject({ part: 2 });
  });

  it("can be refused without losing the seat", async () => {
    const connection = seated();
    const asked = connection.recordPart(view().room.code, view().room.step, 0);
    refuse("too-late");
    expect(await asked).toMatchObject({ code: "too-late" });
    expect(connection.live).toBe(true);
  });
});

describe("a socket that closes", () => {
  function nextWait() {
    const before = performance.now();
    socket().close();
    vi.advanceTimersToNextTimer();
    return performance.now() - before;
  }

  it("is dialled again after longer and longer, until a view shows that all is well", () => {
    const connection = seated();
    expect(Array.from({ length: 7 }, nextWait)).toEqual([250, 500, 1000, 2000, 4000, 5000, 5000]);
    expect(connection.struggling).toBe(true);
    socket().accept();
    reply(view());
    expect(nextWait()).toBe(250);
  });

  it("is given up if it hangs while connecting", () => {
    new Connection("ws://site.test/ws", JOIN);
    wait(4250);
    expect(sockets.map((one) => one.readyState)).toEqual([3, 0]);
  });

  it("stays closed once the player has gone home", () => {
    seated().close();
    expect(vi.getTimerCount()).toBe(0);
  });
});

describe("waking", () => {
  it("asks once for the view, and keeps a socket that answers", () => {
    const connection = seated();
    connection.wake();
    connection.wake();
    reply(view());
    wait(10_000);
    expect([sockets.length, socket().take()]).toEqual([1, [SYNC]]);
  });

  it("replaces a silent socket within five seconds", () => {
    seated().wake();
    wait(5000);
    expect(sockets).toHaveLength(2);
  });

  it("cuts a backoff short", () => {
    const connection = seated();
    socket().close();
    connection.wake();
    expect(sockets).toHaveLength(2);
  });
});

describe("an idle phone", () => {
  it("sends a heartbeat after 45 seconds of silence", () => {
    seated();
    wait(44_999);
    expect(socket().take()).toEqual([]);
    wait(1);
    expect(socket().take()).toEqual([SYNC]);
  });

  it("nudges after a deadline, in its turn", () => {
    seated(view({ deadline: SERVER_TIME + performance.now() + 30_000 }));
    wait(30_399);
    expect(socket().take()).toEqual([]);
    wait(1);
    expect(socket().take()).toEqual([NUDGE]);
  });

  it("does not nudge if another screen got there first", () => {
    seated(view({ deadline: SERVER_TIME + performance.now() + 30_000 }));
    wait(30_300);
    reply(view({ version: 2 }));
    wait(10_000);
    expect(socket().take()).toEqual([]);
  });

  it("nudges for a deadline that is further off than a heartbeat", () => {
    const deadline = SERVER_TIME + performance.now() + 60_000;
    seated(view({ deadline }));
    wait(45_000);
    reply(view({ deadline }));
    wait(15_400);
    expect(socket().take()).toEqual([SYNC, NUDGE]);
  });
});

it("a move that the gateway turns away is resent soon, and later each time", () => {
  vi.spyOn(Math, "random").mockReturnValue(1);
  tapNext(seated());
  socket().take();
  for (const delay of [250, 500, 1000]) {
    reply({ message: "Internal server error" });
    wait(delay - 1);
    expect(socket().take()).toEqual([]);
    wait(1);
    expect(socket().take()).toEqual([next(1)]);
  }
});

it("a hidden tab does not reconnect until it is woken", () => {
  const connection = seated();
  vi.stubGlobal("document", { hidden: true });
  socket().close();
  wait(60_000);
  expect(sockets).toHaveLength(1);
  vi.stubGlobal("document", { hidden: false });
  connection.wake();
  expect(sockets).toHaveLength(2);
});

describe("a member of the audience", () => {
  const show = (room: Partial<RoomView> = {}, last_seq = 0) =>
    ({ ...view(room), type: "show", you: { member: 4, last_seq } }) as unknown as View;

  it("says which member it is, and resumes as any seat would", () => {
    const connection = seated(show());
    tapNext(connection);
    expect(socket().take()).toEqual([{ ...next(1), member: 4 }]);
    refuse("not-in-room");
    expect(socket().take()).toEqual([RESUME]);
  });

  it("never nudges, but asks a little after a deadline that brought no news", () => {
    seated(show({ deadline: SERVER_TIME + performance.now() + 10_000 }));
    wait(11_999);
    expect(socket().take()).toEqual([]);
    wait(4001);
    expect(socket().take()[0]).toEqual({ ...SYNC, member: 4 });
  });

  it("asks where the table is when a move comes too late", () => {
    tapNext(seated(show()));
    socket().take();
    refuse("too-late", 1);
    expect(socket().take()).toEqual([{ ...SYNC, member: 4 }]);
  });

  it("does not let a view that was read before its move undo it", () => {
    const connection = seated(show({}, 1));
    reply(show({}, 0));
    expect(connection.view?.you.last_seq).toBe(1);
    expect(socket().take()).toEqual([]);
    reply(show({ version: 2 }, 0));
    expect(connection.view?.room.version).toBe(2);
    expect(socket().take()).toEqual([{ ...SYNC, member: 4 }]);
  });

  it("keeps the seat that it is given, whatever was still on its way", () => {
    const connection = seated(show());
    refuse("not-in-room");
    reply(view({ version: 2 }));
    reply(show({ version: 3 }));
    expect(connection.view?.type).toBe("view");
  });
});
