import { type Client, CloseCode, Room, ServerError } from '@colyseus/core';
import { Encoder } from '@colyseus/schema';
import type { Logger } from 'pino';
import { allRules } from '../../shared/games/registry.ts';
import type { KeptRequest } from '../../shared/protocol/kept-requests.ts';
import {
  type AddPlayer,
  Channel,
  type CouchRefusal,
  type Emote,
  type EmoteMessage,
  type JoinOptions,
} from '../../shared/protocol/messages.ts';
import { CLOSED_WITH_PROBLEM, type Problem } from '../../shared/protocol/problems.ts';
import type { Member, RoomState } from '../../shared/protocol/room-state.ts';
import { seconds, TICKS_PER_SECOND } from '../../shared/protocol/timing.ts';
import { answerKeptRequest, type KeptAnswer } from '../../shared/room/kept/requests.ts';
import type { StoredRoom } from '../../shared/room/kept/store.ts';
import { personOf } from '../../shared/room/person.ts';
import { readCommand, readJoinOptions } from '../../shared/room/requests.ts';
import { RoomLogic } from '../../shared/room/room-logic.ts';
import type { Membership } from '../../shared/room/roster.ts';
import type { RoomServices } from '../../shared/room/services.ts';
import type { Journal } from '../journal/journal.ts';
import { type RoomToRestore, restoreRoom } from '../journal/restore.ts';
import type { JournaledRoom, RoomJournal } from '../journal/room-journal.ts';
import { newLogId, RoomLog } from '../monitoring/room-log.ts';
import type { OpenArchive } from '../store/archive.ts';
import { Connection, frameKindOf, PAYLOAD_OFFSET } from './connection.ts';
import type { RoomCodes } from './directory.ts';
import { type FrameHandler, interceptFrames, stopRoomTimers } from './internals.ts';
import { type Tickable, Ticker } from './ticker.ts';

export interface GameRoomServices extends Omit<RoomServices, 'archive'> {
  readonly log: Logger;
  readonly archive: OpenArchive;
  readonly journal: Journal;
  readonly codes: RoomCodes;
  /** By code. Colyseus would copy a journal that was passed as an option. */
  readonly roomsToRestore: Map<string, RoomToRestore>;
}

const RESERVATION_SECONDS = 5;
/** A room that fails more often than this within `CRASH_MEMORY_TICKS` is closed. */
const MAX_CRASHES = 3;
const CRASH_MEMORY_TICKS = seconds(5);
/** WebSocket's own code for a server that restarts. */
const SERVICE_RESTART = 1012;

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
export class GameRoom extends Room<{ state: RoomState }> implements Tickable, JournaledRoom {
  // `maxClients` stays unlimited. It counts unused reservations, and could stop a disconnected member from returning.
  override autoDispose = false;
  override seatReservationTimeout = RESERVATION_SECONDS;
  /** Called once the room has closed and given back its code. Colyseus's `dispose` event comes before that. */
  onClosed: (() => void) | undefined;
  private readonly logic: RoomLogic;
  private readonly journal: RoomJournal;
  private readonly roomLog: RoomLog;
  private readonly connections = new Map<Client, Connection>();
  private readonly passToColyseus: FrameHandler;
  private socketCount = 0;
  private ticksSinceCheck = 0;
  private crashTicks: number[] = [];
  private isFrozen = false;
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
    this.journal = services.journal.create();
    this.logic = new RoomLogic(
      allRules,
      { ...services, archive: this.journal },
      {
        emote: (member, emote) => this.relayEmote(member, emote),
        kick: (member) => this.closeConnection(this.connectionOf(member), 'kicked'),
        changeLead: (from, to) => this.changeLead(from, to),
      },
    );
    this.logic.logId = newLogId();
    this.roomLog = new RoomLog(services.log, this.logic);
    this.passToColyseus = interceptFrames(this, (client, frame) => this.onFrame(client, frame));
  }

  /** Clients cannot send `restoredCode`, since their options have been through `readJoinOptions`. */
  override async onCreate({ restoredCode }: { restoredCode?: string }): Promise<void> {
    const { logic, journal, services } = this;
    stopRoomTimers(this);
    this.state = logic.state;
    await this.setPrivate();
    const restored = services.roomsToRestore.get(restoredCode ?? '');
    if (restored) await this.restore(restored);
    this.roomId = restored?.code ?? (await services.codes.claim());
    this.hasCode = true;
    logic.kept.code = this.roomId;
    journal.attach(this.roomId, this);
    services.journal.add(journal);
    this.ticker.add(this);
    this.roomLog.opened(restored !== undefined);
  }

  override onJoin(client: Client, options: unknown): void {
    this.connections.set(client, new Connection(client, options, ++this.socketCount));
  }

  override onLeave(client: Client, code?: number): void {
    const connection = this.connections.get(client);
    this.connections.delete(client);
    if (!connection?.member || this.isClosed || this.isFrozen) return;
    this.journal.touch();
    if (code === CloseCode.CONSENTED) this.logic.leave(connection.member);
    else this.logic.hold(connection.member);
  }

  override async onDispose(): Promise<void> {
    this.isClosed = true;
    this.ticker.remove(this);
    try {
      this.logic.close();
      if (this.hasCode) await this.services.codes.release(this.roomId);
    } finally {
      this.onClosed?.();
    }
  }

  override onUncaughtException(error: Error, methodName: string): void {
    // Colyseus reports a failed creation to the creator, and discards the room itself.
    if (methodName !== 'onCreate') this.crash(error.cause ?? error);
  }

  /** Stops everything, so that the journal's last write is the room as its players last saw it. */
  freeze(): void {
    this.isFrozen = true;
    this.ticker.remove(this);
  }

  /** Closes here, and leaves the journal to the process that runs the room next. The pages reconnect by themselves. */
  abandon(): void {
    this.freeze();
    this.close(undefined);
  }

  /** Another process has its code. The journal shows whether that is this room, or a new one. */
  loseCode(): void {
    const closeIfStillOurs = (): void => this.end('roomLost');
    this.services.journal.flush(this.journal).then(closeIfStillOurs, closeIfStillOurs);
  }

  outline(): string {
    const { phase, members, awaitsPlayers } = this.state;
    return `${phase} ${this.logic.sequencer.replayId} ${members.size} ${awaitsPlayers} ${this.isFrozen}`;
  }

  snapshot(): string | undefined {
    try {
      return JSON.stringify(this.logic.snapshot());
    } catch (error) {
      this.services.log.error({ err: error }, 'a room cannot be journaled');
      return undefined;
    }
  }

  /** Whether this person is or was in the room. Another process may call it. */
  membershipOf(options: JoinOptions): Membership {
    return this.logic.roster.membershipOf(personOf(options));
  }

  /** Says whether this is an evening of that kept room, and if so waits for a newcomer. Another process may call it. */
  expectByLink(keptId: string): boolean {
    const isThatRoom = (this.isFrozen || !this.isClosed) && this.logic.kept.storedId === keptId;
    if (isThatRoom) this.logic.expectArrival();
    return isThatRoom;
  }

  /** Another process may call it. */
  askKept(options: JoinOptions, request: KeptRequest): Promise<KeptAnswer> {
    return answerKeptRequest(this.logic, personOf(options), request).finally(() => this.journal.touch());
  }

  /** Call before anybody has entered. */
  openKept(stored: StoredRoom): void {
    this.logic.kept.open(stored);
  }

  /** Makes it notice now what has changed in the database. A failure is the store's to log. */
  rereadKept(): void {
    const { kept } = this.logic;
    kept.inTurn(() => kept.sync()).catch(() => {});
  }

  /** Empty unless the room is kept. */
  get keptId(): string {
    return this.logic.kept.storedId;
  }

  get logId(): string {
    return this.logic.logId;
  }

  get isRunning(): boolean {
    return !this.isClosed && !this.isFrozen;
  }

  showNotice(text: string): void {
    this.broadcast(Channel.notice, text);
  }

  closeForOwner(): void {
    this.end('roomClosed');
  }

  get ticksSincePlay(): number {
    return this.logic.ticksSincePlay;
  }

  /** Closes, so that a full server can open another room. */
  evict(): void {
    this.end('roomDisplaced');
  }

  advance(ticks: number): void {
    if (!this.services.journal.mayRunRooms) return;
    for (let step = 0; step < ticks; step++) this.logic.tick();
    this.ticksSinceCheck += ticks;
    if (this.ticksSinceCheck >= TICKS_PER_SECOND) this.checkConnections();
  }

  override broadcastPatch(): boolean {
    this.logic.sequencer.live?.writer.write();
    return super.broadcastPatch();
  }

  publish(): void {
    this.broadcastPatch();
    this.roomLog.noteMatch();
    const reason = this.logic.reasonToClose;
    if (reason) this.end(reason);
  }

  /** The room goes back to its lobby. It closes only if that does not help. */
  crash(error: unknown): void {
    const { logic, services } = this;
    services.log.error({ err: error, room: this.logId, game: this.state?.match?.gameId }, 'a room failed');
    if (this.isClosed || this.isFrozen) return;
    this.crashTicks = [...this.crashTicks.filter((tick) => logic.nowTick - tick < CRASH_MEMORY_TICKS), logic.nowTick];
    try {
      if (this.crashTicks.length > MAX_CRASHES) throw new Error('It keeps failing.');
      logic.recover();
      // The error may have come between closing a socket and noting that.
      for (const { member } of logic.roster.people)
        if (member.connection && !member.leadId && !this.connectionOf(member)) logic.hold(member);
      this.journal.touch();
    } catch (err) {
      services.log.error({ err }, 'a room could not recover, and was closed');
      this.close('roomCrashed');
    }
  }

  private async restore(stored: RoomToRestore): Promise<void> {
    const { logic, journal, services } = this;
    const { archive, log } = services;
    await restoreRoom(stored, { logic, journal, archive, log }).catch((err: unknown) => {
      log.error({ err }, 'the journal of a room cannot be read');
      throw new ServerError(500, 'roomLost' satisfies Problem);
    });
    await services.codes.takeOver(stored.code);
  }

  private onFrame(client: Client, frame: Buffer): void {
    const connection = this.connections.get(client);
    if (!connection || this.isFrozen) return;
    try {
      const problem = connection.allowMessage() ? this.handleFrame(connection, frame) : 'tooManyRequests';
      if (!problem) return;
      this.services.metrics.refused(problem);
      if (connection.member) this.journal.touch();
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
    if (kind === 'input' || kind === 'couchInput') {
      const packet = frame.subarray(PAYLOAD_OFFSET);
      return this.logic.receiveInputs(member, packet, this.ticker.owedTicks, Channel[kind]) ? undefined : 'badRequest';
    }
    if (kind === 'command') {
      const command = readCommand(frame.toString('utf8', PAYLOAD_OFFSET));
      if (!command) return 'badRequest';
      if (!connection.allowCommand()) return undefined;
      if (command.type !== 'emote') this.journal.touch();
      if (command.type === 'addPlayer') this.addPlayer(connection, member, command);
      else this.logic.command(member, command);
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
    const previous = this.connectionOf(this.logic.roster.findJoiner(options)?.member);
    if (previous && previous.order > connection.order) return 'openedElsewhere';
    const member = this.logic.enter(options, connection.client.sessionId);
    if (typeof member === 'string') return member;
    this.closeConnection(previous, 'openedElsewhere');
    connection.member = member;
    this.journal.touch();
    // Send pending changes first, so that the next patch follows on from the full state that the new client gets.
    this.broadcastPatch();
    this.passToColyseus(connection.client, frame);
    return undefined;
  }

  private addPlayer(connection: Connection, lead: Member, command: AddPlayer): void {
    const { logic } = this;
    const problem = connection.allowAddingPlayer(logic.nowTick) ? logic.addPlayer(lead, command) : 'tooManyRequests';
    if (!problem) return;
    this.services.metrics.refused(problem);
    connection.client.send(Channel.couchRefusal, { player: command.player, problem } satisfies CouchRefusal);
  }

  private changeLead(from: Member, to: Member): void {
    const connection = this.connectionOf(from);
    if (connection) connection.member = to;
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
    const lead = this.state.members.get(member.leadId) ?? member;
    if (!this.connectionOf(lead)?.allowEmote(member, this.logic.nowTick)) return;
    this.broadcast(Channel.emote, { memberId: member.id, emote } satisfies EmoteMessage);
  }

  private connectionOf(member: Member | undefined): Connection | undefined {
    return member && [...this.connections.values()].find((connection) => connection.member === member);
  }

  /** Closes a socket. Without a problem, its page reconnects. The caller updates the `RoomLogic`. */
  private closeConnection(connection: Connection | undefined, problem: Problem | undefined): void {
    if (!connection) return;
    const code = problem ? CLOSED_WITH_PROBLEM : SERVICE_RESTART;
    this.connections.delete(connection.client);
    // Closed first, so that the reason is ours whatever Colyseus does next.
    connection.socket.close(code, problem);
    connection.terminateSoon();
    this.kickClient(connection.client.sessionId, code, problem);
  }

  /** Saves a running match as it stands, and closes. */
  private end(problem: Problem): void {
    if (this.isClosed || this.isFrozen) return;
    try {
      this.logic.sequencer.abort();
    } catch (err) {
      this.services.log.error({ err }, 'a room failed as it closed');
    }
    this.close(problem);
  }

  /** With a problem, the room is gone for good. */
  private close(problem: Problem | undefined): void {
    if (this.isClosed) return;
    this.isClosed = true;
    this.ticker.remove(this);
    this.roomLog.closed(problem);
    if (problem) this.journal.close();
    for (const connection of this.connections.values()) this.closeConnection(connection, problem);
    void this.disconnect();
  }
}
