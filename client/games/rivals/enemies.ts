import { drone, FIREBALLS, gunship, tanker } from '../../../shared/games/rivals/entities.ts';
import { clamp, type Point } from '../../../shared/math/geometry.ts';
import type { Actor } from '../../../shared/sim/actor.ts';
import { GOLD, lighten, WHITE } from '../../render/colours.ts';
import type { DrawContext } from '../../render/draw-context.ts';
import { between } from '../../render/effects.ts';
import { FLAME, GLOW, PUFF } from '../../render/sprites.ts';
import {
  BLAST_RING,
  BRACKETS,
  CORONA,
  DRONE,
  DRONE_WING,
  FUEL_COLOUR,
  fireballArt,
  GUNSHIP_COLLAR,
  GUNSHIP_FAN,
  GUNSHIP_TURRET,
  gunshipHull,
  gunshipWing,
  TANKER,
} from './enemy-art.ts';

const SIDES = [-1, 1] as const;

/** `boost` enlarges it, for a miniature. */
export function drawWaveEnemy(pane: DrawContext, actor: Actor, tick: number, boost: number): void {
  const { enemies, pickups } = pane.layers;
  const { x, y } = actor.at(tick);
  const beat = Math.sin(pane.now / 7 + actor.id);
  if (actor.kind === drone) {
    if (boost === 1) {
      for (const side of SIDES)
        enemies.draw(DRONE_WING, x + 8 * side, y, { scaleX: side, rotation: 0.35 * side * beat });
    }
    enemies.draw(DRONE, x, y, { scale: Math.min(boost, 1.3) });
    return;
  }
  const ring = { scale: tanker.blastRadius / 100, rotation: pane.now / 120, tint: FUEL_COLOUR, alpha: 0.5 };
  pickups.draw(BLAST_RING, x, y, ring);
  pickups.draw(GLOW, x, y, { scale: 1.7 + 0.15 * beat, tint: FUEL_COLOUR, alpha: 0.8, additive: true });
  enemies.draw(TANKER, x, y, { scale: Math.min(boost, 1.4) * (1.03 + 0.03 * beat), rotation: 0.1 * beat });
}

export function drawFireball(pane: DrawContext, actor: Actor, tick: number, tint: number, boost: number): void {
  const { enemies, effects } = pane.layers;
  const before = { ...actor.at(tick - 1) };
  const { x, y } = actor.at(tick);
  const scale = (Math.min(boost, 1.6) * (actor.kind.shape.radius + 2)) / 20;
  const rotation = Math.atan2(x - before.x, before.y - y);
  enemies.draw(FLAME, x, y, { scale: 2.4 * scale, scaleX: 1.4, rotation, tint, additive: true });
  for (let ring = FIREBALLS.indexOf(actor.kind); ring >= 0; ring--) {
    const spin = (ring % 2 ? -1 : 1) * (pane.now / 9);
    enemies.draw(CORONA, x, y, {
      scale: scale * (1 + 0.16 * ring),
      rotation: spin,
      tint: ring % 2 ? GOLD : lighten(tint, 0.3),
    });
  }
  enemies.draw(fireballArt(tint), x, y, { scale, flash: pane.fx.hitFlash(actor) });
  if (boost > 1) return;
  effects.draw(BRACKETS, x, y, { scale: scale * (1.4 + 0.08 * Math.sin(pane.now / 5)), tint: GOLD });
  pane.hud.bar(x - 14, y - 42 * scale, 28, 3, actor.state.hp / actor.kind.hp, WHITE);
}

/** Its turrets follow `prey`. It loses one at two thirds of its health, the other at one third, and smokes. */
export function drawGunship(pane: DrawContext, actor: Actor, tick: number, tint: number, prey: Point): void {
  const { now, fx } = pane;
  const layer = pane.layers.enemies;
  const { x, y } = actor.at(tick);
  const health = clamp(actor.state.hp / gunship.hp, 0, 1);
  const flash = fx.hitFlash(actor);
  for (const side of SIDES) {
    const isBroken = health < 0.5 + side / 6;
    const tilt = 0.1 * Math.sin(now / 22) + (isBroken ? 0.3 : 0);
    const onWing = (along: number, down: number): Point => ({
      x: x + side * (26 + along * Math.cos(tilt) - down * Math.sin(tilt)),
      y: y - 6 + along * Math.sin(tilt) + down * Math.cos(tilt),
    });
    const fan = onWing(52, -2);
    const turret = onWing(24, 16);
    const exhaust = { rotation: Math.PI, scaleY: 1 + 0.15 * Math.sin(now), tint, additive: true };
    layer.draw(FLAME, x + 16 * side, y - 56, exhaust);
    layer.draw(gunshipWing(tint), x + 26 * side, y - 6, { scaleX: side, rotation: side * tilt, flash });
    layer.draw(GUNSHIP_FAN, fan.x, fan.y, { rotation: (side * now) / (isBroken ? 30 : 4) });
    if (!isBroken) {
      layer.draw(GUNSHIP_TURRET, turret.x, turret.y, {
        rotation: Math.atan2(turret.x - prey.x, prey.y - turret.y),
        flash,
      });
    } else if (Math.random() < 0.3 * pane.elapsedTicks) {
      fx.emit(PUFF, turret.x, turret.y, {
        lifeTicks: 26,
        velocityX: between(-0.5, 0.5),
        velocityY: -1.5,
        scale: 0.4,
        endScale: 0.9,
        tint: FUEL_COLOUR,
      });
    }
  }
  layer.draw(gunshipHull(tint), x, y, { flash });
  layer.draw(GUNSHIP_COLLAR, x, y, { rotation: now / 25, flash });
  pane.hud.bar(x - 60, y - 66, 120, 6, health, tint);
}
