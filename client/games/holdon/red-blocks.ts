import { clearance, FIELD, hitBoxOf, PLAYER } from '../../../shared/games/holdon/entities.ts';
import { clamp, distance, lerp, type Point } from '../../../shared/math/geometry.ts';
import type { Frame, Ship } from '../../../shared/net/frame.ts';
import { type Seat, SeatStatus } from '../../../shared/protocol/match-state.ts';
import { EventType } from '../../../shared/sim/events.ts';
import { isOnField } from '../../../shared/sim/world-view.ts';
import { soundEffects } from '../../audio/sound-effects.ts';
import { t } from '../../i18n/index.ts';
import { GOLD, lighten, playerColour, WHITE } from '../../render/colours.ts';
import type { DrawContext } from '../../render/draw-context.ts';
import { seatLabel } from '../../render/seat-label.ts';
import { GLOW, SHARD } from '../../render/sprites.ts';
import { CROSS, EYES, GASP, PUPILS, RED, RED_BLOCK, RIVAL, RIVAL_EYES, SMILE } from './art.ts';
import type { Chamber } from './chamber.ts';
import { nearMiss, shatter } from './sounds.ts';

/** The blue block nearest to a player. */
interface NearestBlock extends Point {
  readonly room: number;
}

const WORRY_PIXELS = 30;
/** A pass counts as a near miss if it came this close, once it has opened up to twice that. */
const NEAR_MISS_PIXELS = 7;
const BLINK_EVERY_TICKS = 170;
const BLINK_TICKS = 7;
const MIN_FACE_SCALE = 0.55;
const NAME_SIZE = 9;
const NAME_WIDTH = 72;

/** The players: your own block with its worried face, and the others as outlines beneath everything that matters. */
export class RedBlocks {
  private readonly gaze: Point = { x: 0, y: 0 };
  private readonly falls: (Point & { tint: number })[] = [];
  private closestRoom = Infinity;

  constructor(
    private readonly ctx: DrawContext,
    private readonly chamber: Chamber,
  ) {}

  draw(frame: Frame): void {
    const { own } = frame;
    const isPlaying = own !== undefined && isOnField(own.seat);
    this.markFalls(frame);
    const shown: Point[] = isPlaying ? [own] : [];
    for (const ship of frame.ships) {
      if (ship.own || !isOnField(ship.seat)) continue;
      this.drawRival(ship, isPlaying ? 0.6 : 1, Math.min(...shown.map((other) => distance(other, ship))));
      shown.push(ship);
    }
    if (!isPlaying) return;
    const threat = nearestBlock(frame, own);
    this.drawOwn(own, threat);
    if (frame.tick >= own.seat.safeUntilTick && frame.tick <= frame.view.state.endTick)
      this.noticeNearMiss(own, threat);
  }

  /** Players often crowd together. Their names would overlap, so all but one fade. */
  private drawRival({ x, y, seat }: Ship, alpha: number, neighbourPixels: number): void {
    const layer = this.ctx.layers.pickups;
    const tint = playerColour(seat.colour);
    const scale = scaleOf(seat);
    const size = this.ctx.legible(NAME_SIZE);
    layer.draw(RIVAL, x, y, { tint, alpha, scale });
    layer.draw(RIVAL_EYES, x, y - 2 * scale, { tint, alpha, scale });
    const margin = Math.min(NAME_WIDTH, this.ctx.measure(seatLabel(seat), size)) / 2 + 3;
    const label = { size, maxWidth: NAME_WIDTH, colour: lighten(tint, 0.3), align: 'centre' } as const;
    const nameAlpha = clamp((neighbourPixels - 22) / 12, 0, 1);
    const nameX = clamp(x, margin, FIELD.width - margin);
    this.ctx.write(seatLabel(seat), nameX, y + (y < 34 ? 25 : -25), { ...label, alpha: nameAlpha }, layer);
  }

  private drawOwn(ship: Ship, threat: NearestBlock): void {
    const { layers, now, elapsedTicks } = this.ctx;
    const { x, y } = ship;
    const angle = Math.atan2(threat.y - y, threat.x - x);
    const ease = 1 - 0.75 ** elapsedTicks;
    this.gaze.x = lerp(this.gaze.x, 2 * Math.cos(angle), ease);
    this.gaze.y = lerp(this.gaze.y, 2 * Math.sin(angle), ease);
    const worry = clamp(1 - threat.room / WORRY_PIXELS, 0, 1);
    const scale = scaleOf(ship.seat);
    const faceScale = Math.max(scale, MIN_FACE_SCALE);
    const eyes = {
      scale: faceScale * (0.92 + 0.16 * worry),
      scaleY: worry === 0 && now % BLINK_EVERY_TICKS < BLINK_TICKS ? 0.15 * faceScale : faceScale,
    };
    const faceX = x + 0.6 * scale * this.gaze.x;
    const faceY = y + 0.6 * scale * this.gaze.y;

    this.chamber.lightTiles(ship, PLAYER, RED);
    layers.ships.draw(GLOW, x, y, { scale: 1.7, tint: RED, alpha: 0.45, additive: true });
    layers.ships.draw(RED_BLOCK, x, y, { scale });
    layers.ships.draw(EYES, faceX, faceY - 3 * faceScale, eyes);
    layers.ships.draw(PUPILS, faceX + this.gaze.x * faceScale, faceY - 3 * faceScale + this.gaze.y * eyes.scaleY, eyes);
    layers.ships.draw(worry > 0.3 ? GASP : SMILE, faceX, faceY + 8 * faceScale, {
      scale: faceScale * (0.85 + 0.25 * worry),
    });
  }

  /** A near miss is shown only after the block has passed, so never just before a hit. */
  private noticeNearMiss(ship: Ship, threat: NearestBlock): void {
    const { ctx } = this;
    if (threat.room < NEAR_MISS_PIXELS && this.closestRoom >= NEAR_MISS_PIXELS) {
      const x = clamp(threat.x, ship.x - PLAYER.halfWidth, ship.x + PLAYER.halfWidth);
      const y = clamp(threat.y, ship.y - PLAYER.halfHeight, ship.y + PLAYER.halfHeight);
      ctx.fx.spark({ x, y }, WHITE, 7);
    }
    this.closestRoom = Math.min(this.closestRoom, threat.room);
    if (threat.room < 2 * NEAR_MISS_PIXELS) return;
    if (this.closestRoom >= 0 && this.closestRoom < NEAR_MISS_PIXELS) {
      ctx.fx.ring(ship, 44, GOLD);
      ctx.fx.popup({ x: ship.x, y: ship.y - 26 }, ctx.text('nearMiss'), GOLD, 13);
      ctx.sound.play(nearMiss, { pan: ctx.panAt(ship) });
      ctx.vibrate(12);
    }
    this.closestRoom = Infinity;
  }

  private markFalls({ events, view, own }: Frame): void {
    const { ctx } = this;
    for (const event of events) {
      const seat = view.seats[event.seat];
      if (event.type !== EventType.down || !seat) continue;
      const isOwn = seat === own?.seat;
      const tint = isOwn ? RED : playerColour(seat.colour);
      if (seat.status === SeatStatus.out) this.falls.push({ x: event.x, y: event.y, tint });
      ctx.fx.ring(event, isOwn ? 120 : 36, tint);
      if (isOwn) {
        ctx.fx.burst(SHARD, own, 40, 7, { lifeTicks: 70, scale: 1.5, endScale: 0.7, spin: 0.15, tint, solid: true });
        ctx.fx.flash(RED);
        ctx.fx.shake(9);
        ctx.sound.play(shatter);
        ctx.vibrate(200);
      } else {
        // No smoke and no fire: nothing may hide a block from those who are still in.
        ctx.fx.burst(SHARD, event, 8, 3, { lifeTicks: 30, scale: 0.7, spin: 0.15, tint });
        if (seat.status === SeatStatus.out) ctx.fx.popup(event, t('hud.down', { name: seat.name }), tint, 10);
        ctx.sound.play(soundEffects.teammateDown, { pan: ctx.panAt(event), volume: 0.6 });
      }
    }
    for (const { x, y, tint } of this.falls) ctx.layers.background.draw(CROSS, x, y, { tint, alpha: 0.55 });
  }
}

/** A block is drawn at the size of its hit box. */
export function scaleOf(seat: Seat): number {
  return hitBoxOf(seat).halfWidth / PLAYER.halfWidth;
}

function nearestBlock({ view, tick }: Frame, player: Ship): NearestBlock {
  let nearest: NearestBlock = { x: player.x, y: 0, room: Infinity };
  for (const actor of view.actors) {
    if (!actor.kind.harmful || !actor.isLive(Math.max(0, tick)) || !actor.existsFor(player.seat)) continue;
    const { x, y } = actor.at(tick);
    const room = clearance(player, actor.kind.shape, { x, y }, hitBoxOf(player.seat));
    if (room < nearest.room) nearest = { x, y, room };
  }
  return nearest;
}
