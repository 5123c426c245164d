import { lerp, type Point } from '../../../math/geometry.ts';
import { Ease } from '../../../protocol/match-state.ts';
import { seconds } from '../../../protocol/timing.ts';
import { FIELD, MIDDLE_X, SHIP_BOUNDS } from '../../../shooter/field.ts';
import { spawnEnemy } from '../../../shooter/fight/waves.ts';
import { unarmed } from '../../../shooter/script/stage.ts';
import { sideOf } from '../../../shooter/sides.ts';
import { ExpeditionEvent, runState } from '../state.ts';
import { twistKinds } from '../twist-kinds.ts';
import { liveActors, shareOf, type Twist, teamFactorOf } from './twist.ts';

const HULL = 100;
const RAM_DAMAGE = 10;
const RAM_TICKS = seconds(3.6);
const LEG_TICKS = seconds(7);
const rammer = unarmed(twistKinds.rammer);

/** Rammers fly at a freighter from all along the top. The goal is that it has some hull left. */
export const convoy: Twist = {
  restTicks: seconds(4),
  lastsToTheEnd: true,
  start({ fight, scripts, random, endTick, addProgress }) {
    const { world } = fight;
    const run = runState.of(world.state);
    const freighter = world.spawn(twistKinds.freighter, { x: MIDDLE_X, y: FIELD.height + 60 });
    world.move(freighter, { x: MIDDLE_X, y: 460 }, seconds(2), { ease: Ease.out });
    for (let leg = random.int(0, 1); freighter.restTick < endTick; leg++) {
      scripts.glide(freighter, { x: MIDDLE_X + sideOf(leg) * random.int(60, 160), y: random.int(400, 490) }, LEG_TICKS);
    }

    const ram = (at: Point): void => {
      if (freighter.state.endTick <= world.state.tick) return;
      addProgress(-RAM_DAMAGE);
      world.emit(ExpeditionEvent.rammed, world.state.tick, at, undefined, run.progress);
      if (run.progress <= 0) world.remove(freighter, world.state.tick);
    };
    const sendRammer = (): void => {
      const arrivalTick = world.scriptTick + RAM_TICKS;
      const from = { x: random.int(20, FIELD.width - 20), y: -30 };
      const bend = random.int(-50, 50);
      if (arrivalTick >= Math.min(endTick, freighter.state.endTick)) return;
      const to = { ...freighter.at(arrivalTick) };
      const self = spawnEnemy(fight, scripts, rammer, { from, segments: [{ to, ticks: RAM_TICKS, bend }] });
      world.at(arrivalTick, () => self.isDestroyed || ram(to));
    };
    scripts.every(Math.round(lerp(80, 30, teamFactorOf(fight))), sendRammer, seconds(2));
    return { goal: 1, progress: HULL, focus: freighter };
  },

  goalOf(view, seat, _ship, tick) {
    const inSight = liveActors(view, twistKinds.rammer, tick).filter((actor) => actor.at(tick).y > 0);
    const [first] = shareOf(view, seat, inSight);
    return first && { x: first.at(tick + 24).x, y: SHIP_BOUNDS.bottom - 60 };
  },
};
