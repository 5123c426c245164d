import { FIELD, metresAt, RUNNER_HP } from '../../../shared/games/runner/entities.ts';
import { clamp } from '../../../shared/math/geometry.ts';
import type { Frame } from '../../../shared/net/frame.ts';
import { SeatStatus } from '../../../shared/protocol/match-state.ts';
import { type Art, art } from '../../render/art.ts';
import { DANGER, GOLD, INK, playerColour, WHITE } from '../../render/colours.ts';
import type { DrawContext } from '../../render/draw-context.ts';
import { fill, hull, line } from '../../render/paint.ts';
import { POINTER } from '../../render/sprites.ts';

const TOP = 12;
const HEALTH = { left: 54, width: 170 };
const PROGRESS = { left: 380, width: 380 };
const DISTANCE_RIGHT = FIELD.width - 24;
const LOW_HP = 20;
const HEALTHY = 0x5fe08a;

const HEART: Art = art(34, 32, (brush) => hull(brush, 'M0 12C-22-3-9-19 0-7C9-19 22-3 0 12Z', DANGER));
const FLAG: Art = art(44, 36, (brush) => {
  hull(brush, 'M0-15H18V-3H0Z', WHITE);
  fill(brush, 'M0-15h6v6h-6ZM12-15h6v6h-6ZM6-9h6v6h-6Z', INK);
  line(brush, 'M0-15V14', WHITE, 2.4);
});
const FALLEN: Art = art(16, 16, (brush) => {
  line(brush, 'M-4-4l8 8m0-8l-8 8', INK, 5.5);
  line(brush, 'M-4-4l8 8m0-8l-8 8', WHITE, 3);
});

/** Health, the way to the finish line with a cross where each runner fell, and the distance. */
export function drawHud(ctx: DrawContext, { view, own, tick }: Frame): void {
  const { hud, hudScale } = ctx;
  const rowY = TOP + 24 * hudScale;
  const layer = ctx.layers.hud;
  const { limitTick, endTick } = view.state;
  const isAnyoneIn = view.seats.some((seat) => seat.status === SeatStatus.playing);
  const metres = isAnyoneIn ? metresAt(clamp(tick, 0, endTick)) : Math.max(...view.seats.map((seat) => seat.score));
  const courseMetres = metresAt(limitTick);
  const markAt = (covered: number): number => PROGRESS.left + PROGRESS.width * Math.min(1, covered / courseMetres);
  hud.shade(64 * hudScale);

  hud.caption(
    ctx.text('toGo', { metres: Math.max(0, courseMetres - metres) }),
    markAt(courseMetres / 2),
    TOP,
    'centre',
  );
  hud.bar(PROGRESS.left, rowY, PROGRESS.width, 7, metres / courseMetres, GOLD);
  layer.draw(FLAG, markAt(courseMetres), rowY - 4);
  layer.draw(POINTER, markAt(metres), rowY - 6);
  for (const { status, score, colour } of view.seats) {
    if (status === SeatStatus.out) layer.draw(FALLEN, markAt(score), rowY + 4, { tint: playerColour(colour) });
  }
  hud.stat(ctx.text('distance'), ctx.text('metres', { metres }), DISTANCE_RIGHT, TOP, 'right');

  if (!own) return;
  const { hp, status, score } = own.seat;
  if (status === SeatStatus.out) {
    hud.stat(ctx.text('youRan'), ctx.text('metres', { metres: score }), 20, TOP, 'left', GOLD);
    return;
  }
  const isLow = hp <= LOW_HP;
  hud.caption(ctx.text('health'), HEALTH.left, TOP);
  hud.bar(HEALTH.left, rowY - 8, HEALTH.width, 16, hp / RUNNER_HP, isLow ? DANGER : HEALTHY);
  layer.draw(HEART, 30, rowY, { scale: isLow ? 1.1 + 0.12 * Math.sin(ctx.now / 5) : 1.1 });
  ctx.write(String(hp), HEALTH.left + HEALTH.width + 10, rowY, {
    size: Math.round(21 * hudScale),
    colour: isLow ? DANGER : WHITE,
  });
}
