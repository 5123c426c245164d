import { clamp } from '../../../../shared/math/geometry.ts';
import { MIDDLE } from '../../../../shared/modes/campaign/field.ts';
import { breakdownState, shipState, teamState } from '../../../../shared/modes/campaign/state.ts';
import type { Seat } from '../../../../shared/protocol/match-state.ts';
import { formatNumber } from '../../../i18n/index.ts';
import type { Frame } from '../../../net/frame.ts';
import { GOLD, INK, lighten, playerColour, WHITE } from '../../../render/colours.ts';
import { CAPTION } from '../../../render/hud.ts';
import type { Kit } from '../../../render/kit.ts';
import type { TextStyle } from '../../../render/lettering.ts';
import { BAND, SOLID } from '../../../render/sprites.ts';
import { shipArt } from '../ships.ts';
import { SETTINGS, stageOf } from '../stages.ts';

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
const ROW_PIXELS = 28;
const ROW_EVERY_TICKS = 7;
const COUNT_UP_TICKS = 40;

/** How the stage went: a list for one player, and a table for a team. `age` counts its rows in, and its figures up. */
export function drawBreakdown(kit: Kit, { scene, ships }: Frame, age: number): void {
  const layer = kit.layers.hud;
  const stage = stageOf(scene.state);
  const { accent } = SETTINGS[stage];
  const solo = ships.length === 1 ? ships[0] : undefined;
  const height = 100 + ROW_PIXELS * (solo ? COLUMNS.length - 1 : ships.length + 1);
  const top = 290 - height / 2;
  const alpha = Math.min(1, age / 16);
  layer.stretch(SOLID, 0, top, kit.field.width, height, { tint: INK, alpha: 0.8 * alpha });
  for (const edge of [top, top + height]) layer.stretch(BAND, 0, edge - 1, kit.field.width, 2, { tint: accent, alpha });
  const title = kit.text('cleared', { number: teamState.of(scene.state).stage });
  kit.write(title, MIDDLE, top + 32, { size: 32, colour: accent, align: 'centre', alpha });
  kit.write(kit.text(`stage.${stage}`), MIDDLE, top + 62, { size: 16, align: 'centre', alpha });

  const rowY = (row: number): number => top + 100 + ROW_PIXELS * row;
  const rowAge = (row: number): number => age - 20 - ROW_EVERY_TICKS * row;
  const write = (text: string, x: number, row: number, style: TextStyle): void =>
    void kit.write(text, x, rowY(row), { ...style, alpha: rowAge(row) / 10 });
  const writeFigure = (seat: Seat, name: (typeof COLUMNS)[number][1], x: number, row: number, size: number): void => {
    const value = Math.round(breakdownState.of(seat)[name] * clamp(rowAge(row) / COUNT_UP_TICKS, 0, 1));
    write(formatNumber(value), x, row, {
      size,
      maxWidth: 4.8 * size,
      align: 'right',
      colour: name === 'stageScore' ? GOLD : WHITE,
    });
  };

  if (solo) {
    for (const [row, [name, value]] of COLUMNS.filter(([name]) => name !== 'rescues').entries()) {
      write(kit.text(`tally.${name}`), 110, row, { size: 18, colour: CAPTION });
      writeFigure(solo.seat, value, 370, row, 18);
    }
    return;
  }
  for (const [name, , x] of COLUMNS)
    write(kit.text(`tally.${name}`), x, 0, { size: 11, colour: CAPTION, align: 'right', maxWidth: 42 });
  const ranked = ships.toSorted((a, b) => breakdownState.of(b.seat).stageScore - breakdownState.of(a.seat).stageScore);
  for (const [index, { seat, own: isOwn }] of ranked.entries()) {
    const row = index + 1;
    const colour = lighten(playerColour(seat.colour), 0.3);
    if (isOwn) layer.stretch(SOLID, 0, rowY(row) - 13, kit.field.width, 26, { tint: colour, alpha: 0.16 * alpha });
    layer.draw(shipArt(shipState.of(seat).ship, seat.colour), 22, rowY(row), { scale: 0.55, alpha: rowAge(row) / 10 });
    write(seat.name, 40, row, { size: 14, colour, maxWidth: 84 });
    for (const [, value, x] of COLUMNS) writeFigure(seat, value, x, row, 14);
  }
}
