import { breakdownState } from '../../../shared/games/campaign/state.ts';
import { clamp } from '../../../shared/math/geometry.ts';
import type { Frame } from '../../../shared/net/frame.ts';
import type { Seat } from '../../../shared/protocol/match-state.ts';
import { MIDDLE_X } from '../../../shared/shooter/field.ts';
import { shipState, teamState } from '../../../shared/shooter/fight/state.ts';
import { formatNumber } from '../../i18n/index.ts';
import { GOLD, INK, lighten, playerColour, WHITE } from '../../render/colours.ts';
import type { DrawContext } from '../../render/draw-context.ts';
import { CAPTION } from '../../render/hud.ts';
import { seatLabel } from '../../render/seat-label.ts';
import { BAND, SOLID } from '../../render/sprites.ts';
import type { TextStyle } from '../../render/text-renderer.ts';
import { shipArt } from '../../shooter/ships.ts';
import { STAGE_THEMES, stageOf } from '../../shooter/stage-themes.ts';

/** Each column of a team's table: its label, its value and its right edge. */
const COLUMNS = [
  ['kills', 'stageKills', 152],
  ['graze', 'stageGraze', 196],
  ['captures', 'stageCaptures', 244],
  ['rescues', 'stageRescues', 292],
  ['deaths', 'stageDeaths', 336],
  ['bonus', 'stageBonus', 398],
  ['score', 'stageScore', 470],
] as const;
/** Where text must be larger than this, the bonus gives its room to the other columns. */
const MAX_FULL_SIZE = 14;
const ROW_PIXELS = 28;
const ROW_EVERY_TICKS = 7;
const COUNT_UP_TICKS = 40;

/**
 * The stage's results: a list for one player, and a table for a team. As `age` grows, rows appear and numbers count
 * up.
 */
export function drawBreakdown(ctx: DrawContext, { view, ships }: Frame, age: number): void {
  const layer = ctx.layers.hud;
  const stage = stageOf(view.state);
  const { accent } = STAGE_THEMES[stage];
  const solo = ships.length === 1 ? ships[0] : undefined;
  const height = 100 + ROW_PIXELS * (solo ? COLUMNS.length - 1 : ships.length + 1) + 8;
  const top = 290 - height / 2;
  const alpha = Math.min(1, age / 16);
  layer.stretch(SOLID, 0, top, ctx.field.width, height, { tint: INK, alpha: 0.8 * alpha });
  for (const edge of [top, top + height]) layer.stretch(BAND, 0, edge - 1, ctx.field.width, 2, { tint: accent, alpha });
  const title = ctx.text('cleared', { number: teamState.of(view.state).stage });
  ctx.write(title, MIDDLE_X, top + 32, { size: 32, colour: accent, align: 'centre', alpha });
  ctx.write(ctx.text(`stage.${stage}`), MIDDLE_X, top + 60, { size: 16, align: 'centre', alpha });

  const rowY = (row: number): number => top + 104 + ROW_PIXELS * row;
  const rowAge = (row: number): number => age - 20 - ROW_EVERY_TICKS * row;
  const write = (text: string, x: number, row: number, style: TextStyle): void =>
    void ctx.write(text, x, rowY(row), { ...style, alpha: rowAge(row) / 10 });
  const writeStat = (seat: Seat, name: (typeof COLUMNS)[number][1], x: number, row: number, size: number): void => {
    const value = Math.round(breakdownState.of(seat)[name] * clamp(rowAge(row) / COUNT_UP_TICKS, 0, 1));
    write(formatNumber(value), x, row, {
      size,
      maxWidth: 4.8 * ctx.legible(size),
      align: 'right',
      colour: name === 'stageScore' ? GOLD : WHITE,
    });
  };

  if (solo) {
    for (const [row, [name, value]] of COLUMNS.filter(([name]) => name !== 'rescues').entries()) {
      write(ctx.text(`tally.${name}`), 110, row, { size: 18, colour: CAPTION });
      writeStat(solo.seat, value, 370, row, 18);
    }
    return;
  }
  const size = ctx.legible(11);
  const isFull = size <= MAX_FULL_SIZE;
  const columns = COLUMNS.filter(([name]) => isFull || name !== 'bonus').map(
    ([name, value, x]) => [name, value, isFull || name === 'score' ? x : x + (x - 60) / 8] as const,
  );
  for (const [index, [name, , x]] of columns.entries()) {
    // Larger headings take two rows in turn.
    const row = size > 11 && index % 2 === 1 ? -0.6 : 0.1;
    write(ctx.text(`tally.${name}`), x, row, { size, colour: CAPTION, align: 'right', maxWidth: size > 11 ? 102 : 44 });
  }
  const ranked = ships.toSorted((a, b) => breakdownState.of(b.seat).stageScore - breakdownState.of(a.seat).stageScore);
  for (const [index, { seat, own: isOwn }] of ranked.entries()) {
    const row = index + 1;
    const colour = lighten(playerColour(seat.colour), 0.3);
    if (isOwn) layer.stretch(SOLID, 0, rowY(row) - 13, ctx.field.width, 26, { tint: colour, alpha: 0.16 * alpha });
    layer.draw(shipArt(shipState.of(seat).ship, seat.colour), 22, rowY(row), { scale: 0.55, alpha: rowAge(row) / 10 });
    write(seatLabel(seat), 40, row, { size: 14, colour, maxWidth: 84 });
    for (const [, value, x] of columns) writeStat(seat, value, x, row, 14);
  }
}
