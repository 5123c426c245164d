import { runState } from '../../../../shared/games/expedition/state.ts';
import { LIGHT_RADIUS } from '../../../../shared/games/expedition/twist-kinds.ts';
import { clamp, distance, type Point } from '../../../../shared/math/geometry.ts';
import { extent } from '../../../../shared/math/sweep.ts';
import type { Frame } from '../../../../shared/net/frame.ts';
import { isOnField } from '../../../../shared/sim/world-view.ts';
import type { DrawContext } from '../../../render/draw-context.ts';
import { GLOW, SOLID } from '../../../render/sprites.ts';
import { unlitArt } from './art.ts';

const NIGHT = 0x02030c;
const LAMP = 0xffe2a8;
const FADE_TICKS = 40;
const ROW_PIXELS = 2;
/** The shade is two coats, so that the light's edge has two steps. */
const COATS = [
  { radius: LIGHT_RADIUS, alpha: 0.72 },
  { radius: LIGHT_RADIUS - 26, alpha: 0.4 },
] as const;
const OUTLINE_FADE_PIXELS = 30;
/** The screen's shake must not uncover an edge. */
const OVERHANG = 20;

/** Shades all that no ship lights. Bullets lie above the shade, and every hazard in it is outlined. */
export class Darkness {
  /** From 0, fully lit, to 1. */
  private depth = 0;

  constructor(private readonly ctx: DrawContext) {}

  /** Call it after the enemies are drawn. */
  draw(frame: Frame): void {
    const { ctx } = this;
    const { sector, runPhase, litUntilTick } = runState.of(frame.view.state);
    const isDark = sector?.twist === 'darkness' && runPhase === 'flight' && frame.tick >= litUntilTick;
    this.depth = clamp(this.depth + ((isDark ? 1 : -2) * ctx.elapsedTicks) / FADE_TICKS, 0, 1);
    if (this.depth === 0) return;
    const lamps = frame.ships.filter(({ seat }) => isOnField(seat));
    const light = { scale: LIGHT_RADIUS / 24, tint: LAMP, alpha: (0.22 * this.depth) / lamps.length, additive: true };
    for (const { x, y } of lamps) ctx.layers.background.draw(GLOW, x, y, light);
    for (const { radius, alpha } of COATS) this.shade(lamps, radius, alpha * this.depth);
    this.outlineHazards(frame, lamps);
  }

  /** Fills each row of the field but for the lamps' circles. */
  private shade(lamps: readonly Point[], radius: number, alpha: number): void {
    const { layers, field } = this.ctx;
    const style = { tint: NIGHT, alpha };
    const firstTop = Math.floor(Math.max(-OVERHANG, Math.min(field.height, ...lamps.map(({ y }) => y - radius))));
    layers.enemies.stretch(SOLID, -OVERHANG, -OVERHANG, field.width + 2 * OVERHANG, firstTop + OVERHANG, style);
    for (let top = firstTop; top < field.height + OVERHANG; top += ROW_PIXELS) {
      for (const [left, right] of gapsInRow(lamps, radius, top + ROW_PIXELS / 2, field.width)) {
        layers.enemies.stretch(SOLID, left, top, right - left, ROW_PIXELS, style);
      }
    }
  }

  private outlineHazards({ view, tick }: Frame, lamps: readonly Point[]): void {
    for (const actor of view.actors) {
      if (!actor.kind.harmful || !actor.isLive(tick)) continue;
      const at = actor.at(tick);
      const nearest = Math.min(...lamps.map((lamp) => distance(lamp, at)));
      const alpha = this.depth * clamp(1 + (nearest - LIGHT_RADIUS) / OUTLINE_FADE_PIXELS, 0, 1);
      this.ctx.layers.enemies.draw(unlitArt(Math.round(extent(actor.kind.shape))), at.x, at.y, { alpha });
    }
  }
}

/** The stretches of one row that no circle covers. */
function gapsInRow(lamps: readonly Point[], radius: number, y: number, width: number): [number, number][] {
  const lit: [number, number][] = [];
  for (const lamp of lamps) {
    const half = Math.sqrt(radius * radius - (lamp.y - y) * (lamp.y - y));
    if (half > 0) lit.push([lamp.x - half, lamp.x + half]);
  }
  const gaps: [number, number][] = [];
  let left = -OVERHANG;
  for (const [from, to] of lit.sort(([one], [other]) => one - other)) {
    if (from > left) gaps.push([left, from]);
    left = Math.max(left, to);
  }
  if (left < width + OVERHANG) gaps.push([left, width + OVERHANG]);
  return gaps;
}
