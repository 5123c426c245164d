import { ArraySchema, MapSchema, Schema } from '@colyseus/schema';
import { Member, type RoomState } from '../../protocol/room-state.ts';

// Saves every field of an object, and of the class instances that it holds, so that new state cannot be forgotten.
// A class lists the fields to leave out in `static readonly unsaved`. Links to functions, to synced state and to
// instances that are saved elsewhere are left out without that. Loading fills instances that exist already.
//
// In the JSON, every array starts with a tag that says what it stands for.

export type SavedFields = Record<string, unknown>;

/** `seen` holds the objects to leave out, and gains each instance that is saved. */
export function saveFields(owner: object, seen: Set<unknown>): SavedFields {
  const { unsaved } = owner.constructor as { unsaved?: readonly string[] };
  const saved: SavedFields = {};
  seen.add(owner);
  for (const [name, value] of Object.entries(owner)) {
    if (unsaved?.includes(name) || seen.has(value) || isLink(value)) continue;
    saved[name] = isInstance(value) ? ['instance', saveFields(value, seen)] : saveData(value, name);
  }
  return saved;
}

/** Ignores fields that the class no longer has. Those that it has gained keep their first values. */
export function loadFields(owner: object, saved: SavedFields, members: RoomState['members']): void {
  for (const [name, value] of Object.entries(saved)) {
    if (!Object.hasOwn(owner, name)) continue;
    const fields = fieldsOfInstance(value);
    const present: unknown = Reflect.get(owner, name);
    if (!fields) Reflect.set(owner, name, loadData(value, members));
    else if (isInstance(present)) loadFields(present as object, fields, members);
  }
}

/** Undefined unless the saved value was a class instance. */
function fieldsOfInstance(saved: unknown): SavedFields | undefined {
  return Array.isArray(saved) && saved[0] === 'instance' ? saved[1] : undefined;
}

function saveData(value: unknown, field: string): unknown {
  if (value === undefined) return ['undefined'];
  if (typeof value === 'number') return Number.isFinite(value) ? value : ['number', String(value)];
  if (typeof value === 'string' || typeof value === 'boolean' || value === null) return value;
  if (value instanceof Member) return ['member', value.id];
  if (typeof value !== 'object' || isInstance(value)) {
    throw new TypeError(
      `The field ${field} cannot be saved. Keep plain data in it, or list it in its class's unsaved.`,
    );
  }
  const save = (item: unknown): unknown => saveData(item, field);
  if (Array.isArray(value)) return ['array', value.map(save)];
  if (value instanceof Set) return ['set', Array.from(value, save)];
  if (value instanceof Map) return ['map', Array.from(value, (entry) => entry.map(save))];
  return mapValues(value, save);
}

function loadData(saved: unknown, members: RoomState['members']): unknown {
  if (typeof saved !== 'object' || saved === null) return saved;
  const load = (item: unknown): unknown => loadData(item, members);
  if (!Array.isArray(saved)) return mapValues(saved, load);
  const [tag, content] = saved;
  if (tag === 'undefined') return undefined;
  if (tag === 'number') return Number(content);
  if (tag === 'array') return content.map(load);
  if (tag === 'set') return new Set(content.map(load));
  if (tag === 'map') return new Map(content.map((entry: unknown[]) => entry.map(load)));
  if (tag === 'member' && members.has(content)) return members.get(content);
  throw new TypeError(`A saved field holds an unknown ${tag}`);
}

function mapValues(object: object, change: (value: unknown) => unknown): object {
  return Object.fromEntries(Object.entries(object).map(([key, value]) => [key, change(value)]));
}

function isLink(value: unknown): boolean {
  if (value instanceof Schema) return !(value instanceof Member);
  return typeof value === 'function' || value instanceof MapSchema || value instanceof ArraySchema;
}

const DATA_TYPES: readonly unknown[] = [Object, Array, Map, Set, Member].map(({ prototype }) => prototype);

function isInstance(value: unknown): boolean {
  return typeof value === 'object' && value !== null && !DATA_TYPES.includes(Object.getPrototypeOf(value));
}
