import { lerp } from '../../../math/geometry.ts';
import type { Random } from '../../../math/random.ts';
import { seconds } from '../../../protocol/timing.ts';
import { FIELD } from '../../../shooter/field.ts';
import { spawnEnemy } from '../../../shooter/fight/waves.ts';
import { column, cross, dive, lanes, loop, type Route, swoop } from '../../../shooter/routes.ts';
import { type Troop, unarmed } from '../../../shooter/script/stage.ts';
import { SIDES } from '../../../shooter/sides.ts';
import { LEAD_IN_TICKS, type Twist, teamFactorOf, withFrailEnemies } from './twist.ts';

const FLOCK_SIZE = 9;

function drawFlock(random: Random): { routes: Route[]; gapTicks: number } {
  const side = random.pick(SIDES);
  const file = (route: Route): { routes: Route[]; gapTicks: number } => ({
    routes: column(FLOCK_SIZE, route),
    gapTicks: 9,
  });
  return random.pick([
    file(swoop(side, random.int(260, 520), 3.5)),
    file(loop(side, random.int(280, 460))),
    file(cross(side, random.int(100, 320), 3.5, 90)),
    file(dive(random.int(120, FIELD.width - 120), 3.6, side * 90)),
    { routes: lanes(FLOCK_SIZE, (x) => dive(side < 0 ? x : FIELD.width - x, 2.8)), gapTicks: random.pick([0, 10]) },
  ]);
}

/** Flock after flock of the setting's smallest enemy, of which only the leaders fire. The goal is a number of kills. */
export const swarm: Twist = {
  restTicks: seconds(5),
  start({ fight, scripts, random, stage, addProgress }) {
    const leader = stage.troops[0] as Troop;
    const follower = unarmed(leader.kind);
    const teamFactor = teamFactorOf(fight);
    const frail = withFrailEnemies(fight);
    scripts.every(
      Math.round(lerp(135, 180, teamFactor)),
      () => {
        const { routes, gapTicks } = drawFlock(random);
        for (const [index, route] of routes.entries()) {
          scripts.after(index * gapTicks, () =>
            index === 0 ? spawnEnemy(fight, scripts, leader, route) : spawnEnemy(frail, scripts, follower, route),
          );
        }
      },
      LEAD_IN_TICKS,
    );
    return {
      goal: 10 * Math.round(lerp(15, 17, teamFactor)),
      onKill: (_target, { seat }) => addProgress(1, seat),
    };
  },
};
