import type { GameValues } from '../../../protocol/match-state.ts';
import { NEVER } from '../../../protocol/timing.ts';
import type { World } from '../../../sim/world.ts';
import { UPGRADES, type UpgradeId } from './table.ts';
import type { HookName, Upgrade } from './upgrade.ts';

// Builds are announced state, so that `move` and the gun change on the same tick everywhere. For seat 3, `3:upgrades` is
// their count, and `3:pierce` holds the tick from which that upgrade acts and its place in the order taken.

const PLACES = 128;

type WithHook<Name extends HookName> = Upgrade & Required<Pick<Upgrade, Name>>;

/** The upgrades that one seat has. It never changes: a pick makes a new one. */
export class Build {
  /** In the table's order. */
  readonly upgrades: readonly Upgrade<UpgradeId>[];
  readonly speed: number;
  /** The first that needs a wingmate, if any does. */
  readonly wingmateUpgrade: Upgrade | undefined;
  /** Bound ahead, since they run for every shot on every tick. */
  readonly flyHooks: readonly NonNullable<Upgrade['fly']>[];
  private readonly byHook: Partial<Record<HookName, readonly Upgrade[]>> = {};

  /** `ids` are in the order taken. An evolution follows the pick that completed it. */
  constructor(readonly ids: readonly UpgradeId[]) {
    this.upgrades = UPGRADES.filter(({ id }) => ids.includes(id));
    this.speed = this.upgrades.reduce((product, { speed = 1 }) => product * speed, 1);
    this.wingmateUpgrade = this.upgrades.find(({ isWingmate }) => isWingmate);
    this.flyHooks = this.with('fly').map((upgrade) => upgrade.fly.bind(upgrade));
  }

  has(id: string): boolean {
    return (this.ids as readonly string[]).includes(id);
  }

  with<Name extends HookName>(hook: Name): readonly WithHook<Name>[] {
    this.byHook[hook] ??= this.upgrades.filter((upgrade) => upgrade[hook]);
    return this.byHook[hook] as readonly WithHook<Name>[];
  }
}

export const EMPTY_BUILD: Build = new Build([]);

interface History {
  readonly countKey: string;
  /** The build after each pick, oldest first. */
  steps: { readonly tick: number; readonly build: Build }[];
}

interface Announced {
  readonly announcedState: GameValues;
}

const histories = new WeakMap<GameValues, History[]>();

function historyOf({ announcedState }: Announced, seatIndex: number): History {
  let bySeat = histories.get(announcedState);
  if (!bySeat) {
    bySeat = [];
    histories.set(announcedState, bySeat);
  }
  bySeat[seatIndex] ??= { countKey: `${seatIndex}:upgrades`, steps: [] };
  const history = bySeat[seatIndex];
  if (history.steps.length !== (announcedState.get(history.countKey) ?? 0)) {
    const picks = UPGRADES.flatMap(({ id }) => {
      const value = announcedState.get(`${seatIndex}:${id}`);
      return value ? [{ id, value }] : [];
    }).sort((a, b) => a.value - b.value);
    const ids = picks.map(({ id }) => id);
    history.steps = picks.map(({ value }, place) => ({
      tick: Math.floor(value / PLACES),
      build: new Build(ids.slice(0, place + 1)),
    }));
  }
  return history;
}

export function buildOn(state: Announced, seatIndex: number, tick: number): Build {
  const { steps } = historyOf(state, seatIndex);
  for (let place = steps.length - 1; place >= 0; place--) {
    const step = steps[place] as History['steps'][number];
    if (step.tick <= tick) return step.build;
  }
  return EMPTY_BUILD;
}

/** Everything that a seat has been granted, also what does not act yet. */
export function buildOf(state: Announced, seat: { readonly index: number }): Build {
  return buildOn(state, seat.index, NEVER);
}

/** Adds an upgrade to a seat's build, from the earliest tick that can still be announced. */
export function announceUpgrade({ state, scriptTick }: World, seatIndex: number, id: UpgradeId): void {
  const { countKey, steps } = historyOf(state, seatIndex);
  const count = steps.length + 1;
  state.announcedState.set(`${seatIndex}:${id}`, Math.max(0, scriptTick) * PLACES + count);
  state.announcedState.set(countKey, count);
}
