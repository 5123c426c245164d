import { matchMaker } from '@colyseus/core';
import type { KeptRequest } from '../../shared/protocol/kept-requests.ts';
import type { JoinOptions } from '../../shared/protocol/messages.ts';
import type { KeptAnswer } from '../../shared/room/kept/requests.ts';
import type { StoredRoom } from '../../shared/room/kept/store.ts';
import type { Caller } from '../limits/caller.ts';
import { Refusal } from '../limits/refusal.ts';
import type { KeptRoomStore } from '../store/kept-store.ts';
import type { GameRoom } from './game-room.ts';
import type { RoomManager, SeatReservation } from './room-manager.ts';

/** Longer than the database takes to give up on a job. */
const ANSWER_MS = 20_000;

/** Finds the open room of a kept one, in whichever process runs it, or opens one here. */
export class KeptRoomOpener {
  constructor(
    private readonly rooms: RoomManager,
    private readonly store: KeptRoomStore,
  ) {}

  /** Its last code may since have gone to another room. */
  async isOpen({ id, code }: StoredRoom, options: JoinOptions): Promise<boolean> {
    if (!code || (await this.rooms.membershipOf(code, options)) === undefined) return false;
    // A room that a restart is still bringing back is not listed yet.
    if (!(await matchMaker.driver.findOne({ roomId: code }))) unavailable();
    return matchMaker.remoteRoomCall<GameRoom, 'expectByLink'>(code, 'expectByLink', [id]).catch(unavailable);
  }

  /** The database decides between processes that open it at once. The loser closes its room, and gets undefined. */
  async open(caller: Caller, stored: StoredRoom, options: JoinOptions): Promise<SeatReservation | undefined> {
    const seat = await this.rooms.create(caller, options);
    const room = matchMaker.getLocalRoomById(seat.roomId) as GameRoom;
    let isOurs = false;
    try {
      room.openKept(stored);
      isOurs = await this.store.claim(stored, seat.roomId).catch(unavailable);
    } finally {
      if (!isOurs) room.evict();
    }
    return isOurs ? seat : undefined;
  }

  ask(code: string, options: JoinOptions, request: KeptRequest): Promise<KeptAnswer> {
    return matchMaker
      .remoteRoomCall<GameRoom, 'askKept'>(code, 'askKept', [options, request], ANSWER_MS)
      .catch(unavailable);
  }
}

/** The error goes no further, since Colyseus quotes a call's arguments in it. The store logs its own failures. */
export function unavailable(): never {
  throw new Refusal('serverUnavailable');
}
