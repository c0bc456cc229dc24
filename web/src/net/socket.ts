/** A socket that comes back: after a close, and when its owner gives it up for dead. */

const FIRST_RETRY_MS = 250;
const LONGEST_RETRY_MS = 5000;

export interface SocketEvents {
  opened(): void;
  heard(text: string): void;
  dropped(): void;
}

/** Grows with each failure, and is random so that phones do not all come back together. */
export const backoff = (failures: number) =>
  Math.min(FIRST_RETRY_MS * 2 ** failures, LONGEST_RETRY_MS) * (0.5 + Math.random() / 2);

export class ReconnectingSocket {
  /** Attempts since the socket was last known to be good. */
  failures = 0;
  private socket?: WebSocket;
  private timer?: ReturnType<typeof setTimeout>;

  constructor(
    private readonly address: string,
    private readonly events: SocketEvents,
  ) {}

  get open(): boolean {
    return this.socket?.readyState === WebSocket.OPEN;
  }

  connect(): void {
    this.close();
    const socket = new WebSocket(this.address);
    this.socket = socket;
    socket.onopen = () => {
      clearTimeout(this.timer);
      this.events.opened();
    };
    socket.onmessage = (event) => this.events.heard(event.data);
    socket.onclose = () => this.reconnect();
    // On a network that has gone, connecting can hang for minutes.
    this.timer = setTimeout(() => this.reconnect(), 4000 + 2000 * Math.min(this.failures, 5));
  }

  reconnect(): void {
    this.close();
    // A hidden tab waits to be woken, or it could take the seat from the tab in use.
    const again = () => globalThis.document?.hidden || this.connect();
    this.timer = setTimeout(again, backoff(this.failures++));
    this.events.dropped();
  }

  send(message: object): void {
    if (this.open) this.socket?.send(JSON.stringify(message));
  }

  close(): void {
    clearTimeout(this.timer);
    if (!this.socket) return;
    this.socket.onopen = this.socket.onmessage = this.socket.onclose = null;
    this.socket.close();
    this.socket = undefined;
  }
}
