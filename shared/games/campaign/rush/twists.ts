import { angleOf } from '../../../math/trig.ts';
import type { Pattern } from '../../../motion/pattern.ts';
import { seconds } from '../../../protocol/timing.ts';
import { PatternSet } from '../../../shooter/bullets/ammo.ts';
import { bullets, fan, stack } from '../../../shooter/bullets/index.ts';
import { drop } from '../../../shooter/fight/pickups.ts';
import { teamState } from '../../../shooter/fight/state.ts';
import { pickups } from '../../../shooter/kinds.ts';
import type { Actor } from '../../../sim/actor.ts';
import type { Script } from '../../../sim/script.ts';
import type { World } from '../../../sim/world.ts';
import { leaderOf } from './state.ts';

const GEM_EVERY_TICKS = 12;
const GEM_SPREAD_PIXELS = 210;
const GRUDGE_EVERY_TICKS = seconds(1.25);

export const GRUDGE_VOLLEY: Pattern = new PatternSet('grudge', () => ({
  volley: bullets('rice-red', stack(3, fan(3, 22, 3.2))),
})).at('easy').volley;

/** `pinata`: gems rain from the boss. */
function* spillGems(world: World): Script {
  for (; ; yield GEM_EVERY_TICKS) {
    const at = attackingBoss(world)?.at(world.state.tick);
    if (at) drop(world, [pickups.gem], at, world.dropRandom.int(-GEM_SPREAD_PIXELS, GEM_SPREAD_PIXELS));
  }
}

/** `grudge`: the boss also fires at whoever leads. The bullets hurt anyone. */
function* fireAtLeader(world: World): Script {
  for (; ; yield GRUDGE_EVERY_TICKS) {
    const boss = attackingBoss(world);
    const leader = leaderOf(world.view);
    if (!boss || !leader) continue;
    const { x, y } = boss.at(world.scriptTick);
    world.fire(boss, GRUDGE_VOLLEY, angleOf(leader.x - x, leader.y - y));
  }
}

function attackingBoss({ state, view }: World): Actor | undefined {
  const { attack, bossId } = teamState.of(state);
  return attack && view.actors.find(({ id }) => id === bossId);
}

export const TWISTS: Readonly<Record<string, (world: World) => Script>> = { pinata: spillGems, grudge: fireAtLeader };
