import { getRawChangesCallback, Metadata } from '@colyseus/schema';
import type { SchemaSerializer } from '@colyseus/sdk';
import { Member, RoomState, Standing } from '../../shared/protocol/room-state.ts';
import type { Link } from './link.ts';

const FIELDS = Object.keys(Metadata.getFields(RoomState)).filter((field) => field !== 'match') as (keyof RoomState)[];

/** Calls back for each patch that changes anything outside the match, before the room's `onStateChange`. */
export function onRoomChange({ serializer, state }: Link['room'], callback: () => void): void {
  getRawChangesCallback((serializer as SchemaSerializer).decoder, (changes) => {
    const parts = new Set<unknown>([state, ...FIELDS.map((field) => state[field])]);
    if (changes.some(({ ref }) => parts.has(ref) || ref instanceof Member || ref instanceof Standing)) callback();
  });
}
