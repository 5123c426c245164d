import { lerp } from '../../../math/geometry.ts';
import { seconds } from '../../../protocol/timing.ts';
import { FIELD, SHIP_BOUNDS } from '../../../shooter/field.ts';
import { spawnEnemy } from '../../../shooter/fight/waves.ts';
import type { Route } from '../../../shooter/routes.ts';
import { unarmed } from '../../../shooter/script/stage.ts';
import { SIDES } from '../../../shooter/sides.ts';
import { twistKinds } from '../twist-kinds.ts';
import { LEAD_IN_TICKS, liveActors, type Twist, teamFactorOf, withFrailEnemies } from './twist.ts';

const MARGIN = 40;
const COMET_WAIT_TICKS = seconds(1);
const COMET_SPEED_PER_TICK = 8;
const meteor = unarmed(twistKinds.meteor);
const boulder = unarmed(twistKinds.boulder);

/** Down the field, crossing its middle at `x`. */
function fall(x: number, slant: number, speed: number): Route {
  const ticks = Math.round((FIELD.height + 2 * MARGIN) / speed);
  return { from: { x: x - slant, y: -MARGIN }, segments: [{ to: { x: x + slant, y: FIELD.height + MARGIN }, ticks }] };
}

/** Rocks fill the sky and block shots, and comets fall where the ships are. The goal is a number of broken boulders. */
export const meteors: Twist = {
  restTicks: seconds(9),
  start({ fight, scripts, random, addProgress }) {
    const { world } = fight;
    const slant = random.pick(SIDES) * random.int(30, 90);
    const frail = withFrailEnemies(fight);
    const teamFactor = teamFactorOf(fight);
    scripts.every(
      Math.round(lerp(22, 40, teamFactor)),
      () => {
        spawnEnemy(frail, scripts, meteor, fall(random.int(0, FIELD.width), slant, 2 + 2 * random.next()));
      },
      LEAD_IN_TICKS,
    );
    scripts.every(
      Math.round(lerp(180, 160, teamFactor)),
      () => {
        spawnEnemy(fight, scripts, boulder, fall(random.int(70, FIELD.width - 70), slant / 2, 1.4));
      },
      LEAD_IN_TICKS,
    );
    const sendComet = (): void => {
      const { from, segments } = fall(scripts.target().x, 0, COMET_SPEED_PER_TICK);
      const { to, ticks } = segments[0] as Route['segments'][number];
      const comet = world.spawn(twistKinds.comet, from, { lifeTicks: COMET_WAIT_TICKS + ticks });
      world.move(comet, from, COMET_WAIT_TICKS);
      world.move(comet, to, ticks);
    };
    scripts.every(Math.round(lerp(200, 70, teamFactor)), sendComet, seconds(8));
    return {
      goal: Math.round(lerp(12, 16, teamFactor)),
      onKill(target, { seat }) {
        if (target.kind === twistKinds.boulder) addProgress(1, seat);
      },
    };
  },

  goalOf(view, seat, _ship, tick) {
    const first = liveActors(view, twistKinds.boulder, tick).find((actor) => actor.at(tick).y < 400);
    return first && { x: first.at(tick + 24).x + 8 * (seat.index % 5) - 16, y: SHIP_BOUNDS.bottom - 60 };
  },
};
