import { type ActorState, type List, NO_ID, type VolleyState } from '../protocol/match-state.ts';

const NONE: readonly never[] = [];

/**
 * Keeps a plain copy of each synced actor or volley. The `HazardWriter` reuses the schema's entries, so one that was kept
 * would turn into another hazard.
 */
export class HazardReader<State extends { readonly id: number }> {
  /** By entry. */
  private readonly copies: (State | undefined)[] = [];
  private readonly present = new Set<State>();
  private added: State[] | undefined;

  constructor(
    private readonly copy: (entry: State) => State,
    private readonly update: (entry: State, copy: State) => void,
  ) {}

  /** Brings the copies up to date, and returns the new ones in the order of their announcement. */
  read(entries: List<State>): readonly State[] {
    entries.forEach(this.readEntry);
    const { added } = this;
    this.added = undefined;
    return added?.sort((a, b) => a.id - b.id) ?? NONE;
  }

  readonly isPresent = ({ state }: { readonly state: State }): boolean => this.present.has(state);

  private readonly readEntry = (entry: State, index: number): void => {
    const { id } = entry;
    const known = this.copies[index];
    if (known?.id === id) {
      this.update(entry, known);
      return;
    }
    if (known) this.present.delete(known);
    const copy = id === NO_ID ? undefined : this.copy(entry);
    this.copies[index] = copy;
    if (!copy) return;
    this.update(entry, copy);
    this.present.add(copy);
    this.added ??= [];
    this.added.push(copy);
  };
}

export function actorReader(): HazardReader<ActorState> {
  return new HazardReader<ActorState>(
    ({ id, kind, x, y, parent, segments, startTick, endTick, hp, maxHp, variant, takenBy, owner, targets }) => {
      return { id, kind, x, y, parent, segments, startTick, endTick, hp, maxHp, variant, takenBy, owner, targets };
    },
    (entry, copy) => {
      copy.x = entry.x;
      copy.y = entry.y;
      copy.segments = unlessEmpty(entry.segments);
      copy.endTick = entry.endTick;
      copy.hp = entry.hp;
      copy.maxHp = entry.maxHp;
      copy.takenBy = entry.takenBy;
    },
  );
}

export function volleyReader(): HazardReader<VolleyState> {
  return new HazardReader<VolleyState>(
    ({ id, pattern, x, y, angle, mirrored, startTick, endTick, spent, owner, targets }) => {
      return { id, pattern, x, y, angle, mirrored, startTick, endTick, spent, owner, targets };
    },
    (entry, copy) => {
      copy.endTick = entry.endTick;
      copy.spent = unlessEmpty(entry.spent);
    },
  );
}

/** An entry keeps the emptied list of the hazard before. */
function unlessEmpty<Item>(list: List<Item> | undefined): List<Item> | undefined {
  return list?.length ? list : undefined;
}
