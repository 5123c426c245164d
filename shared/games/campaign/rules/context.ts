import type { Difficulty } from '../../../shooter/difficulty.ts';
import type { Script } from '../../../sim/script.ts';
import type { World } from '../../../sim/world.ts';
import type { Stage } from '../script/stage.ts';
import { teamState } from '../state.ts';
import type { BossPhase } from './boss-phase.ts';
import { Hints } from './hints.ts';
import { Team } from './team.ts';
import type { Tuning } from './tuning.ts';

/** The parts of the rules that differ between versions of the Campaign. */
export interface CampaignVersion {
  readonly stages: readonly Stage[];
  /** Ends an attack's bullets, and waits until the next may begin. */
  ceaseFire(world: World, untilTick: number): Script;
  /** Whether the team plays on without a continue, when one of them is flying again during the offer. */
  readonly canRecover: boolean;
}

/** What the rules and the scripts of one match share. */
export interface CampaignContext {
  readonly version: CampaignVersion;
  readonly tuning: Tuning;
  readonly world: World;
  readonly difficulty: Difficulty;
  readonly hints: Hints;
  readonly team: Team;
  /** The attack in play, if any. */
  bossPhase: BossPhase | undefined;
}

export function createContext(world: World, version: CampaignVersion, tuning: Tuning): CampaignContext {
  const hints = new Hints(world);
  const team = new Team(world, hints, tuning);
  const difficulty = world.view.options.difficulty as Difficulty;
  return { version, tuning, world, difficulty, hints, team, bossPhase: undefined };
}

/** Runs an action when the players reach the script's tick, unless the whole team is down by then. */
export function whenReached(world: World, action: () => void): void {
  world.at(world.scriptTick, () => {
    if (teamState.of(world.state).phase !== 'continue') action();
  });
}
