import { createFight, type Fight } from '../../../shooter/fight/fight.ts';
import type { Tuning } from '../../../shooter/fight/tuning.ts';
import type { Stage } from '../../../shooter/script/stage.ts';
import type { AttackEntry } from '../../../shooter/stages/index.ts';
import type { World } from '../../../sim/world.ts';

/** The parts of the rules that differ between versions of the Campaign. */
export interface CampaignVersion {
  readonly stages: readonly Stage[];
  readonly tuning: Tuning;
  /** Attacks that no stage has, but that can be practised. */
  readonly extraPractice: readonly AttackEntry[];
  readonly ceaseFire: Fight['ceaseFire'];
  /** Whether the team plays on without a continue, when one of them is flying again during the offer. */
  readonly canRecover: boolean;
}

export interface CampaignContext extends Fight {
  readonly version: CampaignVersion;
}

export function createContext(world: World, version: CampaignVersion, tuning: Tuning): CampaignContext {
  return { ...createFight(world, tuning), version, ceaseFire: version.ceaseFire };
}
