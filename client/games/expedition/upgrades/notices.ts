import { REPULSOR_PIXELS } from '../../../../shared/games/expedition/upgrades/effects/survival.ts';
import type { Upgrade, UpgradeId } from '../../../../shared/games/expedition/upgrades/index.ts';
import type { Point } from '../../../../shared/math/geometry.ts';
import type { Ship } from '../../../../shared/net/frame.ts';
import { soundEffects } from '../../../audio/sound-effects.ts';
import { GOLD } from '../../../render/colours.ts';
import type { DrawContext } from '../../../render/draw-context.ts';
import { SPARK } from '../../../render/sprites.ts';
import { iconOf } from './icons.ts';
import { LOOKS } from './looks.ts';
import { sounds } from './sounds.ts';

const PULL_TICKS = 10;

function raiseIcon({ fx }: DrawContext, id: UpgradeId, { x, y }: Point, scale: number): void {
  const motion = { velocityY: -1.6, drag: 0.04, rotation: 0 };
  fx.emit(iconOf(id), x, y - 36, { ...motion, lifeTicks: 60, scale: scale / 2, endScale: scale, solid: true });
}

/** An upgrade has taken effect. */
export function showTaken(ctx: DrawContext, { id, evolvesFrom }: Upgrade<UpgradeId>, ship: Ship): void {
  ctx.fx.ring(ship, evolvesFrom ? 150 : 60, evolvesFrom ? GOLD : LOOKS[id].colour, 34);
  raiseIcon(ctx, id, ship, ship.own || evolvesFrom ? 0.7 : 0.45);
  if (evolvesFrom) ctx.fx.popup({ x: ship.x, y: ship.y - 90 }, ctx.text(`upgrade.${id}`));
  if (ship.own) ctx.sound.play(evolvesFrom ? soundEffects.record : soundEffects.powerUp);
}

/** One of a ship's upgrades has gone off at a point. Those that fire shots need nothing more. */
export function showTrigger(ctx: DrawContext, upgrade: Upgrade<UpgradeId>, ship: Ship, at: Point): void {
  const { id, tally } = upgrade;
  const { colour } = LOOKS[id];
  if (tally === 'pickups') {
    const velocity = { velocityX: (ship.x - at.x) / PULL_TICKS, velocityY: (ship.y - at.y) / PULL_TICKS };
    ctx.fx.emit(SPARK, at.x, at.y, { ...velocity, lifeTicks: PULL_TICKS, scale: 1.6, tint: colour });
    return;
  }
  if (tally === 'damage' && !upgrade.rate) return;
  const place = upgrade.rate ? ship : at;
  ctx.fx.ring(place, tally === 'bullets' ? REPULSOR_PIXELS : 56, colour);
  // Whoever was saved by a wingmate should see by what.
  const isRescue = tally === 'blocks' || tally === 'revives';
  if (ship.own || isRescue) raiseIcon(ctx, id, place, 0.5);
  if (isRescue) ctx.sound.play(sounds.block, { pan: ctx.panAt(at) });
  else if (ship.own) ctx.sound.play(sounds.swell);
}
