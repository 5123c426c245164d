import { gunship } from '../../../shared/games/rivals/entities.ts';
import {
  FULL_METER,
  hasTeams,
  rivalState,
  START_HEARTS,
  SUDDEN_DEATH_TICK,
  sideOfSeat,
  startHeartsOf,
  targetOf,
} from '../../../shared/games/rivals/state.ts';
import type { Point } from '../../../shared/math/geometry.ts';
import type { Frame } from '../../../shared/net/frame.ts';
import { seconds } from '../../../shared/protocol/timing.ts';
import { PAD_TICKS } from '../../../shared/shooter/ship-pads.ts';
import { isGhost } from '../../../shared/sim/ghosts.ts';
import type { Art } from '../../render/art.ts';
import { DANGER, darken, GOLD, INK, lighten, playerColour, WHITE } from '../../render/colours.ts';
import type { DrawContext } from '../../render/draw-context.ts';
import { CAPTION, formatClock } from '../../render/hud.ts';
import { drawPlate } from '../../render/number-plate.ts';
import { soleShip } from '../../render/own-ships.ts';
import type { Area } from '../../render/quad-renderer.ts';
import { seatLabel } from '../../render/seat-label.ts';
import { FADE, SOLID } from '../../render/sprites.ts';
import { drawNotice } from './callouts.ts';
import { GHOST } from './enemy-art.ts';
import { CROSSHAIR, HEART, LOST_HEART, TEAM_EMBLEMS, WARNING } from './icons.ts';
import { HEADERS, type SkyPlace, SMALL_TEXT } from './layout.ts';
import { shipIdOf } from './reactions.ts';
import { type Sky, senderOf } from './sky.ts';

/** A narrower sky has marks with no words. */
const MIN_ROOMY_WIDTH = 140;
/** A narrower header has room for only the first letters of a name. */
const MIN_NAME_WIDTH = 64;
const SHORT_NAME_LETTERS = 5;
const GUNSHIP_CLEARANCE = 78;
const CHAIN_HINT_END_TICK = seconds(20);

/** A sky's border, its header, and the marks that say who attacks whom. */
export function drawSkyHud(ctx: DrawContext, frame: Frame, sky: Sky): void {
  const { area, seat } = sky;
  if (!area || !ctx.hasHud) return;
  const header = HEADERS[area.header] - 2;
  const tint = seat.hp === 0 ? CAPTION : sky.colour;
  ctx.layers.background.stretch(FADE, area.x - 1, area.y, area.width + 2, -header, { tint, alpha: 0.3 });
  drawBorder(ctx, area, sky.ship.own ? 2 : 1, tint);

  const meter = rivalState.of(seat).meter / FULL_METER;
  if (sky.ship.own) drawOwnHeader(ctx, frame, sky, area, meter);
  else {
    drawHeader(ctx, frame, sky, area);
    ctx.layers.hud.stretch(SOLID, area.x, area.y - 2, area.width * meter, 2, { tint: GOLD });
  }
  if (sky.ship !== soleShip(frame)) drawMarks(ctx, frame, sky, area);
  if (sky.isLarge) drawGunshipName(ctx, frame, sky);
}

function drawHeader(ctx: DrawContext, frame: Frame, sky: Sky, area: SkyPlace): void {
  const { x, y, width, header, labelWidth } = area;
  if (header === 'listed') {
    drawLabel(ctx, frame, sky, x, y - 8, SMALL_TEXT, labelWidth);
    drawHearts(
      ctx,
      frame,
      sky,
      x + width + 3,
      y + 9,
      Math.min(SMALL_TEXT, (labelWidth - width - 3) / START_HEARTS),
      false,
    );
  } else if (header === 'row' || width >= MIN_ROOMY_WIDTH) {
    const size = width > 220 ? 14 : SMALL_TEXT;
    const heartsWidth = isGhost(sky.seat) ? 4 * size : START_HEARTS * size;
    drawLabel(ctx, frame, sky, x + 2, y - 10, size, width - heartsWidth - 6);
    drawHearts(ctx, frame, sky, x + width - heartsWidth - 2, y - 10, size);
  } else if (labelWidth >= MIN_NAME_WIDTH) {
    drawLabel(ctx, frame, sky, x, y - 21, SMALL_TEXT, labelWidth);
    drawHearts(ctx, frame, sky, x + 1, y - 8, SMALL_TEXT);
  } else {
    const name = [...sky.seat.name].slice(0, SHORT_NAME_LETTERS).join('');
    drawName(ctx, frame, sky, name, { x, y: y - 21 }, SMALL_TEXT, labelWidth);
    drawPlate(ctx, ctx.layers.hud, sky.seat.colour, x + 6, y - 8, { size: SMALL_TEXT });
    drawHearts(ctx, frame, sky, x + 13, y - 8, Math.min(SMALL_TEXT, (width - 13) / START_HEARTS), false);
  }
}

function drawBorder(ctx: DrawContext, { x, y, width, height }: Area, thickness: number, tint: number): void {
  const layer = ctx.layers.hud;
  for (const top of [y - thickness, y + height])
    layer.stretch(SOLID, x - thickness, top, width + 2 * thickness, thickness, { tint });
  for (const left of [x - thickness, x + width]) layer.stretch(SOLID, left, y, thickness, height, { tint });
}

/** The player's number, and then their name. */
function drawLabel(ctx: DrawContext, frame: Frame, sky: Sky, x: number, y: number, size: number, width: number): void {
  const { view } = frame;
  const indent = 1.1 * size + 3;
  const team = hasTeams(view) && width > 230 ? ` · ${ctx.text(`team.${sideOfSeat(view, sky.seat)}`)}` : '';
  drawPlate(ctx, ctx.layers.hud, sky.seat.colour, x + 0.55 * size, y, { size });
  drawName(ctx, frame, sky, seatLabel(sky.seat) + team, { x: x + indent, y }, size, width - indent);
}

function drawName(
  ctx: DrawContext,
  { view }: Frame,
  { seat, colour }: Sky,
  name: string,
  { x, y }: Point,
  size: number,
  width: number,
): void {
  const emblem = hasTeams(view) ? TEAM_EMBLEMS[sideOfSeat(view, seat)] : undefined;
  const indent = emblem ? size + 2 : 0;
  if (emblem) ctx.layers.hud.draw(emblem, x + size / 2, y, { scale: size / 20 });
  ctx.write(name, x + indent, y, { size, colour: lighten(colour, 0.35), maxWidth: width - indent });
}

function drawHearts(
  ctx: DrawContext,
  { view }: Frame,
  { seat }: Sky,
  left: number,
  y: number,
  step: number,
  hasWords = true,
): void {
  if (isGhost(seat)) {
    ctx.layers.hud.draw(GHOST, left + step / 2, y, { scale: step / 46 });
    if (hasWords)
      ctx.write(ctx.text('ghost'), left + step + 2, y, { size: step > 14 ? 14 : SMALL_TEXT, colour: CAPTION });
    return;
  }
  const beat = seat.hp === 1 && ctx.mayShake ? 1 + 0.15 * Math.sin(ctx.now / 5) : 1;
  const count = startHeartsOf(view, seat);
  // The assist's extra hearts share the usual width.
  const spacing = step * Math.min(1, START_HEARTS / count);
  for (let index = 0; index < count; index++) {
    const isLeft = index < seat.hp;
    ctx.layers.hud.draw(isLeft ? HEART : LOST_HEART, left + (index + 0.5) * spacing, y, {
      scale: (spacing / 23) * (isLeft ? beat : 1),
    });
  }
}

function drawOwnHeader(ctx: DrawContext, frame: Frame, sky: Sky, area: Area, meter: number): void {
  const { seat } = sky;
  const size = area.width > 340 ? 14 : SMALL_TEXT;
  const right = area.x + area.width - 3;
  const clockWidth = soleShip(frame) ? drawClock(ctx, frame, right, area.y - 27, size, 'right') : 0;
  drawLabel(ctx, frame, sky, area.x + 3, area.y - 27, size, area.width - clockWidth - 14);
  drawHearts(ctx, frame, sky, area.x + 2, area.y - 11, 19);
  drawHint(ctx, frame, sky, area);
  if (isGhost(seat)) return;

  const width = Math.min(260, area.width - 86);
  const isReady = meter >= 1;
  const attack = ctx.text(`signature.${shipIdOf(seat)}`);
  ctx.hud.bar(right - width, area.y - 18, width, 13, meter, isReady ? 0xc88a10 : darken(sky.colour, 0.5));
  const label = isReady ? ctx.text('ready', { key: ctx.hint('signature', [sky]), attack }) : attack;
  const style = { size: SMALL_TEXT, align: 'centre', maxWidth: width } as const;
  ctx.write(label, right - width / 2, area.y - 11.5, style);
  if (isReady) drawBorder(ctx, area, 2.5 + (ctx.mayFlash ? 0.8 * Math.sin(ctx.now / 8) : 0), GOLD);
}

/** The time until sudden death, or else until the end. Returns its width. */
export function drawClock(
  ctx: DrawContext,
  { view, tick }: Frame,
  x: number,
  y: number,
  size: number,
  align: 'right' | 'centre',
): number {
  const { limitTick } = view.state;
  const isSuddenDeath = tick >= SUDDEN_DEATH_TICK;
  const isComing = !isSuddenDeath && limitTick > SUDDEN_DEATH_TICK;
  const ticksLeft = (isComing ? SUDDEN_DEATH_TICK : limitTick) - Math.max(0, tick);
  const key = isSuddenDeath ? 'suddenDeathLeft' : isComing ? 'suddenDeathIn' : 'timeLeft';
  const colour = isSuddenDeath || ticksLeft < seconds(10) ? lighten(DANGER, 0.2) : CAPTION;
  return ctx.write(ctx.text(key, { clock: formatClock(ticksLeft + seconds(1) - 1) }), x, y, { size, colour, align });
}

function drawHint(ctx: DrawContext, { tick, view }: Frame, { seat }: Sky, area: Area): void {
  let key: string | undefined;
  if (isGhost(seat)) key = tick < SUDDEN_DEATH_TICK ? 'hint.ghost' : undefined;
  else if (tick < PAD_TICKS) key = 'hint.ship';
  else if (tick < CHAIN_HINT_END_TICK && rivalState.of(seat).longestChain < 8) key = 'hint.chain';
  if (!key || tick < 0 || view.state.outcome) return;
  drawNotice(ctx, ctx.text(key), area, area.y + 0.47 * area.height, area.width > 340 ? 16 : 12, WHITE, 0.9);
}

/** A lone player sees their target and their attackers. Anyone else sees each sky's target. */
function drawMarks(ctx: DrawContext, frame: Frame, { seat }: Sky, area: Area): void {
  const { view } = frame;
  const own = soleShip(frame);
  const isRoomy = area.width >= MIN_ROOMY_WIDTH;
  const size = area.width > 220 ? 14 : SMALL_TEXT;
  let y = area.y + (isRoomy ? Math.min(54, area.width / 12 + 22) : 9);
  // Under the enemies and the bullets, which a name must not hide.
  const layer = ctx.layers.pickups;
  const mark = (icon: Art, text: string, colour: number): void => {
    const x = area.x + area.width - 0.8 * size;
    if (isRoomy) {
      const maxWidth = 0.6 * area.width;
      const width = Math.min(maxWidth, ctx.measure(text, size)) + 2 * size;
      layer.stretch(SOLID, area.x + area.width - width, y - 0.75 * size, width, 1.5 * size, {
        tint: INK,
        alpha: 0.55,
      });
      ctx.write(text, x - 0.9 * size, y, { size, colour, align: 'right', maxWidth }, layer);
    }
    (isRoomy ? layer : ctx.layers.hud).draw(icon, x, y, { scale: size / 19, tint: own ? WHITE : colour });
    y += 1.6 * size;
  };
  const target = targetOf(view, seat);
  if (!own) {
    if (target) mark(CROSSHAIR, target.name, lighten(playerColour(target.colour), 0.35));
    return;
  }
  if (targetOf(view, own.seat) === seat) {
    drawBorder(ctx, area, 2.5, GOLD);
    mark(CROSSHAIR, ctx.text('target'), GOLD);
  }
  if (target === own.seat) mark(WARNING, ctx.text('attacker'), lighten(DANGER, 0.3));
}

function drawGunshipName(ctx: DrawContext, { view, tick }: Frame, { pane, seat }: Sky): void {
  for (const actor of view.actors) {
    if (actor.kind !== gunship || !actor.isLive(tick) || !actor.existsFor(seat)) continue;
    const { x, y } = actor.at(tick);
    const name = senderOf(view, actor.state)?.name ?? '';
    const tag = {
      key: actor,
      text: ctx.text('gunship', { name }),
      colour: WHITE,
      alpha: 1,
      maxWidth: pane.field.width,
    };
    pane.tags.addName({ ...tag, x, y, above: GUNSHIP_CLEARANCE, below: GUNSHIP_CLEARANCE });
  }
}
