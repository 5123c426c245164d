import type { RoomState } from '../../protocol/room-state.ts';
import { type SavedFields, saveFields } from './fields.ts';
import { type SavedState, saveState } from './state.ts';

/** A room at one moment, as JSON. A running match is not in it, since that is rebuilt from its input log. */
export interface RoomSnapshot {
  readonly state: SavedState;
  readonly fields: SavedFields;
}

/** The parts of a finished match that no result shows. */
const FIELD_CONTENTS = ['actors', 'volleys', 'bulletClears', 'events', 'eventCount'];

/** `outside` is what the room was given, and does not own. */
export function takeSnapshot(room: { readonly state: RoomState }, outside: readonly unknown[]): RoomSnapshot {
  const { match, phase } = room.state;
  const state = saveState(room.state, ['match']);
  if (match && phase !== 'match') state.match = saveState(match, FIELD_CONTENTS);
  return { state, fields: saveFields(room, new Set(outside.filter((item) => typeof item === 'object'))) };
}
