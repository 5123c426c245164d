import { getRawChangesCallback, Metadata } from '@colyseus/schema';
import { CupStanding, Member, RoomState } from '../../protocol/room-state.ts';
import { decoderOf } from './internals.ts';
import type { RoomSocket } from './room-socket.ts';

const FIELDS = Object.keys(Metadata.getFields(RoomState)).filter((field) => field !== 'match') as (keyof RoomState)[];

/** Calls back for each patch that changes anything outside the match, before the room's `onStateChange`. */
export function onRoomChange(room: RoomSocket['room'], callback: () => void): void {
  const { state } = room;
  getRawChangesCallback(decoderOf(room), (changes) => {
    const parts = new Set<unknown>([state, ...FIELDS.map((field) => state[field])]);
    if (changes.some(({ ref }) => parts.has(ref) || ref instanceof Member || ref instanceof CupStanding)) callback();
  });
}
