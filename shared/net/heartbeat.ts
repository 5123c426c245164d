export const CHECK_EVERY_MS = 1000;
/** Checks are counted, and not time: a hidden tab may get one a minute, and its connection is still fine. */
const SILENT_CHECKS_LIMIT = 6;
/** After the device has slept, the connection is probably dead, so it gets only this many checks to answer. */
const CHECKS_AFTER_SLEEP = 2;
const SLEEP_MS = 5000;
const PING_EVERY_CHECKS = 2;
export const PING_EVERY_MS = PING_EVERY_CHECKS * CHECK_EVERY_MS;
const PINGS_KEPT = 5;

interface Pingable {
  ping(onPong: (roundTripMs: number) => void): void;
}

/** Measures one socket's round trip, and finds out when it has died without closing. */
export class Heartbeat {
  private pings: number[];
  private isAwaitingPong = false;
  private awaitingDelivery: (() => void)[] = [];
  private checkCount = 0;
  private silentChecks = 0;
  // Not `performance.now()`, which stands still while some devices sleep.
  private lastCheckMs = Date.now();

  constructor(
    private readonly socket: Pingable,
    firstRoundTripMs: number,
  ) {
    this.pings = [firstRoundTripMs];
  }

  /** The median of the latest pings, so that one stall does not count. */
  get roundTripMs(): number {
    return [...this.pings].sort((a, b) => a - b)[(this.pings.length - 1) >> 1] ?? 0;
  }

  heard(): void {
    this.silentChecks = 0;
  }

  /** Calls back once the server is known to have read all that was sent so far, which a later ping's pong shows. */
  whenDelivered(onDelivered: () => void): void {
    this.awaitingDelivery.push(onDelivered);
  }

  /** Call every `CHECK_EVERY_MS`, or as often as the browser allows. Says whether the connection is still alive. */
  check(): boolean {
    const nowMs = Date.now();
    const hasSlept = nowMs - this.lastCheckMs > SLEEP_MS;
    this.lastCheckMs = nowMs;
    // What arrived during a sleep may not have been read yet, so the first check after one never fails.
    this.silentChecks = hasSlept ? SILENT_CHECKS_LIMIT - CHECKS_AFTER_SLEEP : this.silentChecks + 1;
    if (++this.checkCount % PING_EVERY_CHECKS === 0 || hasSlept) this.ping();
    return this.silentChecks < SILENT_CHECKS_LIMIT;
  }

  /** A pong does not say which ping it answers, so only one is out at a time. */
  private ping(): void {
    if (this.isAwaitingPong) return;
    this.isAwaitingPong = true;
    const delivered = this.awaitingDelivery.splice(0);
    this.socket.ping((roundTripMs) => {
      for (const onDelivered of delivered) onDelivered();
      this.isAwaitingPong = false;
      this.pings = [...this.pings, roundTripMs].slice(-PINGS_KEPT);
    });
  }
}
