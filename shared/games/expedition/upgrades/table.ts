import { EVOLUTIONS } from './effects/evolutions.ts';
import { KILL_UPGRADES } from './effects/kills.ts';
import { SHOT_UPGRADES } from './effects/shots.ts';
import { SURVIVAL_UPGRADES } from './effects/survival.ts';
import { WEAPON_UPGRADES } from './effects/weapons.ts';
import { WINGMATE_UPGRADES } from './effects/wingmates.ts';
import type { Upgrade } from './upgrade.ts';

const OFFERED = [...SHOT_UPGRADES, ...WEAPON_UPGRADES, ...KILL_UPGRADES, ...SURVIVAL_UPGRADES, ...WINGMATE_UPGRADES];

export type EvolutionId = (typeof EVOLUTIONS)[number]['id'];
export type UpgradeId = (typeof OFFERED)[number]['id'] | EvolutionId;

/** Every upgrade, with the evolutions last. Hooks run in this order, whatever the order of the picks. */
export const UPGRADES: readonly Upgrade<UpgradeId>[] = [...OFFERED, ...EVOLUTIONS];

/** Those that a draft may offer. */
export const UPGRADE_IDS: readonly UpgradeId[] = OFFERED.map(({ id }) => id);
export const EVOLUTION_IDS: readonly EvolutionId[] = EVOLUTIONS.map(({ id }) => id);

const BY_ID: ReadonlyMap<string, Upgrade<UpgradeId>> = new Map(UPGRADES.map((upgrade) => [upgrade.id, upgrade]));

export function upgradeOf(id: UpgradeId): Upgrade<UpgradeId> {
  const upgrade = BY_ID.get(id);
  if (!upgrade) throw new RangeError(`There is no upgrade named ${JSON.stringify(id)}`);
  return upgrade;
}
