import { clamp, distance, type Point } from '../../shared/math/geometry.ts';
import type { Shape } from '../../shared/math/sweep.ts';
import { toRadians } from '../../shared/math/trig.ts';
import type { Placement } from '../../shared/motion/pattern.ts';
import type { Culprit } from '../../shared/net/culprits.ts';
import type { Frame } from '../../shared/net/frame.ts';
import type { Seat } from '../../shared/protocol/match-state.ts';
import { seconds } from '../../shared/protocol/timing.ts';
import { t } from '../i18n/index.ts';
import { settings } from '../platform/settings.ts';
import { type Art, art, artBy } from './art.ts';
import { GOLD, INK, WHITE } from './colours.ts';
import type { DrawContext } from './draw-context.ts';
import { ownShipOf } from './own-ships.ts';
import { line, roundedRect } from './paint.ts';
import { Sprite } from './sprite-layer.ts';
import { SOLID } from './sprites.ts';

const MARK_TICKS = seconds(1.5);
const FADE_TICKS = 18;
const CLOSE_IN_TICKS = 10;
/** More would hide the bullets that are still to be dodged. */
const MAX_MARKS = 3;
const BRACKET_GAP = 10;
const DASH_PIXELS = 14;

/** The top left one of four corner brackets. */
const BRACKET: Art = art(24, 24, (brush) => {
  line(brush, 'M0 8V0H8', INK, 6);
  line(brush, 'M0 8V0H8', GOLD, 3);
});

const outlineArt = artBy((halfWidth: number, halfHeight: number, radius: number) =>
  art(2 * halfWidth + 8, 2 * halfHeight + 8, (brush) => {
    const shape = roundedRect(0, 0, 2 * halfWidth, 2 * halfHeight, radius);
    line(brush, shape, INK, 5);
    line(brush, shape, WHITE, 2);
  }),
);

interface Mark {
  readonly culprit: Culprit;
  readonly shape: Shape;
  /** Where the culprit was on the tick of the hit. For a beam, it is the point that was nearest to the ship. */
  readonly struck: Placement;
  readonly victim: Seat;
  readonly sender: Seat | undefined;
  /** In frame time. */
  readonly sinceTick: number;
}

const bracket = new Sprite();
const dash = new Sprite({ scaleX: DASH_PIXELS / 2 / SOLID.width, scaleY: 2 / SOLID.height, tint: GOLD });

/** Marks what hit each of this screen's ships: an outline stays where it struck, and brackets follow it as it flies on. */
export class CulpritMarks {
  private marks: Mark[] = [];

  constructor(private readonly ctx: DrawContext) {}

  draw(frame: Frame): void {
    const { now, hasHud } = this.ctx;
    const { ownShips, view, events } = frame;
    if (!hasHud || (events.length === 0 && this.marks.length === 0)) return;
    for (const { culprits = [], ...hit } of events) {
      const victim = ownShipOf(frame, hit.seat)?.seat;
      if (!victim) continue;
      for (const culprit of culprits) {
        const struck = placeOf(culprit, hit.tick, hit);
        const [{ state }, { shape }] =
          'actor' in culprit ? [culprit.actor, culprit.actor.kind] : [culprit.volley, culprit.volley.pattern];
        const sender = state.owner === undefined ? undefined : view.seats[state.owner];
        if (struck) this.marks.push({ culprit, shape, struck, victim, sender, sinceTick: now });
      }
    }
    if (this.marks.length === 0) return;
    this.marks = this.marks.filter(({ sinceTick }) => now - sinceTick < MARK_TICKS);
    for (const { seat } of ownShips) {
      const marks = this.marks.filter(({ victim }) => victim === seat).slice(-MAX_MARKS);
      for (const mark of marks) this.drawMark(mark, frame, mark === marks.at(-1));
    }
  }

  private drawMark(mark: Mark, frame: Frame, hasLabel: boolean): void {
    const { culprit, shape, struck, victim: seat, sinceTick } = mark;
    const ctx = this.ctx.fieldOf(seat);
    const age = this.ctx.now - sinceTick;
    const alpha = Math.min(1, (MARK_TICKS - age) / FADE_TICKS);
    const halfWidth = shape.halfWidth + shape.radius;
    const halfHeight = shape.halfHeight + shape.radius;
    const at = (isStillThere(culprit, frame, seat) && placeOf(culprit, frame.tick, struck)) || struck;

    const beamLength = 'volley' in culprit && culprit.volley.pattern.beamLength;
    if (beamLength) drawBeamEdges(ctx, at, shape.radius + 3, alpha);
    else {
      const outline = outlineArt(halfWidth + 2, halfHeight + 2, shape.radius + 2);
      ctx.layers.bullets.draw(outline, struck.x, struck.y, { alpha });
      drawDashes(ctx, struck, Math.atan2(at.y - struck.y, at.x - struck.x), distance(struck, at), alpha);
    }

    const gap = BRACKET_GAP + (settings.reducedMotion.value ? 0 : 24 * Math.max(0, 1 - age / CLOSE_IN_TICKS) ** 2);
    bracket.alpha = alpha;
    for (let corner = 0; corner < 4; corner++) {
      bracket.scaleX = corner & 2 ? 1 : -1;
      bracket.scaleY = corner & 1 ? 1 : -1;
      bracket.x = at.x - bracket.scaleX * (halfWidth + gap);
      bracket.y = at.y - bracket.scaleY * (halfHeight + gap);
      ctx.layers.bullets.drawSprite(BRACKET, bracket);
    }
    const isShared = ctx === this.ctx && frame.ownShips.length > 1;
    if (hasLabel) drawLabel(ctx, at, labelOf(mark, isShared), halfHeight + BRACKET_GAP, alpha);
  }
}

/** Where a culprit is on a tick. For a beam, it is the point of it that is nearest to `near`. */
function placeOf(culprit: Culprit, tick: number, near: Point): Placement | undefined {
  if ('actor' in culprit) {
    const { x, y } = culprit.actor.at(tick);
    return { x, y, heading: 0 };
  }
  const { volley, index } = culprit;
  const place = { x: 0, y: 0, heading: 0 };
  if (!volley.place(index, tick, place)) return undefined;
  const cos = Math.cos(toRadians(place.heading));
  const sin = Math.sin(toRadians(place.heading));
  const along = clamp((near.x - place.x) * cos + (near.y - place.y) * sin, 0, volley.pattern.beamLength ?? 0);
  return { x: place.x + along * cos, y: place.y + along * sin, heading: place.heading };
}

function isStillThere(culprit: Culprit, { view, tick }: Frame, seat: Seat): boolean {
  if ('actor' in culprit) {
    const { actor } = culprit;
    // An enemy that a seat has taken is destroyed for it. An obstacle only stops hurting it.
    return actor.isLive(tick) && (actor.kind.hp === 0 || actor.existsFor(seat));
  }
  return culprit.volley.isLive(tick) && !view.isBulletGone(culprit.volley, culprit.index, tick, seat);
}

function drawBeamEdges(ctx: DrawContext, { x, y, heading }: Placement, halfThickness: number, alpha: number): void {
  const angle = toRadians(heading);
  const reach = 8 * DASH_PIXELS;
  for (const aside of [-halfThickness, halfThickness]) {
    const start = {
      x: x - reach * Math.cos(angle) - aside * Math.sin(angle),
      y: y - reach * Math.sin(angle) + aside * Math.cos(angle),
    };
    drawDashes(ctx, start, angle, 2 * reach, alpha);
  }
}

function drawDashes(ctx: DrawContext, start: Point, rotation: number, length: number, alpha: number): void {
  dash.rotation = rotation;
  dash.alpha = alpha;
  for (let along = DASH_PIXELS; along < length - DASH_PIXELS / 2; along += DASH_PIXELS) {
    dash.x = start.x + along * Math.cos(rotation);
    dash.y = start.y + along * Math.sin(rotation);
    ctx.layers.bullets.drawSprite(SOLID, dash);
  }
}

/** Where several players share a field, it says which of them was hit. */
function labelOf({ victim, sender }: Mark, isShared: boolean): string {
  const cause = sender ? t('hud.sentBy', { name: sender.name }) : t('hud.hitByThis');
  return isShared ? `${victim.name} · ${cause}` : cause;
}

/** The label stays on the field when the culprit leaves it, and lies under the bullets. */
function drawLabel(ctx: DrawContext, at: Point, text: string, clearance: number, alpha: number): void {
  const size = ctx.legible(Math.round(15 * ctx.hudScale));
  const width = Math.min(ctx.measure(text, size) + size, ctx.field.width - ctx.croppedLeft);
  const x = clamp(at.x, ctx.croppedLeft + width / 2, ctx.field.width - width / 2);
  const offset = clearance + 1.5 * size;
  const y = clamp(at.y - offset > size ? at.y - offset : at.y + offset, size, ctx.field.height - size);
  const layer = ctx.layers.effects;
  layer.stretch(SOLID, x - width / 2, y - 0.75 * size, width, 1.5 * size, { tint: INK, alpha: 0.75 * alpha });
  ctx.write(text, x, y, { size, colour: GOLD, align: 'centre', alpha, maxWidth: width }, layer);
}
