import { EventEmitter, once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { type AuthContext, createAuthContext, ErrorCode, matchMaker, type Room } from '@colyseus/core';
import type { Logger } from 'pino';
import { type JoinOptions, ROOM_NAME } from '../../shared/protocol/messages.ts';
import { isProblem, type Problem } from '../../shared/protocol/problems.ts';
import { seconds } from '../../shared/protocol/timing.ts';
import type { Membership } from '../../shared/room/roster.ts';
import type { RoomToRestore } from '../journal/restore.ts';
import type { RoomHost, Takeover } from '../journal/takeover.ts';
import type { Caller } from '../limits/caller.ts';
import { enforce, Quota } from '../limits/per-address.ts';
import { Refusal } from '../limits/refusal.ts';
import type { LoadGauge } from '../monitoring/load-gauge.ts';
import type { Config } from '../settings/config.ts';
import type { Directory } from './directory.ts';
import type { GameRoom } from './game-room.ts';

export type SeatReservation = Awaited<ReturnType<typeof matchMaker.create>>;

export type Health = 'ok' | 'stopping' | 'redisUnavailable';

/** How long rooms get to close when the server stops. */
const CLOSING_MS = 3000;
const DRAIN_CHECK_MS = 100;
const NOBODY: Caller = { address: '', isAdmin: false, isExempt: true };
/** A room whose match or cup has not advanced for this long counts as idle, and can be evicted. */
const STALLED_TICKS = seconds(120);
/** A stranger's lookup always takes at least this long, so that its timing does not reveal whether the room exists. */
const CLUSTER_LOOKUP_MS = 30;

/** Creates this process's rooms within the limits, reserves seats in them, and lets go of them at shutdown. */
export class RoomManager implements RoomHost {
  private readonly open = new Set<GameRoom>();
  private readonly events = new EventEmitter();
  private readonly quota: Quota;
  private readonly creators = new WeakMap<Room, { caller: Caller; release(): void }>();
  private isStopping = false;
  private isFrozen = false;

  constructor(
    roomClass: new () => GameRoom,
    private readonly config: Config,
    private readonly directory: Directory,
    private readonly takeover: Takeover,
    private readonly roomsToRestore: Map<string, RoomToRestore>,
    private readonly load: LoadGauge,
    private readonly log: Logger,
  ) {
    this.quota = new Quota('rooms', config.maxRooms, config);
    matchMaker.defineRoomType(ROOM_NAME, roomClass).on('create', (room) => this.track(room));
  }

  get count(): number {
    return this.open.size;
  }

  get running(): GameRoom[] {
    return [...this.open].filter(({ isRunning }) => isRunning);
  }

  health(): Health {
    if (this.isStopping) return 'stopping';
    return this.directory.isReachable ? 'ok' : 'redisUnavailable';
  }

  checkReachable(): void {
    if (!this.directory.isReachable) throw new Refusal('serverUnavailable');
  }

  async create(caller: Caller, options: JoinOptions): Promise<SeatReservation> {
    if (this.isStopping) throw new Refusal('serverStopping');
    if (this.load.percent > this.config.maxLoadPercent) throw new Refusal('serverFull', 'load');
    if (this.quota.refusalFor(caller)?.problem === 'serverFull') this.evictIdleRoomFor(caller);
    enforce(this.quota.refusalFor(caller));
    const release = this.quota.take(caller);
    let room: Room | undefined;
    try {
      const seat = await matchMaker.create(ROOM_NAME, options, contextOf(caller));
      room = matchMaker.getLocalRoomById(seat.roomId);
      return seat;
    } catch (error) {
      throw this.refusalFor(error);
    } finally {
      if (room) this.creators.set(room, { caller, release });
      else release();
    }
  }

  /** Asks the room whether it knows this person. Undefined if there is no such room, open or journaled. */
  async membershipOf(code: string, options: JoinOptions): Promise<Membership | undefined> {
    // Its rooms have closed here, and are not gone.
    if (this.isFrozen) throw new Refusal('serverStopping');
    const leastWait = this.directory.processCount > 1 ? sleep(CLUSTER_LOOKUP_MS) : undefined;
    let membership: Membership | undefined;
    try {
      if (await matchMaker.driver.findOne({ roomId: code })) {
        membership = await matchMaker.remoteRoomCall<GameRoom, 'membershipOf'>(code, 'membershipOf', [options]);
      }
    } catch {
      // Colyseus's error quotes the arguments, which hold the player's key.
      this.log.debug('a room did not answer');
    }
    if (membership === undefined && !(await this.directory.isUnused(code))) throw new Refusal('serverUnavailable');
    membership ??= await this.takeover.membershipOf(code, options.key, options.resume ?? false);
    if (membership !== 'member') await leastWait;
    return membership;
  }

  /** It works during a drain too, so that players can reconnect. */
  async join(caller: Caller, code: string, options: JoinOptions): Promise<SeatReservation> {
    if (this.isFrozen) throw new Refusal('serverStopping');
    try {
      return await matchMaker.joinById(code, options, contextOf(caller));
    } catch (error) {
      if ((error as { code?: number }).code !== ErrorCode.MATCHMAKE_INVALID_ROOM_ID) throw this.refusalFor(error);
      const isGone = !this.takeover.isElsewhere(code) && (await this.directory.isUnused(code));
      throw new Refusal(isGone ? 'roomNotFound' : 'serverUnavailable');
    }
  }

  get freeRoomCount(): number {
    return this.directory.isReachable ? this.config.maxRooms - this.open.size : 0;
  }

  isOpen(code: string): boolean {
    return [...this.open].some(({ roomId }) => roomId === code);
  }

  /** Who created the room is not stored, so it counts only against the total. */
  async restore(stored: RoomToRestore): Promise<boolean> {
    const { code } = stored;
    const release = this.quota.take(NOBODY);
    let room: Room | undefined;
    this.roomsToRestore.set(code, stored);
    try {
      await matchMaker.createRoom(ROOM_NAME, { restoredCode: code });
      room = matchMaker.getLocalRoomById(code);
      return true;
    } catch (error) {
      if ((error as Error).message === ('roomLost' satisfies Problem)) return false;
      throw error;
    } finally {
      this.roomsToRestore.delete(code);
      if (room) this.creators.set(room, { caller: NOBODY, release });
      else release();
    }
  }

  /** Refuses new rooms, gives the matches that are running `limitSeconds` to finish, and then freezes every room. */
  async drain(limitSeconds: number): Promise<void> {
    this.isStopping = true;
    const endMs = performance.now() + limitSeconds * 1000;
    const matches = [...this.open].map((room) => ({ room, match: room.state.match }));
    const isRunning = ({ room, match }: (typeof matches)[number]): boolean =>
      this.open.has(room) && room.state.phase === 'match' && room.state.match === match;
    while (!this.isFrozen && performance.now() < endMs && matches.some(isRunning)) await sleep(DRAIN_CHECK_MS);
    this.isFrozen = true;
    for (const room of this.open) room.freeze();
  }

  /** Call after the drain. The rooms' journals stay. */
  async abandonAll(): Promise<void> {
    for (const room of this.open) room.abandon();
    if (this.open.size > 0)
      await Promise.race([once(this.events, 'empty'), sleep(CLOSING_MS, undefined, { ref: false })]);
  }

  /** Closes an idle room of the address that has the most, if that address would still have as many as the caller. */
  private evictIdleRoomFor(caller: Caller): void {
    const [chosen] = [...this.open]
      .flatMap((room) => {
        const creator = this.creators.get(room);
        const held = creator ? this.quota.heldBy(creator.caller) : 0;
        return creator && held > this.quota.heldBy(caller) + 1 && isIdle(room) ? [{ room, creator, held }] : [];
      })
      .sort(
        (a, b) =>
          b.held - a.held ||
          a.room.clients.length - b.room.clients.length ||
          b.room.ticksSincePlay - a.room.ticksSincePlay,
      );
    if (!chosen) return;
    const { room, creator, held } = chosen;
    this.log.warn({ address: creator.caller.address, rooms: held }, 'the server is full, so an idle room gave way');
    this.creators.delete(room);
    creator.release();
    room.evict();
  }

  private track(room: GameRoom): void {
    this.open.add(room);
    room.onClosed = (): void => {
      this.open.delete(room);
      this.creators.get(room)?.release();
      if (this.open.size === 0) this.events.emit('empty');
    };
    if (this.isFrozen) room.abandon();
  }

  private refusalFor(error: unknown): Refusal {
    const { message } = error as Error;
    if (isProblem(message)) return new Refusal(message);
    this.log.warn({ err: error }, 'could not reserve a seat');
    return new Refusal('serverUnavailable');
  }
}

function isIdle({ state, ticksSincePlay }: GameRoom): boolean {
  return (state.phase !== 'match' && state.phase !== 'standings') || ticksSincePlay >= STALLED_TICKS;
}

function contextOf({ address }: Caller): AuthContext {
  return createAuthContext({ headers: {}, remoteAddress: address });
}
