/** The client's half of the protocol: one request at a time, resent until it is answered. */
import {
  type AskForSeat,
  type Create,
  type GetMembers,
  type GetRecord,
  type Join,
  type MakeMove,
  type MembersPart,
  type Move,
  PROTOCOL,
  type RecordPart,
  type Refused,
  type Reply,
  type Resume,
  type Showing,
  type View,
} from "../protocol.generated";
import { backoff, ReconnectingSocket } from "./socket";

export type Hello = Create | Join | Resume | AskForSeat;
type Without<T, K extends string> = T extends unknown ? Omit<T, K> : never;
/** What a player chooses of a hello. With no secret, it is for a new seat. */
export type WayIn = Without<Hello, "protocol" | "token"> & { secret?: string };
type Request = MakeMove | GetRecord | GetMembers;
type Answer = Refused | RecordPart | MembersPart | null;
type Timer = ReturnType<typeof setTimeout>;

const RESEND_MS = 2000;
const HEARTBEAT_MS = 45_000;
const NUDGE_STAGGER_MS = 200;
const MEMBERS_WAIT_MS = 2000;
const ABOUT_A_PART: Refused["code"][] = ["too-late", "not-now", "too-many-lookups"];

export class Connection {
  /** The table's view or, in the audience, a member's. */
  view?: View | Showing;
  /** Whether this socket has been given the seat. */
  live = false;
  /** The id of the claim that is waiting for approval. */
  claim?: number;
  shutOut?: Refused;
  onChange = () => {};

  private readonly socket: ReconnectingSocket;
  private queue: { request: Request; settle(answer: Answer): void }[] = [];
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
  move(move: Move, { room, you }: View | Showing): Promise<Refused | null> {
    // A refused move's number is not used again: a stray copy of it could still arrive.
    this.seq = Math.max(this.seq, this.view?.you.last_seq ?? 0, you.last_seq) + 1;
    const request = { room: room.code, seq: this.seq, step: room.step, move };
    return this.ask({ action: "move", ...request, ...this.member }) as Promise<Refused | null>;
  }

  recordPart(room: string, step: number, part: number): Promise<Answer> {
    return this.ask({ action: "record", room, step, part });
  }

  membersPart(room: string, part: number): Promise<Answer> {
    return this.ask({ action: "members", room, part });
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

  private get member(): { member?: number } {
    return this.view?.type === "show" ? { member: this.view.you.member } : {};
  }

  private ask(request: Request): Promise<Answer> {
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
    const probe = this.probe && { action: this.probe, room: this.view?.room.code, ...this.member };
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
    else if (reply.type === "view" || reply.type === "show") this.see(reply);
    else if (reply.type === "refused") this.refused(reply);
    else if (reply.type === "awaiting-approval") this.waitForApproval(reply.claim);
    else if (request?.action === reply.type && request.part === reply.part) this.answer(reply);
    this.onChange();
  }

  private see(view: View | Showing): void {
    const [wasLive, last] = [this.live, this.view];
    // A member who has been given a seat can still get a view that was on its way.
    if (wasLive && last?.type === "view" && view.type === "show") return;
    if (last && last.type !== view.type) this.queue = [];
    this.live = true;
    this.claim = undefined;
    this.socket.failures = 0;
    // A member's plays are kept apart from the room, so a view can be newer in only one of them.
    const lacksMove = view.type === "show" && view.you.last_seq < (last?.you.last_seq ?? 0);
    const newer = view.room.version - (last?.room.version ?? 0);
    this.probe = lacksMove && newer > 0 ? "sync" : undefined;
    this.resumeFromNowOn(view.room.code);
    // The quickest view on this socket gives the truest offset.
    const offset = view.room.now - performance.now();
    this.clockOffset = wasLive ? Math.max(this.clockOffset, offset) : offset;
    this.view = !last || newer > 0 || (newer === 0 && !lacksMove) ? view : last;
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
    } else if (refusal.seq === null && !ABOUT_A_PART.includes(refusal.code)) {
      // Even if live: a view sent before the seat was lost can arrive after the news of it.
      this.shutOut = refusal;
      this.close();
    } else if (request && refusal.seq === (request.action === "move" ? request.seq : null)) {
      // A member may never have been told that the table moved on.
      if (refusal.code === "too-late" && this.view?.type === "show") this.probe = "sync";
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

  private whenIdle(view: View | Showing): void {
    const { deadline } = view.room;
    const due = deadline === null ? Infinity : Math.max(0, deadline - this.now());
    const probe = due < HEARTBEAT_MS && view.type === "view" ? "nudge" : "sync";
    const wait = Math.min(due + stagger(view), HEARTBEAT_MS);
    clearTimeout(this.idleTimer);
    this.idleTimer = setTimeout(() => this.check(probe), wait);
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
    if (this.hello.action === "resume") return;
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

/** Screens take turns, so that as a rule only the first nudges. Members wait to hear from it. */
function stagger({ type, room, you }: View | Showing): number {
  if (type === "show") return MEMBERS_WAIT_MS * (1 + 2 * Math.random());
  const online = room.seats.filter((seat) => seat.online && seat.kind !== "practice");
  return NUDGE_STAGGER_MS * (1 + online.findIndex((seat) => seat.id === you.seat));
}
