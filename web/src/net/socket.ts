/** A socket that comes back: after a close, and when its owner gives it up for dead. */

const FIRST_RETRY_MS = 250;
const LONGEST_RETRY_MS = 5000;

export interface LineEvents {
  opened(): void;
  heard(text: string): void;
  dropped(): void;
}

/** Grows with each failure, and is random so that phones do not all come back together. */
export const backoff = (failures: number) =>
  Math.min(FIRST_RETRY_MS * 2 ** failures, LONGEST_RETRY_MS) * (0.5 + Math.random() / 2);

export class Line {
  /** Attempts since the line was last known to be good. */
  failures = 0;
  private socket?: WebSocket;
  private timer?: ReturnType<typeof setTimeout>;

  constructor(
    private readonly address: string,
    private readonly events: LineEvents,
  ) {}

  get open(): boolean {
    return this.socket?.readyState === WebSocket.OPEN;
  }

  dial(): void {
    this.hangUp();
    const socket = new WebSocket(this.address);
    this.socket = socket;
    socket.onopen = () => {
      clearTimeout(this.timer);
      this.events.opened();
    };
    socket.onmessage = (event) => this.events.heard(event.data);
    socket.onclose = () => this.redial();
    // On a network that has gone, connecting can hang for minutes.
    this.timer = setTimeout(() => this.redial(), 4000 + 2000 * Math.min(this.failures, 5));
  }

  redial(): void {
    this.hangUp();
    // A hidden tab waits to be woken, or it could take the seat from the tab in use.
    const again = () => globalThis.document?.hidden || this.dial();
    this.timer = setTimeout(again, backoff(this.failures++));
    this.events.dropped();
  }

  send(message: object): void {
    if (this.open) this.socket?.send(JSON.stringify(message));
  }

  hangUp(): void {
    clearTimeout(this.timer);
    if (!this.socket) return;
    this.socket.onopen = this.socket.onmessage = this.socket.onclose = null;
    this.socket.close();
    this.socket = undefined;
  }
}
