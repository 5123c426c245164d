import { hashText } from '../math/random.ts';
import type { GameValues, MatchState, Seat } from '../protocol/match-state.ts';

// A game declares its own synced state once, by name and type. Syncing and hashing follow from the declaration:
//
//   const shipState = declareSeatState({ bombs: integer, isShielded: flag, weapon: oneOf(['laser', 'missile']) });
//   shipState.of(seat).bombs -= 1;

/** How a value is stored as a whole number. Every value starts as the one that is stored as 0. */
export interface ValueType<T> {
  encode(value: T): number;
  decode(stored: number): T;
}

export const integer: ValueType<number> = { encode: (value) => value, decode: (stored) => stored };
export const flag: ValueType<boolean> = { encode: Number, decode: Boolean };

/** Starts as the first choice. The others are stored as hashes of their names, so adding one renumbers nothing. */
export function oneOf<const T extends string | undefined>(choices: readonly [T, ...T[]]): ValueType<T> {
  const numbers = new Map(choices.map((choice, index) => [choice, index && hashText(0, String(choice))]));
  const byNumber = new Map(Array.from(numbers, ([choice, number]) => [number, choice]));
  return { encode: (choice) => numbers.get(choice) as number, decode: (stored) => byNumber.get(stored) as T };
}

type Types<Values> = { readonly [Name in keyof Values]: ValueType<Values[Name]> };

export interface DeclaredState<Owner, Values> {
  /** The owner's values, as properties to read and assign. */
  of(owner: Owner): Values;
}

/** Values that each seat has. */
export function declareSeatState<Values>(types: Types<Values>): DeclaredState<Seat, Values> {
  return declare(types, (seat) => seat.gameState);
}

/** Values that the match has. */
export function declareMatchState<Values>(types: Types<Values>): DeclaredState<MatchState, Values> {
  return declare(types, (state) => state.gameState);
}

/** Values of the match that `move` may read. Only a script may set them, and only to say what happens from its tick on. */
export function declareAnnouncedState<Values>(
  types: Types<Values>,
): DeclaredState<{ readonly announcedState: GameValues }, Values> {
  return declare(types, (owner) => owner.announcedState);
}

function declare<Owner, Values>(
  types: Types<Values>,
  valuesOf: (owner: Owner) => GameValues,
): DeclaredState<Owner, Values> {
  class Accessor {
    constructor(readonly stored: GameValues) {}
  }
  for (const [name, type] of Object.entries<ValueType<unknown>>(types)) {
    Object.defineProperty(Accessor.prototype, name, {
      get(this: Accessor): unknown {
        return type.decode(this.stored.get(name) ?? 0);
      },
      set(this: Accessor, value: unknown): void {
        storeValue(this.stored, name, type.encode(value));
      },
    });
  }
  return { of: (owner) => new Accessor(valuesOf(owner)) as Values };
}

/** A value that has never left 0 is not in the map, and costs no bytes. */
export function storeValue(values: GameValues, name: string, value: number): void {
  if (value !== (values.get(name) ?? 0)) values.set(name, value);
}
