import { seconds } from '../../../protocol/timing.ts';
import type { Figure } from '../../../sim/figure.ts';
import type { Kind } from '../../../sim/mode.ts';
import { isOnField } from '../../../sim/scene.ts';
import type { Script } from '../../../sim/script.ts';
import { BOSS_HOME } from '../field.ts';
import { type Enemy, pickups } from '../kinds.ts';
import type { Attack } from '../script/attack.ts';
import type { Cue } from '../script/cue.ts';
import type { Boss } from '../script/stage.ts';
import { CampaignEvent, teamState } from '../state.ts';
import { Duel } from './duel.ts';
import { type Mission, whenReached } from './mission.ts';
import { drop } from './supplies.ts';

const ENTRANCE_TICKS = 55;
const EXIT_TICKS = seconds(1.5);
/** The least time between two attacks. */
const REST_TICKS = seconds(0.5);
const OFFSTAGE = { x: BOSS_HOME.x, y: -140 };
export const PRACTICE_TICKS = seconds(180);

/** Plays a boss's attacks in turn. It falls, leaving its prize, if the last is broken, and otherwise it escapes. */
export function* fight(mission: Mission, cue: Cue, { kind, attacks }: Boss, prize: Kind): Script {
  const { world } = mission;
  const boss = bringOn(mission, cue, kind);
  yield ENTRANCE_TICKS;
  for (const [index, attack] of attacks.entries()) {
    const attacksLeft = attacks.length - index - 1;
    whenReached(world, () => {
      teamState.of(world.state).attacksLeft = attacksLeft;
    });
    const duel = new Duel(mission, cue.branch(), boss, attack);
    mission.duel = duel;
    yield* duel.round();
    endDuel(mission);

    const { tick } = world.state;
    const { breaker } = duel;
    world.emit(CampaignEvent.attackEnd, tick, boss.at(tick), breaker?.seat, breaker ? 1 : 0);
    if (breaker) drop(world, [pickups.power, attacksLeft > 0 ? pickups.gem : prize, pickups.power], boss.at(tick));
    if (attacksLeft > 0) cue.glide(boss, BOSS_HOME, ENTRANCE_TICKS);
    else if (breaker) {
      world.damage(boss, boss.actor.hp, breaker.seat, tick);
      for (const { seat, card } of mission.squadron.flyers) if (isOnField(seat)) card.award(kind.points);
    } else {
      cue.glide(boss, OFFSTAGE, EXIT_TICKS);
      world.remove(boss, boss.restTick);
    }
    yield* mission.version.ceaseFire(world, Math.max(world.now + REST_TICKS, boss.restTick));
  }
  teamState.of(world.state).bossId = 0;
}

/** One attack without a break: each time its health or its time runs out, both start again. */
export function* drill(mission: Mission, cue: Cue, kind: Enemy, attack: Attack): Script {
  const { world } = mission;
  whenReached(world, () => {
    teamState.of(world.state).phase = 'boss';
  });
  const duel = new Duel(mission, cue.branch(), bringOn(mission, cue, kind), attack);
  mission.duel = duel;
  while (world.now < PRACTICE_TICKS) yield* duel.round(PRACTICE_TICKS);
}

export function endDuel(mission: Mission): void {
  mission.duel?.dismiss();
  mission.duel = undefined;
}

function bringOn({ world }: Mission, cue: Cue, kind: Enemy): Figure {
  const boss = world.spawn(kind, OFFSTAGE);
  cue.glide(boss, BOSS_HOME, ENTRANCE_TICKS);
  whenReached(world, () => {
    teamState.of(world.state).bossId = boss.id;
  });
  return boss;
}
