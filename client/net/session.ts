import { Client, type Room } from '@colyseus/sdk';
import { compatibility } from '../../shared/modes/compatibility.ts';
import { findMode } from '../../shared/modes/registry.ts';
import {
  Channel,
  type Command,
  type EmoteMessage,
  type JoinOptions,
  ROOM_NAME,
} from '../../shared/protocol/messages.ts';
import { CLOSED_WITH_PROBLEM, isProblem, type Problem } from '../../shared/protocol/problems.ts';
import { type Member, NOT_SEATED, RoomState } from '../../shared/protocol/room-state.ts';
import { emptyFidelity, type Fidelity, MatchClient, type Uplink } from './match-client.ts';

export type Identity = Omit<JoinOptions, 'compatibility'>;

export interface SessionOptions {
  /** The page's own address, sub-path included. */
  readonly url: string;
  readonly identity: Identity;
  /** Sent with each HTTP request, as a load test's token is. */
  readonly headers?: Record<string, string>;
}

export interface SessionListener {
  /** After every patch, and every change of status. */
  onChange?(): void;
  onEmote?(message: EmoteMessage): void;
}

export class ProblemError extends Error {
  constructor(
    readonly problem: Problem,
    options?: ErrorOptions,
  ) {
    super(problem, options);
  }
}

type GameConnection = Room<unknown, RoomState>;

const PING_EVERY_MS = 2000;
/** A link that has carried nothing for this long is dead, whatever the socket says. */
const SILENCE_LIMIT_MS = 6000;
const CONNECT_TIMEOUT_MS = 8000;
const RETRY_EVERY_MS = 1000;
const GIVE_UP_AFTER_MS = 180_000;
const PINGS_KEPT = 5;

/** A place in a room. It outlives its sockets: when one dies, it joins again with the same key. */
export class Session implements Uplink {
  status: 'online' | 'reconnecting' | 'closed' = 'online';
  /** Why it closed, unless we left. */
  problem: Problem | undefined;
  match: MatchClient | undefined;
  listener: SessionListener = {};
  readonly fidelity: Fidelity = emptyFidelity();
  /** WebSocket payload bytes so far. */
  readonly traffic = { down: 0, up: 0 };
  private room: GameConnection;
  private pings: number[] = [];
  private lastHeardMs = 0;
  private readonly watchdog: ReturnType<typeof setInterval>;

  /** Rejects with a `ProblemError`, as `join` does. */
  static async create(options: SessionOptions): Promise<Session> {
    return new Session(options, await connect(options));
  }

  static async join(options: SessionOptions, code: string): Promise<Session> {
    return new Session(options, await connect(options, code));
  }

  private constructor(
    private readonly options: SessionOptions,
    link: Link,
  ) {
    this.room = link.room;
    this.adopt(link);
    this.watchdog = setInterval(() => this.checkLink(), PING_EVERY_MS);
  }

  get code(): string {
    return this.room.roomId;
  }

  /** While reconnecting, the last state that arrived. */
  get state(): RoomState {
    return this.room.state;
  }

  get you(): Member | undefined {
    for (const member of this.state.members.values()) if (member.connection === this.room.sessionId) return member;
    return undefined;
  }

  get isHost(): boolean {
    return this.you?.id === this.state.hostId;
  }

  /** The median of the latest pings, so that one stall does not count. */
  roundTripMs(): number {
    return this.pings.toSorted((a, b) => a - b)[(this.pings.length - 1) >> 1] ?? 0;
  }

  send(command: Command): void {
    if (this.status === 'online') this.room.send(Channel.command, command);
  }

  sendInputs(packet: Uint8Array): void {
    if (this.status !== 'online' || this.state.phase !== 'match') return;
    this.traffic.up += packet.length + 2;
    this.room.sendBytes(Channel.input, packet);
  }

  /** Gives the place up for good. */
  leave(): void {
    if (this.status === 'online') void this.room.leave();
    this.close(undefined);
  }

  private adopt({ room, roundTripMs }: Link): void {
    this.room = room;
    this.status = 'online';
    this.pings = [roundTripMs];
    this.lastHeardMs = performance.now();

    const { events } = room.connection;
    const deliver = events.onmessage;
    events.onmessage = (event: MessageEvent<ArrayBuffer>): void => {
      this.lastHeardMs = performance.now();
      this.traffic.down += event.data.byteLength;
      deliver?.(event);
    };
    const isCurrent = (): boolean => this.room === room && this.status === 'online';
    room.onStateChange(() => isCurrent() && this.onPatch());
    room.onMessage(Channel.emote, (message: EmoteMessage) => this.listener.onEmote?.(message));
    room.onLeave((code, reason) => {
      if (!isCurrent()) return;
      if (code === CLOSED_WITH_PROBLEM && isProblem(reason)) this.close(reason);
      else void this.reconnect();
    });
    this.onPatch();
  }

  private onPatch(): void {
    const state = this.state.match;
    if (state !== this.match?.state) {
      const mode = state && findMode(state.mode);
      this.match = state && mode && new MatchClient(mode, state, this, this.fidelity);
    }
    this.match?.onPatch(performance.now(), this.you?.seat ?? NOT_SEATED);
    this.listener.onChange?.();
  }

  private checkLink(): void {
    if (this.status !== 'online') return;
    const nowMs = performance.now();
    if (nowMs - this.lastHeardMs > SILENCE_LIMIT_MS) {
      void this.reconnect();
      return;
    }
    this.room.ping(() => {
      this.pings = [...this.pings, performance.now() - nowMs].slice(-PINGS_KEPT);
    });
  }

  private async reconnect(): Promise<void> {
    this.status = 'reconnecting';
    this.room.connection.close();
    this.listener.onChange?.();
    const options = { ...this.options, identity: { ...this.options.identity, resume: true } };
    for (let waitedMs = 0; this.status === 'reconnecting'; waitedMs += RETRY_EVERY_MS) {
      try {
        const link = await connect(options, this.code);
        if (this.status === 'reconnecting') this.adopt(link);
        else void link.room.leave();
      } catch (error) {
        const { problem } = error as ProblemError;
        const mayPass = problem === 'unreachable' || problem === 'serverUnavailable' || problem === 'tooManyRequests';
        if (!mayPass || waitedMs >= GIVE_UP_AFTER_MS) this.close(problem === 'roomNotFound' ? 'roomLost' : problem);
        else await new Promise((resolve) => setTimeout(resolve, RETRY_EVERY_MS));
      }
    }
  }

  private close(problem: Problem | undefined): void {
    if (this.status === 'closed') return;
    this.status = 'closed';
    this.problem = problem;
    clearInterval(this.watchdog);
    this.listener.onChange?.();
  }
}

interface Link {
  readonly room: GameConnection;
  readonly roundTripMs: number;
}

/** Resolves once the first state has arrived and the round trip is known. Without a code it creates a room. */
function connect({ url, identity, headers }: SessionOptions, code?: string): Promise<Link> {
  const client = new Client(url.replace(/\/$/, ''), { headers });
  const options: JoinOptions = { ...identity, compatibility };
  const joining: Promise<GameConnection> = code
    ? client.joinById(code, options, RoomState)
    : client.create(ROOM_NAME, options, RoomState);

  return new Promise((resolve, reject) => {
    let isLate = false;
    const fail = (cause?: unknown): void => {
      const reason = cause instanceof Error ? cause.message : cause;
      clearTimeout(timer);
      isLate = true;
      reject(new ProblemError(isProblem(reason) ? reason : 'unreachable', { cause }));
    };
    const timer = setTimeout(fail, CONNECT_TIMEOUT_MS);
    joining.then((room) => {
      room.reconnection.enabled = false;
      room.onLeave((_code, reason) => fail(reason));
      // The server answers in order, so the state is here before the pong.
      const sentMs = performance.now();
      queueMicrotask(() =>
        room.ping(() => {
          clearTimeout(timer);
          if (isLate) room.connection.close();
          else resolve({ room, roundTripMs: performance.now() - sentMs });
        }),
      );
    }, fail);
  });
}
