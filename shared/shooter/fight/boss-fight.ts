import { seconds } from '../../protocol/timing.ts';
import type { Actor } from '../../sim/actor.ts';
import type { ActorKind } from '../../sim/game-rules.ts';
import type { Script } from '../../sim/script.ts';
import { isOnField } from '../../sim/world-view.ts';
import { BOSS_HOME } from '../field.ts';
import { type EnemyKind, pickups } from '../kinds.ts';
import type { Attack } from '../script/attack.ts';
import type { ScriptContext } from '../script/context.ts';
import type { Boss } from '../script/stage.ts';
import { BossPhase } from './boss-phase.ts';
import { type Fight, whenReached } from './fight.ts';
import { drop } from './pickups.ts';
import { FightEvent, teamState } from './state.ts';

const ENTRANCE_TICKS = 55;
const EXIT_TICKS = seconds(1.5);
/** The least time between two attacks. */
const REST_TICKS = seconds(0.5);
const OFF_SCREEN = { x: BOSS_HOME.x, y: -140 };
export const PRACTICE_TICKS = seconds(180);

/**
 * Plays a boss's attacks in turn. If the team defeats the last, the boss is destroyed and drops its prize. Otherwise
 * it escapes. Returns whether it was destroyed.
 */
export function* fightBoss(
  fight: Fight,
  scriptContext: ScriptContext,
  { kind, attacks }: Boss,
  prize: ActorKind,
): Generator<number, boolean, void> {
  const { world } = fight;
  const boss = spawnBoss(fight, scriptContext, kind);
  yield ENTRANCE_TICKS;
  for (const [index, attack] of attacks.entries()) {
    const attacksLeft = attacks.length - index - 1;
    whenReached(world, () => {
      teamState.of(world.state).attacksLeft = attacksLeft;
    });
    const bossPhase = new BossPhase(fight, scriptContext.branch(), boss, attack);
    fight.bossPhase = bossPhase;
    yield* bossPhase.round();
    endBossPhase(fight);

    const { tick } = world.state;
    const { defeatedBy } = bossPhase;
    world.emit(FightEvent.attackEnd, tick, boss.at(tick), defeatedBy?.seat, defeatedBy ? 1 : 0);
    if (defeatedBy) drop(world, [pickups.power, attacksLeft > 0 ? pickups.gem : prize, pickups.power], boss.at(tick));
    if (attacksLeft > 0) scriptContext.glide(boss, BOSS_HOME, ENTRANCE_TICKS);
    else if (defeatedBy) {
      world.damage(boss, boss.state.hp, defeatedBy.seat, tick);
      const points = Math.round(kind.points * fight.tuning.bossPointsShare);
      for (const { seat, scorecard } of fight.team.ships) if (isOnField(seat)) scorecard.award(points);
    } else {
      scriptContext.glide(boss, OFF_SCREEN, EXIT_TICKS);
      world.remove(boss, boss.restTick);
    }
    yield* fight.ceaseFire(world, Math.max(world.scriptTick + REST_TICKS, boss.restTick));
  }
  teamState.of(world.state).bossId = 0;
  return boss.isDestroyed;
}

/** Repeats one attack. Whenever its health or its time runs out, both start again. */
export function* practiceAttack(fight: Fight, scriptContext: ScriptContext, kind: EnemyKind, attack: Attack): Script {
  const { world } = fight;
  whenReached(world, () => {
    teamState.of(world.state).phase = 'boss';
  });
  const bossPhase = new BossPhase(fight, scriptContext.branch(), spawnBoss(fight, scriptContext, kind), attack);
  fight.bossPhase = bossPhase;
  while (world.scriptTick < PRACTICE_TICKS) yield* bossPhase.round(PRACTICE_TICKS);
}

export function endBossPhase(fight: Fight): void {
  fight.bossPhase?.end();
  fight.bossPhase = undefined;
}

function spawnBoss({ world }: Fight, scriptContext: ScriptContext, kind: EnemyKind): Actor {
  const boss = world.spawn(kind, OFF_SCREEN);
  scriptContext.glide(boss, BOSS_HOME, ENTRANCE_TICKS);
  whenReached(world, () => {
    teamState.of(world.state).bossId = boss.id;
  });
  return boss;
}
