import { findRules } from '../games/registry.ts';
import {
  Channel,
  type Command,
  type CouchRefusal,
  type EmoteMessage,
  type InputChannel,
} from '../protocol/messages.ts';
import { cleanName } from '../protocol/names.ts';
import { CLOSED_WITH_PROBLEM, isProblem, type Problem } from '../protocol/problems.ts';
import { couchOf, type Member, type RoomState } from '../protocol/room-state.ts';
import { RETURN_LIMIT_MS } from '../protocol/timing.ts';
import { filterFrames } from './colyseus/internals.ts';
import { onRoomChange } from './colyseus/room-changes.ts';
import { connect, leaveAndClose, ProblemError, type RoomSocket, type SessionOptions } from './colyseus/room-socket.ts';
import { CHECK_EVERY_MS, Heartbeat } from './heartbeat.ts';
import { emptyPredictionStats, type InputSender, MatchClient, type PredictionStats } from './match-client.ts';
import { Outbox } from './outbox.ts';

export { type Identity, ProblemError, type SessionOptions } from './colyseus/room-socket.ts';

export interface SessionListener {
  /** After every patch, and every change of status. */
  onChange?(): void;
  onEmote?(message: EmoteMessage): void;
  onCouchRefusal?(refusal: CouchRefusal): void;
  /** A message from the server's owner. */
  onNotice?(text: string): void;
}

/** Short attempts notice soonest that the network is back. Every fourth is long, in case it is only slow. */
const RETRY_TIMEOUTS_MS = [3000, 3000, 3000, 8000];
const FIRST_RETRY_MS = 500;
/** Far shorter than the time for which the server keeps a disconnected member. */
const LONGEST_RETRY_MS = 3000;
/**
 * Attempts are counted, and not time, so that a device that slept through them all still tries on waking. The waits
 * average three quarters of the longest, so these take a fifth longer than `RETURN_LIMIT_MS`.
 */
export const MAX_RETRIES = Math.ceil((1.6 * RETURN_LIMIT_MS) / LONGEST_RETRY_MS);
/** A room that is moving between processes can be missing for a second or two. */
const MAX_MISSES = 4;
export const TEMPORARY_PROBLEMS: readonly Problem[] = [
  'unreachable',
  'socketsBlocked',
  'serverUnavailable',
  'serverStopping',
  'serverFull',
  'tooManyRequests',
];

/** A client's membership of a room. It outlives its sockets: when one dies, it joins again with the same key. */
export class Session implements InputSender {
  status: 'online' | 'reconnecting' | 'closed' = 'online';
  /** Why it closed, unless we left. */
  problem: Problem | undefined;
  /** The connection has been down for longer than the server keeps a disconnected member. */
  isHoldOver = false;
  /** Rises whenever the session or the room changes, except for what happens inside a match. */
  revision = 0;
  readonly outbox = new Outbox();
  match: MatchClient | undefined;
  listener: SessionListener = {};
  readonly predictionStats: PredictionStats = emptyPredictionStats();
  /** WebSocket payload bytes so far. */
  readonly traffic = { down: 0, up: 0 };
  private room: RoomSocket['room'];
  private heartbeat: Heartbeat;
  private lostAtMs = 0;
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
    socket: RoomSocket,
  ) {
    this.room = socket.room;
    this.heartbeat = new Heartbeat(socket.room, socket.roundTripMs);
    this.listen();
    this.watchdog = setInterval(() => this.checkConnection(), CHECK_EVERY_MS);
  }

  get code(): string {
    return this.room.roomId;
  }

  /** While reconnecting, the last state that arrived. */
  get state(): RoomState {
    return this.room.state;
  }

  /** The lead: the member whom this session joined as, or who took over when that one left. */
  get you(): Member | undefined {
    for (const member of this.state.members.values()) {
      if (member.connection === this.room.sessionId && !member.leadId) return member;
    }
    return undefined;
  }

  /** Everybody on this connection, with the lead first. */
  get couch(): Member[] {
    const { you } = this;
    return you ? couchOf(this.state, you) : [];
  }

  get isHost(): boolean {
    return this.couch.some(({ id }) => id === this.state.hostId);
  }

  roundTripMs(): number {
    return this.heartbeat.roundTripMs;
  }

  /** A socket can be dead for seconds before that shows, so the outbox keeps a command until it is known to have arrived. */
  send(command: Command): void {
    // A pasted name could be larger than the largest message.
    const bounded = 'name' in command ? { ...command, name: cleanName(command.name) } : command;
    const forget = this.outbox.keep(bounded, this.state.match?.serial);
    if (this.status !== 'online') {
      if (this.status === 'reconnecting') this.notifyChange();
      return;
    }
    this.heartbeat.whenDelivered(forget);
    this.room.sendBytes(Channel.command, new TextEncoder().encode(JSON.stringify(bounded)));
  }

  sendInputs(channel: InputChannel, packet: Uint8Array): void {
    if (this.status !== 'online' || this.state.phase !== 'match') return;
    this.traffic.up += packet.length + 2;
    this.room.sendBytes(channel, packet);
  }

  /** Leaves the room. The server does not keep the member's seat. */
  leave(): void {
    if (this.status === 'online') leaveAndClose(this.room);
    this.close(undefined);
  }

  private listen(): void {
    const { room, heartbeat } = this;
    filterFrames(room, (byteCount) => {
      heartbeat.heard();
      this.traffic.down += byteCount;
      return true;
    });
    const isCurrent = (): boolean => this.room === room && this.status === 'online';
    this.revision++;
    onRoomChange(room, () => this.revision++);
    room.onStateChange(() => isCurrent() && this.onPatch());
    room.onMessage(Channel.emote, (message: EmoteMessage) => this.listener.onEmote?.(message));
    room.onMessage(Channel.couchRefusal, (refusal: CouchRefusal) => this.listener.onCouchRefusal?.(refusal));
    room.onMessage(Channel.notice, (text: string) => this.listener.onNotice?.(text));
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
      const rules = state && findRules(state.gameId);
      this.match = state && rules && new MatchClient(rules, state, this, this.predictionStats);
    }
    this.match?.onPatch(
      performance.now(),
      this.couch.map(({ seat }) => seat),
    );
    this.listener.onChange?.();
  }

  private checkConnection(): void {
    if (this.status === 'online' && !this.heartbeat.check()) void this.reconnect();
    if (this.status !== 'reconnecting' || this.isHoldOver) return;
    this.isHoldOver = Date.now() - this.lostAtMs >= this.state.holdSeconds * 1000;
    if (this.isHoldOver) this.notifyChange();
  }

  private notifyChange(): void {
    this.revision++;
    this.listener.onChange?.();
  }

  private async reconnect(): Promise<void> {
    this.status = 'reconnecting';
    this.lostAtMs = Date.now();
    this.room.connection.close();
    this.notifyChange();
    const { you } = this;
    const lead = you && { screen: you.role === 'screen', player: you.player };
    const options = { ...this.options, identity: { ...this.options.identity, ...lead, resume: true } };
    let misses = 0;
    for (let retry = 0; this.status === 'reconnecting'; retry++) {
      const timeoutMs = RETRY_TIMEOUTS_MS[retry % RETRY_TIMEOUTS_MS.length] as number;
      const nextTry = sleep(retryDelayMs(retry));
      const outcome = await connect(options, this.code, timeoutMs).catch((error: ProblemError) => error);
      if (!(outcome instanceof ProblemError)) return this.resume(outcome);
      const { problem } = outcome;
      const isMissing = problem === 'roomNotFound';
      const mayPass = isMissing ? ++misses <= MAX_MISSES : TEMPORARY_PROBLEMS.includes(problem);
      if (mayPass && retry < MAX_RETRIES) await nextTry;
      // The code was right a moment ago, so "not found" would mislead.
      else this.close(isMissing ? 'roomLost' : problem);
    }
  }

  private resume({ room, roundTripMs }: RoomSocket): void {
    if (this.status === 'closed') {
      leaveAndClose(room);
      return;
    }
    this.room = room;
    this.heartbeat = new Heartbeat(room, roundTripMs);
    this.status = 'online';
    this.isHoldOver = false;
    for (const command of this.outbox.take(this.state.match?.serial)) this.send(command);
    this.listen();
  }

  private close(problem: Problem | undefined): void {
    if (this.status === 'closed') return;
    this.status = 'closed';
    this.problem = problem;
    clearInterval(this.watchdog);
    this.notifyChange();
  }
}

/** The waits grow, and are partly random, so that the players of a server that restarts do not all come at once. */
export function retryDelayMs(retry: number): number {
  return Math.min(FIRST_RETRY_MS * 1.5 ** retry, LONGEST_RETRY_MS) * (0.5 + Math.random() / 2);
}

function sleep(ms: number): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve, ms));
}
