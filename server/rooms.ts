import { EventEmitter, once } from 'node:events';
import { type AuthContext, ErrorCode, matchMaker, type Room } from '@colyseus/core';
import type { Logger } from 'pino';
import { ROOM_NAME } from '../shared/protocol/messages.ts';
import { isProblem } from '../shared/protocol/problems.ts';
import { parseRoomCode } from '../shared/protocol/room-code.ts';
import type { Directory } from './cluster/directory.ts';
import type { Config } from './config.ts';
import type { Caller } from './http/caller.ts';
import { Quota } from './http/limits.ts';
import type { LoadGauge } from './load.ts';
import { Refusal } from './refusal.ts';
import type { GameRoom } from './room/game-room.ts';

export type Reservation = Awaited<ReturnType<typeof matchMaker.create>>;

export type Health = 'ok' | 'stopping' | 'redisUnavailable';

/** How long rooms get to save and close after the drain. With the default drain it fits Docker's ten seconds. */
const CLOSING_MS = 3000;

/** The rooms of this process: who may make one, the way into one, and their orderly end. */
export class Rooms {
  private readonly open = new Set<GameRoom>();
  private readonly events = new EventEmitter();
  private readonly quota: Quota;
  private readonly releases = new WeakMap<Room, () => void>();
  private isStopping = false;

  constructor(
    roomClass: new () => GameRoom,
    private readonly config: Config,
    private readonly directory: Directory,
    private readonly load: LoadGauge,
    private readonly log: Logger,
  ) {
    this.quota = new Quota('rooms', config.maxRooms);
    matchMaker.defineRoomType(ROOM_NAME, roomClass).on('create', (room) => this.track(room));
  }

  get count(): number {
    return this.open.size;
  }

  health(): Health {
    if (this.isStopping) return 'stopping';
    return this.directory.isReachable ? 'ok' : 'redisUnavailable';
  }

  checkReachable(): void {
    if (!this.directory.isReachable) throw new Refusal('serverUnavailable');
  }

  async create(caller: Caller, options: object, context: AuthContext): Promise<Reservation> {
    if (this.isStopping) throw new Refusal('serverStopping');
    if (this.load.percent > this.config.maxLoadPercent) throw new Refusal('serverFull', 'load');
    const release = this.quota.take(caller);
    let room: Room | undefined;
    try {
      const seat = await matchMaker.create(ROOM_NAME, options, context);
      room = matchMaker.getLocalRoomById(seat.roomId);
      return seat;
    } catch (error) {
      throw this.refusalFor(error);
    } finally {
      if (room) this.releases.set(room, release);
      else release();
    }
  }

  /** Undefined if no process has such a room. It works during a drain too, so that players can reconnect. */
  async join(typedCode: string, options: object, context: AuthContext): Promise<Reservation | undefined> {
    const code = parseRoomCode(typedCode);
    if (code === undefined) return undefined;
    try {
      return await matchMaker.joinById(code, options, context);
    } catch (error) {
      if ((error as { code?: number }).code !== ErrorCode.MATCHMAKE_INVALID_ROOM_ID) throw this.refusalFor(error);
      if (await this.directory.isUnused(code)) return undefined;
      throw new Refusal('serverUnavailable');
    }
  }

  /** Tells every room, gives running matches `seconds` to finish, and then ends them. */
  async drain(seconds: number): Promise<void> {
    if (!this.isStopping) for (const room of this.open) room.onBeforeShutdown();
    this.isStopping = true;
    await this.untilEmpty(seconds * 1000);
    for (const room of this.open) room.stopNow();
    await this.untilEmpty(CLOSING_MS);
  }

  private track(room: GameRoom): void {
    this.open.add(room);
    // The handler's own 'dispose' comes before the room's `onDispose`, which may still be saving. This comes after.
    (room as unknown as { _events: EventEmitter })._events.once('disconnect', () => {
      this.open.delete(room);
      this.releases.get(room)?.();
      if (this.open.size === 0) this.events.emit('empty');
    });
    if (this.isStopping) room.onBeforeShutdown();
  }

  private async untilEmpty(limitMs: number): Promise<void> {
    if (this.open.size === 0) return;
    const timer = setTimeout(() => this.events.emit('empty'), limitMs);
    await once(this.events, 'empty');
    clearTimeout(timer);
  }

  private refusalFor(error: unknown): Refusal {
    const { message } = error as Error;
    if (isProblem(message)) return new Refusal(message);
    this.log.warn({ err: error }, 'could not reserve a seat');
    return new Refusal('serverUnavailable');
  }
}
