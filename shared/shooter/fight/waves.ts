import { isInside } from '../../math/geometry.ts';
import type { Actor } from '../../sim/actor.ts';
import { FIELD } from '../field.ts';
import { type Route, ticksOf } from '../routes.ts';
import type { ScriptContext } from '../script/context.ts';
import type { StageContext } from '../script/formation.ts';
import type { Troop } from '../script/stage.ts';
import { type Fight, whenReached } from './fight.ts';
import { crowdOf, Raids } from './raids.ts';

/** Small enemies fire only from here, never from out of sight or at point-blank range. */
const FIRING_ZONE = { width: FIELD.width, height: 380 };

/** What a formation is played with. Its enemies stop firing when `scriptContext` stops. */
export function createStageContext(fight: Fight, scriptContext: ScriptContext): StageContext {
  const raids = new Raids(fight, scriptContext, (troop, route) => spawnEnemy(fight, scriptContext, troop, route));
  return {
    hint: (hint) => whenReached(fight.world, () => fight.hints.show(hint)),
    send(troop, routes, gapTicks = 0) {
      for (const [index, route] of [routes].flat().entries()) {
        if (troop.patterns.length > 0) raids.escort(index * gapTicks + ticksOf(route));
        scriptContext.after(index * gapTicks, () => spawnEnemy(fight, scriptContext, troop, route));
      }
    },
  };
}

export function spawnEnemy({ world, team, tuning }: Fight, parent: ScriptContext, troop: Troop, route: Route): Actor {
  const { from, segments } = route;
  const hp = team.scale(troop.kind.hp * tuning.enemyHpScale(), tuning.troopHpPerPlayer);
  const self = world.spawn(troop.kind, from, { lifeTicks: ticksOf(route), hp });
  for (const segment of segments) world.move(self, segment.to, segment.ticks, segment);

  const scriptContext = parent.branch(self);
  const mayFire = (): boolean => isInside(self.at(world.scriptTick), FIRING_ZONE, 0);
  troop.play({
    ...scriptContext,
    self,
    crowd: () => crowdOf(world.view),
    fire: (...args) => mayFire() && scriptContext.fire(...args),
    aim: (...args) => mayFire() && scriptContext.aim(...args),
  });
  return self;
}
