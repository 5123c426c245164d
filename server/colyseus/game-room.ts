import { type Client, CloseCode, Room, ServerError } from '@colyseus/core';
import { Encoder } from '@colyseus/schema';
import type { Logger } from 'pino';
import { allRules } from '../../shared/games/registry.ts';
import type { KeptRequest } from '../../shared/protocol/kept-requests.ts';
import { Channel, type JoinOptions } from '../../shared/protocol/messages.ts';
import type { Problem } from '../../shared/protocol/problems.ts';
import type { RoomState } from '../../shared/protocol/room-state.ts';
import { seconds } from '../../shared/protocol/timing.ts';
import { answerKeptRequest, type KeptAnswer } from '../../shared/room/kept/requests.ts';
import type { StoredRoom } from '../../shared/room/kept/store.ts';
import { personOf } from '../../shared/room/person.ts';
import { readJoinOptions } from '../../shared/room/requests.ts';
import { RoomLogic } from '../../shared/room/room-logic.ts';
import type { Membership } from '../../shared/room/roster.ts';
import type { RoomServices } from '../../shared/room/services.ts';
import type { Journal } from '../journal/journal.ts';
import { type RoomToRestore, restoreRoom } from '../journal/restore.ts';
import type { JournaledRoom, RoomJournal } from '../journal/room-journal.ts';
import { newLogId, RoomLog } from '../monitoring/room-log.ts';
import type { OpenArchive } from '../store/archive.ts';
import type { RoomCodes } from './directory.ts';
import { stopRoomTimers } from './internals.ts';
import { RoomConnections } from './room-connections.ts';
import type { Tickable, Ticker } from './ticker.ts';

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

// A room has two such buffers. The largest state, 32 members in a match at its busiest, must fit in one.
Encoder.BUFFER_SIZE = 64 * 1024;

export function createGameRoom(services: GameRoomServices, ticker: Ticker): new () => GameRoom {
  return class extends GameRoom {
    constructor() {
      super(services, ticker);
    }
  };
}

/** A room's life in Colyseus. `RoomConnections` has its sockets, and `RoomLogic` its rules. */
export class GameRoom extends Room<{ state: RoomState }> implements Tickable, JournaledRoom {
  // `maxClients` stays unlimited. It counts unused reservations, and could stop a disconnected member from returning.
  override autoDispose = false;
  override seatReservationTimeout = RESERVATION_SECONDS;
  /** Called once the room has closed and given back its code. Colyseus's `dispose` event comes before that. */
  onClosed: (() => void) | undefined;
  private readonly logic: RoomLogic;
  private readonly journal: RoomJournal;
  private readonly roomLog: RoomLog;
  private readonly connections: RoomConnections;
  private crashTicks: number[] = [];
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
        emote: (member, emote) => this.connections.relayEmote(member, emote),
        kick: (member) => this.connections.close(this.connections.of(member), 'kicked'),
        changeLead: (from, to) => this.connections.changeLead(from, to),
      },
    );
    this.logic.logId = newLogId();
    this.roomLog = new RoomLog(services.log, this.logic);
    this.connections = new RoomConnections(this, this.logic, this.journal, services.metrics, ticker);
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
    this.connections.add(client, options);
  }

  override onLeave(client: Client, code?: number): void {
    const lead = this.connections.remove(client);
    if (!lead || this.isClosed || this.isFrozen) return;
    this.journal.touch();
    if (code === CloseCode.CONSENTED) this.logic.leave(lead);
    else this.logic.hold(lead);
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
    this.connections.isFrozen = true;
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
    const { logic } = this;
    for (let step = 0; step < ticks; step++) logic.tick();
    this.connections.advance(ticks);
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
        if (member.connection && !member.leadId && !this.connections.of(member)) logic.hold(member);
      this.journal.touch();
    } catch (err) {
      services.log.error({ err }, 'a room could not recover, and was closed');
      this.close('roomCrashed');
    }
  }

  private get isFrozen(): boolean {
    return this.connections.isFrozen;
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
    this.connections.closeAll(problem);
    void this.disconnect();
  }
}
