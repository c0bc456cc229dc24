/** The client's half of the protocol: one request at a time, resent until it is answered. */
import {
  type AskForSeat,
  type Create,
  type GetRecord,
  type Join,
  type MakeMove,
  type Move,
  PROTOCOL,
  type RecordPart,
  type Refused,
  type Reply,
  type Resume,
  type View,
} from "../protocol.generated";
import { backoff, ReconnectingSocket } from "./socket";

export type Hello = Create | Join | Resume | AskForSeat;
type Without<T, K extends string> = T extends unknown ? Omit<T, K> : never;
/** What a player chooses of a hello. With no secret, it is for a new seat. */
export type WayIn = Without<Hello, "protocol" | "token"> & { secret?: string };
type Answer = Refused | RecordPart | null;
type Timer = ReturnType<typeof setTimeout>;

const RESEND_MS = 2000;
const HEARTBEAT_MS = 45_000;
const NUDGE_STAGGER_MS = 200;
const ABOUT_THE_RECORD: Refused["code"][] = ["too-late", "not-now"];

export class Connection {
  view?: View;
  /** Whether this socket has been given the seat. */
  live = false;
  /** The id of the claim that is waiting for approval. */
  claim?: number;
  shutOut?: Refused;
  onChange = () => {};

  private readonly socket: ReconnectingSocket;
  private queue: { request: MakeMove | GetRecord; settle(answer: Answer): void }[] = [];
  private probe?: "sync" | "nudge";
  private seq = 0;
  private unanswered = 0;
  private turnedAway = 0;
  private clockOffset = -Infinity;
  private resendTimer?: Timer;
  private idleTimer?: Timer;

  constructor(
    address: string,
    public hello: Hello,
  ) {
    this.socket = new ReconnectingSocket(address, {
      opened: () => this.send(),
      heard: (text) => this.hear(JSON.parse(text)),
      dropped: () => this.unseat(),
    });
    this.socket.connect();
  }

  /** What proves that the seat is this device's. The wire calls it `token`. */
  get secret(): string {
    return this.hello.token;
  }

  /** Moves that have been tapped and not yet answered, oldest first. */
  get pending(): MakeMove[] {
    return this.queue.flatMap(({ request }) => (request.action === "move" ? [request] : []));
  }

  get struggling(): boolean {
    return this.socket.failures > 1;
  }

  /** The server's time. The device's own clock may be anything. */
  now(): number {
    return performance.now() + this.clockOffset;
  }

  /** Resolves with the refusal, or with null once the move is saved. */
  move(move: Move, { room, you }: View): Promise<Refused | null> {
    // A refused move's number is not used again: a stray copy of it could still arrive.
    this.seq = Math.max(this.seq, this.view?.you.last_seq ?? 0, you.last_seq) + 1;
    const request = { room: room.code, seq: this.seq, step: room.step, move };
    return this.ask({ action: "move", ...request }) as Promise<Refused | null>;
  }

  recordPart(room: string, step: number, part: number): Promise<Answer> {
    return this.ask({ action: "record", room, step, part });
  }

  /** A sleeping phone's socket dies without a word, so it has to be asked. */
  wake(): void {
    if (this.shutOut) return;
    if (this.socket.open) this.check("sync");
    else this.socket.connect();
  }

  takeOver(): void {
    // The other tab has played on, so the last view must not be shown or tapped.
    this.shutOut = this.view = undefined;
    this.socket.connect();
    this.onChange();
  }

  close(): void {
    this.socket.close();
    this.queue = [];
    this.unseat();
  }

  private ask(request: MakeMove | GetRecord): Promise<Answer> {
    return new Promise((settle) => {
      if (this.queue.push({ request, settle }) === 1 && this.live) this.send();
      this.onChange();
    });
  }

  private check(probe: "sync" | "nudge"): void {
    const busy = this.resendTimer !== undefined;
    this.probe = probe;
    if (!busy) this.send();
  }

  private send(): void {
    this.stopResending();
    const probe = this.probe && { action: this.probe, room: this.view?.room.code };
    const message = this.live ? (this.queue[0]?.request ?? probe) : this.hello;
    if (!message || !this.socket.open) return;
    this.socket.send(message);
    const patience = RESEND_MS * (1 + Math.min(this.socket.failures, 3));
    const again = () => (++this.unanswered < 2 ? this.send() : this.socket.reconnect());
    this.resendTimer = setTimeout(again, patience);
  }

  private resendSoon(): void {
    this.stopResending();
    this.resendTimer = setTimeout(() => this.send(), backoff(this.turnedAway++));
  }

  private hear(reply: Reply): void {
    this.unanswered = 0;
    const request = this.queue[0]?.request;
    // The gateway's own frames have no type, and leave the outcome unknown.
    if (!reply.type) this.resendSoon();
    else if (reply.type === "view") this.see(reply);
    else if (reply.type === "refused") this.refused(reply);
    else if (reply.type === "awaiting-approval") this.waitForApproval(reply.claim);
    else if (reply.type === "record" && request?.action === "record") {
      if (request.part === reply.part) this.answer(reply);
    }
    this.onChange();
  }

  private see(view: View): void {
    const wasLive = this.live;
    this.live = true;
    this.claim = undefined;
    this.socket.failures = 0;
    this.probe = undefined;
    this.resumeFromNowOn(view.room.code);
    // The quickest view on this socket gives the truest offset.
    const offset = view.room.now - performance.now();
    this.clockOffset = wasLive ? Math.max(this.clockOffset, offset) : offset;
    if (!this.view || view.room.version >= this.view.room.version) this.view = view;
    const request = this.queue[0]?.request;
    if (request?.action === "move" && this.view.you.last_seq >= request.seq) this.answer(null);
    else if (!wasLive || !request) this.sendAfresh();
    this.whenIdle(this.view);
  }

  private refused(refusal: Refused): void {
    const request = this.queue[0]?.request;
    if (refusal.code === "try-again" || refusal.code === "too-fast") this.resendSoon();
    else if (refusal.code === "not-in-room") {
      if (request?.action === "move" && request.move.kind === "leave") this.answer(null);
      this.unseat();
      this.send();
    } else if (refusal.seq === null && !ABOUT_THE_RECORD.includes(refusal.code)) {
      // Even if live: a view sent before the seat was lost can arrive after the news of it.
      this.shutOut = refusal;
      this.close();
    } else if (request && refusal.seq === (request.action === "move" ? request.seq : null)) {
      this.answer(refusal);
    }
  }

  private waitForApproval(claim: number): void {
    this.claim = claim;
    this.socket.failures = 0;
    if (this.hello.action === "claim") this.resumeFromNowOn(this.hello.room);
    this.stopResending();
    clearTimeout(this.idleTimer);
    this.idleTimer = setTimeout(() => this.send(), HEARTBEAT_MS / 9);
  }

  private whenIdle({ room, you }: View): void {
    // Screens take turns, so that as a rule only the first one nudges.
    const online = room.seats.filter((seat) => seat.online && seat.kind !== "practice");
    const stagger = NUDGE_STAGGER_MS * (1 + online.findIndex((seat) => seat.id === you.seat));
    const due = room.deadline === null ? Infinity : Math.max(0, room.deadline - this.now());
    const probe = due < HEARTBEAT_MS ? "nudge" : "sync";
    clearTimeout(this.idleTimer);
    this.idleTimer = setTimeout(() => this.check(probe), Math.min(due + stagger, HEARTBEAT_MS));
  }

  private answer(answer: Answer): void {
    this.queue.shift()?.settle(answer);
    this.sendAfresh();
  }

  private sendAfresh(): void {
    this.turnedAway = 0;
    this.send();
  }

  private resumeFromNowOn(room: string): void {
    const { token, browser } = this.hello;
    this.hello = { action: "resume", protocol: PROTOCOL, token, browser, room };
  }

  private unseat(): void {
    this.live = false;
    this.unanswered = 0;
    this.stopResending();
    clearTimeout(this.idleTimer);
    this.onChange();
  }

  private stopResending(): void {
    clearTimeout(this.resendTimer);
    this.resendTimer = undefined;
  }
}
