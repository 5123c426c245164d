import { seconds } from '../../protocol/timing.ts';
import { Armoury } from '../../shooter/shots.ts';
import { steerToward } from '../../shooter/steer.ts';
import { PLAIN_BODY } from '../../sim/body.ts';
import type { Mode, Rules } from '../../sim/mode.ts';
import { isOnField } from '../../sim/scene.ts';
import type { World } from '../../sim/world.ts';
import { bot } from './bot.ts';
import {
  classicState,
  FIELD,
  fighter,
  gun,
  LEVELS,
  PLANE,
  PLANE_BOUNDS,
  PLANE_HP,
  PLANE_SPEED_PER_TICK,
} from './cast.ts';
import { pressureAt, waves } from './waves.ts';

const BULLET_DAMAGE = 1;
const RAM_DAMAGE = 3;

/** The vertical plane shooter. */
export const classic: Mode = {
  id: 'classic',
  rulesVersion: 2,
  boardVersion: 1,
  field: FIELD,
  scoring: 'team',
  allowsLateJoin: true,
  protection: { onJoinTicks: seconds(3) },
  awayIsOut: false,
  limitTicks: seconds(600),
  partyRound: { limitTicks: seconds(60) },
  options: {},
  kinds: [fighter],
  patterns: LEVELS.map((level) => level.bullet),
  body: PLAIN_BODY,

  startPoint: (seatIndex, seatCount) => ({
    x: (FIELD.width * (seatIndex + 0.5)) / seatCount,
    y: FIELD.height - PLANE.halfHeight,
  }),
  move: (body, input) => steerToward(body, input, PLANE_SPEED_PER_TICK, PLANE_BOUNDS),
  isTouched: (scene, seat, from, to, tick) => scene.isAnythingHitting(seat, PLANE, from, to, tick),
  gun,
  start,
  bot,
};

function start(world: World): Rules {
  const { scene, state } = world;
  const armoury = new Armoury(scene, gun);
  return {
    script: waves(world),

    enter(seat) {
      seat.hp = PLANE_HP;
    },

    judge(seat, from, to, tick) {
      armoury.advance(seat, to, tick, (shot, target) => {
        if (world.damage(target, shot.type.damage, seat, tick)) seat.score++;
      });
      if (tick < seat.safeUntilTick) return;
      scene.bulletsHitting(seat, PLANE, from, to, tick, (barrage, index) => {
        world.spend(barrage, index, seat);
        world.hurt(seat, BULLET_DAMAGE, tick);
      });
      scene.figuresHitting(seat, PLANE, from, to, tick, (figure) => {
        if (!isOnField(seat)) return;
        world.damage(figure, figure.actor.hp, seat, tick);
        world.hurt(seat, RAM_DAMAGE, tick);
      });
    },

    update(tick) {
      classicState.of(state).pressure = pressureAt(tick);
    },
  };
}
