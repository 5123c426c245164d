import { steerToward } from '../../../motion/steer.ts';
import { Squadron, squadronAwards, starPickup } from '../../../shooter/party/squadron.ts';
import type { ActorKind, MatchLogic, RulesVariant } from '../../../sim/game-rules.ts';
import { ShotSimulator } from '../../../sim/shots.ts';
import type { World } from '../../../sim/world.ts';
import { classicState } from '../entities.ts';
import { bot } from './bot.ts';
import { BOUNDS, bumper, giant, gun, hitBoxOf, MATCH_TICKS, raider, SMALL_PLANE, SPEED_PER_TICK } from './entities.ts';
import { pressureAt, waves } from './waves.ts';

const KILL_POINTS = 10;
const GIANT_POINTS = 25;
const STAR_POINTS = 25;

/** Three minutes of raiders, with stars, near misses and streaks. Whoever falls comes back. */
export function partyRules(twist: string | undefined): RulesVariant {
  const kind = twist === 'bumpers' ? bumper : twist === 'giants' ? giant : raider;
  return {
    kinds: [raider, giant, bumper, starPickup],
    move: (body, input) => steerToward(body, input, SPEED_PER_TICK, BOUNDS),
    isTouched: (view, seat, from, to, tick) => view.isAnythingHitting(seat, hitBoxOf(seat), from, to, tick),
    gun: kind === bumper ? undefined : gun,
    start: (world) => start(world, kind),
    bot,
    awards: squadronAwards,
  };
}

function start(world: World, kind: ActorKind): MatchLogic {
  const { view, state } = world;
  const squadron = new Squadron(world, { hitBoxOf, pickups: new Map([[starPickup, STAR_POINTS]]) });
  const shotSimulator = new ShotSimulator(view, gun);
  const killPoints = kind === giant ? GIANT_POINTS : KILL_POINTS;
  return {
    script: waves(world, kind),
    spawnPlayer: (seat) => squadron.spawn(seat),

    stepPlayer(seat, from, to, tick) {
      if (!squadron.isFlying(seat, tick)) return;
      if (kind === bumper) {
        for (const actor of view.actors) {
          if (actor.kind !== bumper || !actor.isLive(tick) || !actor.hits(SMALL_PLANE, from, to, tick)) continue;
          squadron.strike(seat, actor, bumper.hp, killPoints, tick);
        }
      } else {
        shotSimulator.advance(seat, to, tick, (shot, target) => {
          squadron.strike(seat, target, shot.type.damage, killPoints, tick);
        });
      }
      squadron.collect(seat, SMALL_PLANE, from, to, tick);
      squadron.faceHazards(seat, from, to, tick);
    },

    update(tick) {
      squadron.countSpares();
      if (tick >= Math.min(MATCH_TICKS, state.limitTick)) world.finish('won');
      else classicState.of(state).pressure = pressureAt(tick);
    },
  };
}
