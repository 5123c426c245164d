import { steerToward } from '../../motion/steer.ts';
import { seconds } from '../../protocol/timing.ts';
import { CUP_ROUND_TICKS } from '../../shooter/party/squadron.ts';
import { PLAIN_BODY } from '../../sim/body.ts';
import type { GameRules, MatchLogic } from '../../sim/game-rules.ts';
import { RULESET_OPTION, twistOption } from '../../sim/party-options.ts';
import { ShotSimulator } from '../../sim/shots.ts';
import type { World } from '../../sim/world.ts';
import { isOnField } from '../../sim/world-view.ts';
import { bot } from './bot.ts';
import {
  classicState,
  FIELD,
  fighter,
  gun,
  hitBoxOf,
  LEVELS,
  PLANE,
  PLANE_BOUNDS,
  PLANE_HP,
  PLANE_SPEED_PER_TICK,
} from './entities.ts';
import { partyRules } from './party/rules.ts';
import { pressureAt, waves } from './waves.ts';

const BULLET_DAMAGE = 1;
const RAM_DAMAGE = 3;

/** The vertical plane shooter. */
export const classic: GameRules = {
  id: 'classic',
  rulesVersion: 2,
  boardVersion: 1,
  field: FIELD,
  scoring: 'team',
  allowsLateJoin: true,
  protection: { onJoinTicks: seconds(3) },
  awayIsOut: false,
  limitTicks: seconds(600),
  partyRound: { limitTicks: CUP_ROUND_TICKS },
  options: { ruleset: RULESET_OPTION, twist: twistOption('bumpers', 'giants') },
  variantFor: ({ ruleset, twist }) => (ruleset === 'party' ? partyRules(twist) : undefined),
  kinds: [fighter],
  patterns: LEVELS.map((level) => level.bullet),
  body: PLAIN_BODY,

  startPoint: (seatIndex, seatCount) => ({
    x: (FIELD.width * (seatIndex + 0.5)) / seatCount,
    y: FIELD.height - PLANE.halfHeight,
  }),
  move: (body, input) => steerToward(body, input, PLANE_SPEED_PER_TICK, PLANE_BOUNDS),
  isTouched: (view, seat, from, to, tick) => view.isAnythingHitting(seat, hitBoxOf(seat), from, to, tick),
  gun,
  start,
  bot,
};

function start(world: World): MatchLogic {
  const { view, state } = world;
  const shotSimulator = new ShotSimulator(view, gun);
  return {
    script: waves(world),

    spawnPlayer(seat) {
      seat.hp = PLANE_HP;
    },

    stepPlayer(seat, from, to, tick) {
      shotSimulator.advance(seat, to, tick, (shot, target) => {
        if (world.damage(target, shot.type.damage, seat, tick)) seat.score++;
      });
      if (tick < seat.safeUntilTick) return;
      view.bulletsHitting(seat, hitBoxOf(seat), from, to, tick, (volley, index) => {
        world.spend(volley, index, seat);
        world.hurt(seat, BULLET_DAMAGE, tick);
      });
      view.actorsHitting(seat, hitBoxOf(seat), from, to, tick, (actor) => {
        if (!isOnField(seat)) return;
        world.damage(actor, actor.state.hp, seat, tick);
        world.hurt(seat, RAM_DAMAGE, tick);
      });
    },

    update(tick) {
      classicState.of(state).pressure = pressureAt(tick);
    },
  };
}
