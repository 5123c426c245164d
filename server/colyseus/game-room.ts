import { setTimeout as delay } from 'node:timers/promises';
import { type Client, CloseCode, Room, ServerError } from '@colyseus/core';
import { Encoder } from '@colyseus/schema';
import type { Logger } from 'pino';
import { allRules } from '../../shared/games/registry.ts';
import type { KeptRequest } from '../../shared/protocol/kept-requests.ts';
import { Channel, type Emote, type EmoteMessage, type JoinOptions } from '../../shared/protocol/messages.ts';
import { CLOSED_WITH_PROBLEM, type Problem } from '../../shared/protocol/problems.ts';
import type { Member, RoomState } from '../../shared/protocol/room-state.ts';
import { TICKS_PER_SECOND } from '../../shared/protocol/timing.ts';
import { answerKeptRequest, type KeptAnswer } from '../../shared/room/kept/requests.ts';
import type { StoredRoom } from '../../shared/room/kept/store.ts';
import { personOf } from '../../shared/room/person.ts';
import { readCommand, readJoinOptions } from '../../shared/room/requests.ts';
import { RoomLogic } from '../../shared/room/room-logic.ts';
import type { Membership } from '../../shared/room/roster.ts';
import type { RoomServices } from '../../shared/room/services.ts';
import { Connection, frameKindOf, PAYLOAD_OFFSET } from './connection.ts';
import type { Directory } from './directory.ts';
import { type FrameHandler, interceptFrames, stopRoomTimers } from './internals.ts';
import { type Tickable, Ticker } from './ticker.ts';

export interface GameRoomServices extends RoomServices {
  readonly log: Logger;
  readonly codes: Pick<Directory, 'claim' | 'release'>;
}

export const RESERVATION_SECONDS = 5;
/** How long a forced stop keeps the sockets open, so that players learn that their match was saved. */
const SAVE_WAIT_MS = 1000;

// A room has two such buffers. The largest state, 32 members in a match at its busiest, must fit in one.
Encoder.BUFFER_SIZE = 64 * 1024;

export function createGameRoom(services: GameRoomServices): new () => GameRoom {
  const ticker = new Ticker((milliseconds) => services.metrics.ticked(milliseconds));
  return class extends GameRoom {
    constructor() {
      super(services, ticker);
    }
  };
}

/** Owns a room's sockets. The `RoomLogic` has the rules. */
export class GameRoom extends Room<{ state: RoomState }> implements Tickable {
  // `maxClients` stays unlimited. It counts unused reservations, and could stop a disconnected member from returning.
  override autoDispose = false;
  override seatReservationTimeout = RESERVATION_SECONDS;
  /** Called once the room has closed and its matches are saved. Colyseus's `dispose` event comes before the saves. */
  onClosed: (() => void) | undefined;
  private readonly logic: RoomLogic;
  private readonly connections = new Map<Client, Connection>();
  private readonly passToColyseus: FrameHandler;
  private socketCount = 0;
  private ticksSinceCheck = 0;
  private isClosed = false;
  private hasCode = false;

  /** Runs before a room is made or a seat reserved. */
  static override async onAuth(_token: string, options: unknown): Promise<unknown> {
    const read = readJoinOptions(options);
    if (typeof read === 'string') throw new ServerError(read === 'outdated' ? 409 : 400, read);
    return true;
  }

  constructor(
    private readonly services: GameRoomServices,
    private readonly ticker: Ticker,
  ) {
    super();
    this.logic = new RoomLogic(allRules, services, {
      emote: (member, emote) => this.relayEmote(member, emote),
      kick: (member) => this.closeConnection(this.connectionOf(member), 'kicked'),
    });
    this.passToColyseus = interceptFrames(this, (client, frame) => this.onFrame(client, frame));
  }

  override async onCreate(): Promise<void> {
    stopRoomTimers(this);
    this.state = this.logic.state;
    await this.setPrivate();
    this.roomId = await this.services.codes.claim();
    this.hasCode = true;
    this.logic.kept.code = this.roomId;
    this.ticker.add(this);
  }

  override onJoin(client: Client, options: unknown): void {
    this.connections.set(client, new Connection(client, options, ++this.socketCount));
  }

  override onLeave(client: Client, code?: number): void {
    const connection = this.connections.get(client);
    this.connections.delete(client);
    if (!connection?.member || this.isClosed) return;
    if (code === CloseCode.CONSENTED) this.logic.leave(connection.member);
    else this.logic.hold(connection.member);
  }

  override async onDispose(): Promise<void> {
    this.isClosed = true;
    this.ticker.remove(this);
    try {
      this.logic.close();
      await this.logic.sequencer.saved;
      if (this.hasCode) await this.services.codes.release(this.roomId);
    } finally {
      this.onClosed?.();
    }
  }

  override onUncaughtException(error: Error, methodName: string): void {
    // Colyseus reports a failed creation to the creator, and discards the room itself.
    if (methodName !== 'onCreate') this.crash(error.cause ?? error);
  }

  /** Tells the players, lets a running match finish, and closes. */
  override onBeforeShutdown(): void {
    this.state.closing = true;
  }

  /** Ends a running match this instant, saves it, and closes. */
  stopNow(): void {
    this.state.closing = true;
    const { sequencer } = this.logic;
    this.guard(() => sequencer.abort());
    this.ticker.remove(this);
    void Promise.race([sequencer.saved, delay(SAVE_WAIT_MS, undefined, { ref: false })]).then(() => {
      this.guard(() => this.broadcastPatch());
      this.close('serverStopping');
    });
  }

  /** Whether this person is or was in the room. Another process may call it. */
  membershipOf(options: JoinOptions): Membership {
    return this.logic.roster.membershipOf(personOf(options));
  }

  /** The kept room that this is an evening of, or an empty string. Another process may call it. */
  keptId(): string {
    return this.isClosed ? '' : this.logic.kept.storedId;
  }

  /** Another process may call it. */
  askKept(options: JoinOptions, request: KeptRequest): Promise<KeptAnswer> {
    return answerKeptRequest(this.logic, personOf(options), request);
  }

  /** Call before anybody has entered. */
  openKept(stored: StoredRoom): void {
    this.logic.kept.open(stored);
  }

  get ticksSincePlay(): number {
    return this.logic.ticksSincePlay;
  }

  /** Closes, so that a full server can open another room. */
  evict(): void {
    this.guard(() => this.logic.sequencer.abort());
    this.close('roomDisplaced');
  }

  advance(ticks: number): void {
    for (let step = 0; step < ticks; step++) this.logic.tick();
    this.ticksSinceCheck += ticks;
    if (this.ticksSinceCheck >= TICKS_PER_SECOND) this.checkConnections();
  }

  publish(): void {
    const { logic } = this;
    this.broadcastPatch();
    const reason = logic.reasonToClose;
    if (!reason) return;
    logic.sequencer.abort();
    this.close(reason);
  }

  crash(error: unknown): void {
    this.services.log.error({ err: error, game: this.state.match?.gameId }, 'A room failed and was closed');
    this.close('roomCrashed');
  }

  private onFrame(client: Client, frame: Buffer): void {
    const connection = this.connections.get(client);
    if (!connection) return;
    try {
      const problem = connection.allowMessage() ? this.handleFrame(connection, frame) : 'tooManyRequests';
      if (!problem) return;
      this.services.metrics.refused(problem);
      if (connection.member) this.logic.leave(connection.member);
      this.closeConnection(connection, problem);
    } catch (error) {
      this.crash(error);
    }
  }

  private handleFrame(connection: Connection, frame: Buffer): Problem | undefined {
    const { member, client } = connection;
    const kind = frameKindOf(frame);
    if (!member) return kind === 'enter' ? this.enter(connection, frame) : 'badRequest';
    if (kind === 'input') {
      const packet = frame.subarray(PAYLOAD_OFFSET);
      return this.logic.receiveInputs(member, packet, this.ticker.owedTicks) ? undefined : 'badRequest';
    }
    if (kind === 'command') {
      const command = readCommand(frame.toString('utf8', PAYLOAD_OFFSET));
      if (!command) return 'badRequest';
      if (connection.allowCommand()) this.logic.command(member, command);
      return undefined;
    }
    if (kind !== 'ping' && kind !== 'leave') return 'badRequest';
    if (kind === 'leave') connection.terminateSoon();
    this.passToColyseus(client, frame);
    return undefined;
  }

  /**
   * A member moves to a new socket only when its client answers the handshake, and never to an older socket. So an
   * abandoned attempt that arrives late cannot replace the one that succeeded.
   */
  private enter(connection: Connection, frame: Buffer): Problem | undefined {
    const options = readJoinOptions(connection.joinOptions);
    if (typeof options === 'string') return options;
    const previous = this.connectionOf(this.logic.roster.findPerson(personOf(options))?.member);
    if (previous && previous.order > connection.order) return 'openedElsewhere';
    const member = this.logic.enter(options, connection.client.sessionId);
    if (typeof member === 'string') return member;
    this.closeConnection(previous, 'openedElsewhere');
    connection.member = member;
    // Send pending changes first, so that the next patch follows on from the full state that the new client gets.
    this.broadcastPatch();
    this.passToColyseus(connection.client, frame);
    return undefined;
  }

  private checkConnections(): void {
    this.ticksSinceCheck -= TICKS_PER_SECOND;
    for (const connection of this.connections.values()) {
      const fault = connection.check();
      if (fault === 'notReading') this.services.metrics.refused(fault);
      if (fault) connection.socket.terminate();
    }
  }

  private relayEmote(member: Member, emote: Emote): void {
    if (!this.connectionOf(member)?.allowEmote(this.logic.nowTick)) return;
    this.broadcast(Channel.emote, { memberId: member.id, emote } satisfies EmoteMessage);
  }

  private connectionOf(member: Member | undefined): Connection | undefined {
    return member && [...this.connections.values()].find((connection) => connection.member === member);
  }

  /** Closes a socket with a reason. The caller updates the `RoomLogic`. */
  private closeConnection(connection: Connection | undefined, problem: Problem): void {
    if (!connection) return;
    this.connections.delete(connection.client);
    // Closed first, so that the reason is ours whatever Colyseus does next.
    connection.socket.close(CLOSED_WITH_PROBLEM, problem);
    connection.terminateSoon();
    this.kickClient(connection.client.sessionId, CLOSED_WITH_PROBLEM, problem);
  }

  private guard(action: () => void): void {
    try {
      if (!this.isClosed) action();
    } catch (error) {
      this.crash(error);
    }
  }

  private close(problem: Problem): void {
    if (this.isClosed) return;
    this.isClosed = true;
    this.ticker.remove(this);
    for (const connection of this.connections.values()) this.closeConnection(connection, problem);
    void this.disconnect();
  }
}
