import type { Script } from '../../sim/script.ts';
import type { World } from '../../sim/world.ts';
import type { Difficulty } from '../difficulty.ts';
import type { BossPhase } from './boss-phase.ts';
import { Hints } from './hints.ts';
import type { FightHooks } from './hooks.ts';
import { teamState } from './state.ts';
import { Team } from './team.ts';
import type { Tuning } from './tuning.ts';

/** What the rules and the scripts of one match share. The game needs a `difficulty` option. */
export interface Fight {
  readonly world: World;
  readonly tuning: Tuning;
  readonly hooks: FightHooks;
  readonly difficulty: Difficulty;
  readonly hints: Hints;
  readonly team: Team;
  /** The attack in play, if any. */
  bossPhase: BossPhase | undefined;
  /** Ends an attack's bullets, and waits until the next may begin. */
  ceaseFire(world: World, untilTick: number): Script;
}

export function createFight(world: World, tuning: Tuning, hooks: FightHooks = {}): Fight {
  const hints = new Hints(world);
  const team = new Team(world, hints, tuning, hooks);
  const difficulty = world.view.options.difficulty as Difficulty;
  return { world, tuning, hooks, difficulty, hints, team, bossPhase: undefined, ceaseFire };
}

export function* ceaseFire(world: World, untilTick: number): Script {
  world.ceaseFire();
  yield untilTick - world.scriptTick;
}

/** Runs an action when the players reach the script's tick, unless the whole team is down by then. */
export function whenReached(world: World, action: () => void): void {
  world.at(world.scriptTick, () => {
    if (teamState.of(world.state).phase !== 'continue') action();
  });
}
