import { metresAt } from '../../../shared/games/runner/entities.ts';
import { fullHpOf } from '../../../shared/games/runner/party-entities.ts';
import { clamp } from '../../../shared/math/geometry.ts';
import type { Frame } from '../../../shared/net/frame.ts';
import { SeatStatus } from '../../../shared/protocol/match-state.ts';
import { isGhost } from '../../../shared/sim/ghosts.ts';
import { isOnField, isStillIn, type WorldView } from '../../../shared/sim/world-view.ts';
import { type Art, art } from '../../render/art.ts';
import { DANGER, GOLD, INK, lighten, playerColour, WHITE } from '../../render/colours.ts';
import type { DrawContext } from '../../render/draw-context.ts';
import { SHEET_GHOST } from '../../render/ghost-art.ts';
import { rankText, returnText } from '../../render/ghost-effects.ts';
import { CAPTION } from '../../render/hud.ts';
import { fill, hull, line } from '../../render/paint.ts';
import { seatLabel } from '../../render/seat-label.ts';
import { POINTER } from '../../render/sprites.ts';
import { isUpright, STANDINGS_TOP } from './layout.ts';

type Align = 'left' | 'centre' | 'right';

/** The measures of the top row. */
interface Row {
  readonly margin: number;
  readonly y: number;
  readonly captionSize: number;
  readonly valueSize: number;
  readonly healthWidth: number;
  readonly progress: { readonly left: number; readonly width: number };
}

const TOP = 12;
const STANDINGS_ROWS = 4;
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

/** Health, the way to the finish line, and the distance or the score. An upright picture also has the standings. */
export function drawHud(ctx: DrawContext, frame: Frame): void {
  const { view, own, tick } = frame;
  const isParty = view.options.ruleset === 'party';
  const upright = isUpright(ctx.field);
  const row = rowOf(ctx);
  const hasEnded = !isParty && !view.seats.some(isStillIn);
  const metres = hasEnded
    ? Math.max(...view.seats.map((seat) => seat.score))
    : metresAt(clamp(tick, 0, view.state.endTick));
  if (upright) drawStandings(ctx, frame);
  else ctx.hud.shade(64 * ctx.hudScale);

  drawProgress(ctx, view, row, metres);
  const right = ctx.field.width - row.margin;
  if (isParty && own) {
    const caption = ctx.text('scoreLabel') + (view.seats.length > 1 ? ` ${rankText(ctx, view, own.seat)}` : '');
    drawStat(ctx, row, caption, String(own.seat.score), right, 'right');
  } else drawStat(ctx, row, ctx.text('distance'), ctx.text('metres', { metres }), right, 'right');

  if (!own) return;
  const { seat } = own;
  if (seat.status === SeatStatus.out) {
    drawStat(ctx, row, ctx.text('youRan'), ctx.text('metres', { metres: seat.score }), row.margin, 'left', GOLD);
  } else if (isGhost(seat)) {
    ctx.layers.hud.draw(SHEET_GHOST, row.margin + 14, row.y - 6, { tint: lighten(playerColour(seat.colour), 0.5) });
    if (!view.state.outcome)
      ctx.write(returnText(ctx, seat, tick), row.margin + 38, row.y - 6, { size: row.valueSize, colour: GOLD });
  } else drawHealth(ctx, row, seat.hp, fullHpOf(view.options));
}

function rowOf(ctx: DrawContext): Row {
  if (isUpright(ctx.field)) {
    const captionSize = ctx.legible(16);
    return { margin: 14, y: 54, captionSize, valueSize: 30, healthWidth: 90, progress: { left: 226, width: 190 } };
  }
  const { hudScale } = ctx;
  const sizes = { captionSize: ctx.legible(Math.round(11 * hudScale)), valueSize: Math.round(23 * hudScale) };
  return { margin: 22, y: TOP + 25 * hudScale, ...sizes, healthWidth: 170, progress: { left: 380, width: 380 } };
}

function drawCaption(ctx: DrawContext, { captionSize: size }: Row, text: string, x: number, align: Align): void {
  ctx.write(text.toUpperCase(), x, TOP + size / 2, { size, colour: CAPTION, align });
}

function drawStat(
  ctx: DrawContext,
  row: Row,
  caption: string,
  value: string,
  x: number,
  align: Align,
  colour = WHITE,
): void {
  drawCaption(ctx, row, caption, x, align);
  ctx.write(value, x, row.y, { size: row.valueSize, colour, align });
}

/** A cross marks where each runner who is out fell. */
function drawProgress(ctx: DrawContext, { state, seats }: WorldView, row: Row, metres: number): void {
  const { left, width } = row.progress;
  const layer = ctx.layers.hud;
  const courseMetres = metresAt(state.limitTick);
  const markAt = (covered: number): number => left + width * Math.min(1, covered / courseMetres);
  drawCaption(ctx, row, ctx.text('toGo', { metres: Math.max(0, courseMetres - metres) }), left + width / 2, 'centre');
  ctx.hud.bar(left, row.y, width, 7, metres / courseMetres, GOLD);
  layer.draw(FLAG, markAt(courseMetres), row.y - 4);
  layer.draw(POINTER, markAt(metres), row.y - 6);
  for (const { status, score, colour } of seats) {
    if (status === SeatStatus.out) layer.draw(FALLEN, markAt(score), row.y + 4, { tint: playerColour(colour) });
  }
}

function drawHealth(ctx: DrawContext, row: Row, hp: number, fullHp: number): void {
  const left = row.margin + 32;
  const isLow = hp <= LOW_HP;
  drawCaption(ctx, row, ctx.text('health'), left, 'left');
  ctx.hud.bar(left, row.y - 8, row.healthWidth, 16, hp / fullHp, isLow ? DANGER : HEALTHY);
  ctx.layers.hud.draw(HEART, row.margin + 10, row.y, { scale: isLow ? 1.1 + 0.12 * Math.sin(ctx.now / 5) : 1.1 });
  ctx.write(String(hp), left + row.healthWidth + 10, row.y, { size: row.valueSize, colour: isLow ? DANGER : WHITE });
}

/** The other runners are cropped from an upright picture, so it lists them, best first, in two columns. */
function drawStandings(ctx: DrawContext, { view, ships }: Frame): void {
  if (ships.length < 2) return;
  const size = ctx.legible(18);
  const width = ctx.field.width / 2;
  const ranked = [...ships].sort((a, b) => b.seat.score - a.seat.score);
  ranked.forEach(({ seat, own }, index) => {
    const left = 14 + width * Math.floor(index / STANDINGS_ROWS);
    const y = STANDINGS_TOP + 20 + 31 * (index % STANDINGS_ROWS);
    const tint = playerColour(seat.colour);
    const alpha = isOnField(seat) ? 1 : 0.6;
    if (isGhost(seat)) ctx.layers.hud.draw(SHEET_GHOST, left + 17, y, { scale: 0.65, tint });
    else if (isStillIn(seat)) ctx.hud.bar(left, y - 4, 34, 8, seat.hp / fullHpOf(view.options), tint);
    else ctx.layers.hud.draw(FALLEN, left + 17, y, { scale: 1.4, tint });
    ctx.write(seatLabel(seat), left + 44, y, { size, maxWidth: 150, colour: own ? WHITE : lighten(tint, 0.3), alpha });
    ctx.write(String(seat.score), left + width - 28, y, { size, align: 'right', colour: own ? GOLD : WHITE, alpha });
  });
}
