import { setTimeout as delay } from 'node:timers/promises';
import { type Client, CloseCode, Room, ServerError } from '@colyseus/core';
import { Encoder } from '@colyseus/schema';
import type { Logger } from 'pino';
import { allRules } from '../../shared/games/registry.ts';
import { Channel, type Emote, type EmoteMessage, type JoinOptions } from '../../shared/protocol/messages.ts';
import { CLOSED_WITH_PROBLEM, type Problem } from '../../shared/protocol/problems.ts';
import type { Member, RoomState } from '../../shared/protocol/room-state.ts';
import { TICKS_PER_SECOND } from '../../shared/protocol/timing.ts';
import { personOf } from '../../shared/room/person.ts';
import { readCommand, readJoinOptions } from '../../shared/room/requests.ts';
import { RoomLogic } from '../../shared/room/room-logic.ts';
import type { KnownPerson } from '../../shared/room/roster.ts';
import type { RoomServices } from '../../shared/room/services.ts';
import { Connection, kindOf, PAYLOAD_OFFSET } from './connection.ts';
import type { Directory } from './directory.ts';
import { Ticker, type Ticking } from './ticker.ts';

export interface GameRoomServices extends RoomServices {
  readonly log: Logger;
  readonly codes: Pick<Directory, 'claim' | 'release'>;
}

export const RESERVATION_SECONDS = 5;
/** How long a hard stop keeps the players, to tell them that their match was saved. */
const RECEIPT_WAIT_MS = 1000;
const LONGEST_TIMER_MS = 2 ** 31 - 1;

// A room has two such buffers. The largest state, 32 members in a match at its busiest, must fit in one.
Encoder.BUFFER_SIZE = 64 * 1024;

export function createGameRoom(services: GameRoomServices): new () => GameRoom {
  const ticker = new Ticker((milliseconds) => services.meter.ticked(milliseconds));
  return class extends GameRoom {
    constructor() {
      super(services, ticker);
    }
  };
}

type FrameHandler = (client: Client, frame: Buffer) => void;

/** Owns a room's sockets. The `RoomLogic` has the rules. */
export class GameRoom extends Room<{ state: RoomState }> implements Ticking {
  // Colyseus's own count of clients stays unlimited: it would count unused reservations, and shut held members out.
  override autoDispose = false;
  override seatReservationTimeout = RESERVATION_SECONDS;
  private readonly logic: RoomLogic;
  private readonly connections = new Map<Client, Connection>();
  private readonly passToColyseus: FrameHandler;
  private socketCount = 0;
  private ticksSinceReview = 0;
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
      kick: (member) => this.dismiss(this.connectionOf(member), 'kicked'),
    });
    // Colyseus has no hook that sees a frame before it is decoded, so its private handler is replaced.
    this.passToColyseus = (Reflect.get(this, '_onMessage') as FrameHandler).bind(this);
    Reflect.set(this, '_onMessage', this.onFrame);
  }

  override async onCreate(): Promise<void> {
    // The ticker steps and patches. Without a timestep, switching patches off would start a 60 Hz timer for this room.
    this.setTimestep(() => {}, LONGEST_TIMER_MS);
    this.patchRate = null;
    this.state = this.logic.state;
    await this.setPrivate();
    this.roomId = await this.services.codes.claim();
    this.hasCode = true;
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
    this.logic.close();
    await this.logic.sequencer.saved;
    if (this.hasCode) await this.services.codes.release(this.roomId);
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
    void Promise.race([sequencer.saved, delay(RECEIPT_WAIT_MS, undefined, { ref: false })]).then(() => {
      this.guard(() => this.broadcastPatch());
      this.close('serverStopping');
    });
  }

  /** What the room knows of somebody who asks to enter. Another process may call it, and it changes nothing. */
  recognise(options: JoinOptions): KnownPerson {
    return this.logic.roster.recognise(personOf(options));
  }

  get restTicks(): number {
    return this.logic.restTicks;
  }

  /** Closes, so that a full server can open another room. */
  giveWay(): void {
    this.guard(() => this.logic.sequencer.abort());
    this.close('roomDisplaced');
  }

  advance(ticks: number): void {
    for (let step = 0; step < ticks; step++) this.logic.tick();
    this.ticksSinceReview += ticks;
    if (this.ticksSinceReview >= TICKS_PER_SECOND) this.reviewConnections();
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
      const problem = connection.takeMessage() ? this.takeFrame(connection, frame) : 'tooManyRequests';
      if (!problem) return;
      this.services.meter.refused(problem);
      if (connection.member) this.logic.leave(connection.member);
      this.dismiss(connection, problem);
    } catch (error) {
      this.crash(error);
    }
  }

  private takeFrame(connection: Connection, frame: Buffer): Problem | undefined {
    const { member, client } = connection;
    const kind = kindOf(frame);
    if (!member) return kind === 'enter' ? this.enter(connection, frame) : 'badRequest';
    if (kind === 'input') {
      const packet = frame.subarray(PAYLOAD_OFFSET);
      return this.logic.receiveInputs(member, packet, this.ticker.owedTicks) ? undefined : 'badRequest';
    }
    if (kind === 'command') {
      const command = readCommand(frame.toString('utf8', PAYLOAD_OFFSET));
      if (!command) return 'badRequest';
      if (connection.takeCommand()) this.logic.command(member, command);
      return undefined;
    }
    if (kind !== 'ping' && kind !== 'leave') return 'badRequest';
    if (kind === 'leave') connection.cutSoon();
    this.passToColyseus(client, frame);
    return undefined;
  }

  /**
   * A place changes hands only when the client answers the handshake, and only to a newer socket. So an attempt that
   * was given up, and arrives after all, cannot push out the one that worked.
   */
  private enter(connection: Connection, frame: Buffer): Problem | undefined {
    const options = readJoinOptions(connection.joinOptions);
    if (typeof options === 'string') return options;
    const previous = this.connectionOf(this.logic.roster.findPerson(personOf(options))?.member);
    if (previous && previous.order > connection.order) return 'openedElsewhere';
    const member = this.logic.enter(options, connection.client.sessionId);
    if (typeof member === 'string') return member;
    this.dismiss(previous, 'openedElsewhere');
    connection.member = member;
    // With nothing left unsent, the next patch starts exactly from the full state that the newcomer now gets.
    this.broadcastPatch();
    this.passToColyseus(connection.client, frame);
    return undefined;
  }

  private reviewConnections(): void {
    this.ticksSinceReview -= TICKS_PER_SECOND;
    for (const connection of this.connections.values()) {
      const fault = connection.review();
      if (fault === 'notReading') this.services.meter.refused(fault);
      if (fault) connection.socket.terminate();
    }
  }

  private relayEmote(member: Member, emote: Emote): void {
    if (!this.connectionOf(member)?.takeEmote(this.logic.nowTick)) return;
    this.broadcast(Channel.emote, { memberId: member.id, emote } satisfies EmoteMessage);
  }

  private connectionOf(member: Member | undefined): Connection | undefined {
    return member && [...this.connections.values()].find((connection) => connection.member === member);
  }

  /** Closes a socket for good. The lobby is not told. */
  private dismiss(connection: Connection | undefined, problem: Problem): void {
    if (!connection) return;
    this.connections.delete(connection.client);
    // Closed first, so that the reason is ours whatever Colyseus does next.
    connection.socket.close(CLOSED_WITH_PROBLEM, problem);
    connection.cutSoon();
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
    for (const connection of this.connections.values()) this.dismiss(connection, problem);
    void this.disconnect();
  }
}
