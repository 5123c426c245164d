import { ArraySchema, MapSchema, Metadata, Schema } from '@colyseus/schema';

// Synced state as JSON, by field name, so that it still reads after a release has added or reordered fields.

export type SavedState = Record<string, unknown>;
type FieldTypes = Record<string, unknown>;

const fieldTypes = new Map<unknown, FieldTypes>();

export function saveState(state: Schema, except: readonly string[] = []): SavedState {
  const saved: SavedState = {};
  for (const name in typesOf(state)) if (!except.includes(name)) saved[name] = saveValue(Reflect.get(state, name));
  return saved;
}

/** A field that `saved` lacks keeps its value. Throws if a value has the wrong type. */
export function loadState<State extends Schema>(state: State, saved: SavedState): State {
  for (const [name, type] of Object.entries(typesOf(state))) {
    const value = saved[name];
    const present: unknown = Reflect.get(state, name);
    if (value === undefined) continue;
    if (present instanceof MapSchema) {
      present.clear();
      const { map } = type as { map: unknown };
      for (const [key, item] of value as [string, unknown][]) present.set(key, loadValue(item, map));
    } else if (present instanceof ArraySchema) {
      present.clear();
      for (const item of value as unknown[]) present.push(loadValue(item, (type as { array: unknown }).array));
    } else if (present instanceof Schema) {
      loadState(present, value as SavedState);
    } else {
      Reflect.set(state, name, loadValue(value, type));
    }
  }
  return state;
}

function saveValue(value: unknown): unknown {
  if (typeof value !== 'object') return value;
  if (value instanceof MapSchema) return Array.from(value.entries(), ([key, item]) => [key, saveValue(item)]);
  if (value instanceof ArraySchema) return Array.from(value, saveValue);
  return saveState(value as Schema);
}

function loadValue(value: unknown, type: unknown): unknown {
  if (typeof type === 'function') return loadState(new (type as new () => Schema)(), value as SavedState);
  const expected = type === 'string' || type === 'boolean' ? type : 'number';
  if (typeof value !== expected) throw new TypeError(`The saved state has a ${typeof value} in place of a ${expected}`);
  return value;
}

function typesOf({ constructor: type }: Schema): FieldTypes {
  const types = fieldTypes.get(type) ?? (Metadata.getFields(type) as FieldTypes);
  fieldTypes.set(type, types);
  return types;
}
