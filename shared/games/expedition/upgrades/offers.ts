import type { Build } from './build.ts';
import { EVOLUTION_IDS, type EvolutionId, UPGRADE_IDS, type UpgradeId, upgradeOf } from './table.ts';

export interface EvolutionHint {
  readonly evolution: EvolutionId;
  /** The other half of the pair. */
  readonly partner: UpgradeId;
  /** The build has the partner, so this pick would bring the evolution. */
  readonly isComplete: boolean;
}

/** No upgrade is taken twice. */
export function offerableTo(build: Build): UpgradeId[] {
  return UPGRADE_IDS.filter((id) => !build.has(id));
}

/** What an upgrade's card says of its evolution. Each upgrade is part of at most one. */
export function evolutionHint(build: Build, id: UpgradeId): EvolutionHint | undefined {
  for (const evolution of EVOLUTION_IDS) {
    const pair = upgradeOf(evolution).evolvesFrom?.map((half) => half.id as UpgradeId) ?? [];
    const partner = pair.includes(id) && pair.find((half) => half !== id);
    if (partner) return { evolution, partner, isComplete: build.has(partner) };
  }
  return undefined;
}
