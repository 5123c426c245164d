import { metresAt } from '../../../shared/games/runner/entities.ts';
import { fullHpOf } from '../../../shared/games/runner/party-entities.ts';
import { clamp } from '../../../shared/math/geometry.ts';
import type { Frame } from '../../../shared/net/frame.ts';
import { type Seat, SeatStatus } from '../../../shared/protocol/match-state.ts';
import { isGhost } from '../../../shared/sim/ghosts.ts';
import { isStillIn, type WorldView } from '../../../shared/sim/world-view.ts';
import { type Art, art } from '../../render/art.ts';
import { DANGER, GOLD, INK, lighten, playerColour, WHITE } from '../../render/colours.ts';
import type { DrawContext } from '../../render/draw-context.ts';
import { SHEET_GHOST } from '../../render/ghost-art.ts';
import { rankText, returnText } from '../../render/ghost-effects.ts';
import { CAPTION } from '../../render/hud.ts';
import { drawPlate } from '../../render/number-plate.ts';
import { soleShip } from '../../render/own-ships.ts';
import { fill, hull, line } from '../../render/paint.ts';
import { seatLabel } from '../../render/seat-label.ts';
import { POINTER } from '../../render/sprites.ts';

type Align = 'left' | 'centre' | 'right';

/** The measures of the top row. */
interface Row {
  readonly left: number;
  readonly right: number;
  readonly y: number;
  readonly captionSize: number;
  readonly valueSize: number;
  readonly healthWidth: number;
  readonly progress: { readonly left: number; readonly width: number };
}

const TOP = 12;
const MARGIN = 16;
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

/** Health, the way to the finish line, and the distance or the score. On a shared screen it says whose lane this is. */
export function drawHud(ctx: DrawContext, frame: Frame, isShared: boolean): void {
  const { view, tick } = frame;
  const own = soleShip(frame);
  const isParty = view.options.ruleset === 'party';
  const row = rowOf(ctx);
  const hasEnded = !isParty && !view.seats.some(isStillIn);
  const metres = hasEnded
    ? Math.max(...view.seats.map((seat) => seat.score))
    : metresAt(clamp(tick, 0, view.state.endTick));

  drawProgress(ctx, view, row, metres);
  const { right } = row;
  if (isParty && own) {
    const caption = ctx.text('scoreLabel') + (view.seats.length > 1 ? ` ${rankText(ctx, view, own.seat)}` : '');
    drawStat(ctx, row, caption, String(own.seat.score), right, 'right');
  } else drawStat(ctx, row, ctx.text('distance'), ctx.text('metres', { metres }), right, 'right');

  if (!own) return;
  const { seat } = own;
  const isOut = seat.status === SeatStatus.out;
  if (isShared) drawOwner(ctx, row, seat);
  else if (!isGhost(seat)) drawCaption(ctx, row, ctx.text(isOut ? 'youRan' : 'health'), row.left, 'left');
  if (isOut) {
    ctx.write(ctx.text('metres', { metres: seat.score }), row.left, row.y, { size: row.valueSize, colour: GOLD });
  } else if (isGhost(seat)) {
    ctx.layers.hud.draw(SHEET_GHOST, row.left + 14, row.y, { tint: lighten(playerColour(seat.colour), 0.5) });
    if (!view.state.outcome)
      ctx.write(returnText(ctx, seat, tick), row.left + 38, row.y, {
        size: row.valueSize,
        colour: GOLD,
        maxWidth: row.progress.left - row.left - 46,
      });
  } else drawHealth(ctx, row, seat.hp, fullHpOf(view.options));
}

function rowOf(ctx: DrawContext): Row {
  const { hudScale, croppedLeft, field } = ctx;
  const width = field.width - croppedLeft;
  const captionSize = ctx.legible(Math.round(11 * hudScale));
  const valueSize = Math.round(23 * hudScale);
  return {
    left: croppedLeft + MARGIN,
    right: field.width - MARGIN,
    y: TOP + captionSize + 0.65 * valueSize,
    captionSize,
    valueSize,
    healthWidth: 0.27 * width - 75,
    progress: { left: croppedLeft + 0.39 * width, width: 0.42 * width - 80 },
  };
}

function drawOwner(ctx: DrawContext, { left, captionSize: size, progress }: Row, seat: Seat): void {
  const colour = lighten(playerColour(seat.colour), 0.3);
  const nameLeft = left + 1.5 * size;
  drawPlate(ctx, ctx.layers.hud, seat.colour, left + size / 2, TOP + size / 2, { size });
  ctx.write(seatLabel(seat), nameLeft, TOP + size / 2, { size, colour, maxWidth: progress.left - nameLeft - 12 });
}

function drawCaption(ctx: DrawContext, { captionSize: size }: Row, text: string, x: number, align: Align): void {
  ctx.write(text.toUpperCase(), x, TOP + size / 2, { size, colour: CAPTION, align });
}

function drawStat(ctx: DrawContext, row: Row, caption: string, value: string, x: number, align: Align): void {
  drawCaption(ctx, row, caption, x, align);
  ctx.write(value, x, row.y, { size: row.valueSize, align });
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
  const left = row.left + 32;
  const isLow = hp <= LOW_HP;
  ctx.hud.bar(left, row.y - 8, row.healthWidth, 16, hp / fullHp, isLow ? DANGER : HEALTHY);
  ctx.layers.hud.draw(HEART, row.left + 10, row.y, { scale: isLow ? 1.1 + 0.12 * Math.sin(ctx.now / 5) : 1.1 });
  ctx.write(String(hp), left + row.healthWidth + 10, row.y, { size: row.valueSize, colour: isLow ? DANGER : WHITE });
}
