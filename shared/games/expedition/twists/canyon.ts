import { distance, fold } from '../../../math/geometry.ts';
import { PatternSet } from '../../../shooter/bullets/ammo.ts';
import { bullets, wall } from '../../../shooter/bullets/index.ts';
import { FIELD, MIDDLE_X } from '../../../shooter/field.ts';
import { spawnEnemy } from '../../../shooter/fight/waves.ts';
import { dive, hover } from '../../../shooter/routes.ts';
import type { Troop } from '../../../shooter/script/stage.ts';
import { SIDES } from '../../../shooter/sides.ts';
import { EventType } from '../../../sim/events.ts';
import { twistKinds } from '../twist-kinds.ts';
import { LEAD_IN_TICKS, liveActors, type Twist } from './twist.ts';

const SPEED_PER_TICK = 3;
const WALL_EVERY_TICKS = 75;
const TOP_Y = -10;
const FALL_TICKS = Math.round((FIELD.height + 40) / SPEED_PER_TICK);
const EDGE_PIXELS = 80;
/** A gunner hovers far from the gap, so that going for it is a risk. */
const GUNNER_EVERY_WALLS = 3;
const RING_POINTS = 100;

export const canyonWalls = new PatternSet('canyon', (by) => ({
  cliff: bullets('orb-orange', wall(by(140, 110, 90), SPEED_PER_TICK, 16), FALL_TICKS),
}));

/** Walls of bullets, each with one gap, and small enemies between them. The goal is a number of rings for each ship. */
export const canyon: Twist = {
  lastsToTheEnd: true,
  start({ fight, scripts, random, stage, addProgress }) {
    const { world, team } = fight;
    const { cliff } = canyonWalls.at(scripts.difficulty);
    const [guard, gunner] = stage.troops as [Troop, Troop];
    let x = MIDDLE_X;
    scripts.every(
      WALL_EVERY_TICKS,
      (index) => {
        x = fold(x + random.pick(SIDES) * random.int(60, 150), EDGE_PIXELS, FIELD.width - EDGE_PIXELS);
        scripts.fire({ x, y: TOP_Y }, cliff);
        const ring = world.spawn(twistKinds.ring, { x, y: TOP_Y }, { lifeTicks: FALL_TICKS });
        world.move(ring, { x, y: TOP_Y + SPEED_PER_TICK * FALL_TICKS }, FALL_TICKS);
        if (index % GUNNER_EVERY_WALLS === 1)
          spawnEnemy(fight, scripts, gunner, hover(x < MIDDLE_X ? x + MIDDLE_X - 20 : x - MIDDLE_X + 20, 120, 3));
        const lane = x + random.int(-60, 60);
        for (const delay of [10, 30])
          scripts.after(delay, () => spawnEnemy(fight, scripts, guard, dive(lane, SPEED_PER_TICK)));
      },
      LEAD_IN_TICKS,
    );
    return {
      goal: 24,
      stepPlayer({ seat, scorecard }, at, tick) {
        for (const ring of liveActors(world.view, twistKinds.ring, tick)) {
          if (!ring.existsFor(seat) || distance(ring.at(tick), at) > ring.kind.shape.radius) continue;
          world.take(ring, seat);
          world.emit(EventType.pickup, tick, ring.at(tick), seat, ring.state.kind);
          scorecard.award(RING_POINTS);
          addProgress(1 / team.size, seat);
        }
      },
    };
  },

  goalOf(view, seat, ship, tick) {
    const next = liveActors(view, twistKinds.ring, tick).find((ring) => ring.at(tick).y < ship.y + 10);
    return next && { x: next.at(tick).x, y: 570 - 16 * (seat.index % 8) };
  },
};
