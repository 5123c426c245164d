import type { RoomLogic } from '../../shared/room/room-logic.ts';

/** What the process gives a room. */
const OUTSIDE = ['services', 'sockets', 'allRules', 'archive'];

/**
 * Everything that can be reached from a room, as plain data, except for what a class lists as `unsaved`. It shares no
 * code with the snapshot, so that it finds what a snapshot misses.
 */
export function describeRoom(logic: RoomLogic) {
  const seen = new Set<unknown>([logic.state]);
  const describe = (value) => {
    if (typeof value === 'function') return 'a function';
    if (typeof value !== 'object' || value === null) return value;
    if (value.toJSON) return value === logic.state ? 'the state' : value.toJSON();
    if (value[Symbol.iterator]) return Array.from(value, describe);
    if (value.constructor !== Object && seen.has(value)) return value.constructor.name;
    seen.add(value);
    const skipped = [...OUTSIDE, ...(value.constructor.unsaved ?? [])];
    const fields = Object.entries(value).filter(([name]) => !skipped.includes(name));
    return Object.fromEntries(fields.map(([name, field]) => [name, describe(field)]));
  };
  const { match, ...state } = logic.state.toJSON();
  const { actors, volleys, bulletClears, events, eventCount, ...result } = match ?? {};
  return { state, match: state.phase === 'match' ? match?.serial : result, fields: describe(logic) };
}
