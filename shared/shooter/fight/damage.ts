import type { Actor } from '../../sim/actor.ts';
import type { ActorKind } from '../../sim/game-rules.ts';
import { bosses, type EnemyKind, midBosses } from '../kinds.ts';
import type { Fight } from './fight.ts';
import { drop, lootOf } from './pickups.ts';
import type { PlayerShip } from './player-ship.ts';

const BOSS_KINDS: ReadonlySet<ActorKind> = new Set([...Object.values(midBosses), ...Object.values(bosses)]);

/** Damages an enemy or a boss, and pays for a kill. Returns the health that the target lost. */
export function dealDamage(fight: Fight, target: Actor, baseDamage: number, player: PlayerShip, tick: number): number {
  const { world, hooks } = fight;
  const enemy = target.kind as EnemyKind;
  const damage = hooks.damageOf?.(target, baseDamage, player, tick) ?? baseDamage;
  const { hp } = target.state;
  let isKilled = false;
  if (BOSS_KINDS.has(enemy)) fight.bossPhase?.dealDamage(damage, player, tick);
  else isKilled = world.damage(target, damage, player.seat, tick);
  const dealt = hp - target.state.hp;
  if (dealt > 0) hooks.onDamage?.(target, dealt, player, tick);
  if (isKilled) {
    player.scorecard.tally.stageKills++;
    player.scorecard.award(enemy.points);
    drop(world, hooks.lootOf?.(target, player) ?? lootOf(world, enemy), target.at(tick));
    hooks.onKill?.(target, player, tick);
  }
  return dealt;
}
