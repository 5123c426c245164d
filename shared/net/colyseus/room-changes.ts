import { getRawChangesCallback, Metadata } from '@colyseus/schema';
import type { SchemaSerializer } from '@colyseus/sdk';
import { CupStanding, Member, RoomState } from '../../protocol/room-state.ts';
import type { RoomSocket } from './room-socket.ts';

const FIELDS = Object.keys(Metadata.getFields(RoomState)).filter((field) => field !== 'match') as (keyof RoomState)[];

/** Calls back for each patch that changes anything outside the match, before the room's `onStateChange`. */
export function onRoomChange({ serializer, state }: RoomSocket['room'], callback: () => void): void {
  getRawChangesCallback((serializer as SchemaSerializer).decoder, (changes) => {
    const parts = new Set<unknown>([state, ...FIELDS.map((field) => state[field])]);
    if (changes.some(({ ref }) => parts.has(ref) || ref instanceof Member || ref instanceof CupStanding)) callback();
  });
}
