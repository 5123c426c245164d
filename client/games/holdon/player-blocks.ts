import { clearance, hitBoxOf, PLAYER } from '../../../shared/games/holdon/entities.ts';
import { clamp, lerp, type Point } from '../../../shared/math/geometry.ts';
import type { Frame, Ship } from '../../../shared/net/frame.ts';
import { type Seat, SeatStatus } from '../../../shared/protocol/match-state.ts';
import { EventType } from '../../../shared/sim/events.ts';
import type { WorldView } from '../../../shared/sim/world-view.ts';
import { isOnField } from '../../../shared/sim/world-view.ts';
import { soundEffects } from '../../audio/sound-effects.ts';
import { t } from '../../i18n/index.ts';
import { GOLD, playerColour, WHITE } from '../../render/colours.ts';
import type { DrawContext } from '../../render/draw-context.ts';
import { ownShipOf } from '../../render/own-ships.ts';
import { GLOW, SHARD } from '../../render/sprites.ts';
import { CROSS, EYES, GASP, PUPILS, playerBlockArt, RED, RIVAL, SMILE } from './art.ts';
import type { Chamber } from './chamber.ts';
import { nearMiss, shatter } from './sounds.ts';

/** The blue block nearest to a player. */
interface NearestBlock extends Point {
  readonly room: number;
}

/** What the renderer remembers about a block with a face. */
interface Face {
  readonly gaze: Point;
  /** The least room that the present pass of a blue block has left it. */
  closestRoom: number;
}

const WORRY_PIXELS = 30;
/** A pass counts as a near miss if it came this close, once it has opened up to twice that. */
const NEAR_MISS_PIXELS = 7;
const BLINK_EVERY_TICKS = 170;
const BLINK_TICKS = 7;
const MIN_FACE_SCALE = 0.55;

/** The players: your own blocks with their worried faces, and the others as outlines beneath everything that matters. */
export class PlayerBlocks {
  private readonly faces = new WeakMap<Seat, Face>();
  private readonly falls: (Point & { tint: number })[] = [];

  constructor(
    private readonly ctx: DrawContext,
    private readonly chamber: Chamber,
  ) {}

  draw(frame: Frame): void {
    const playing = frame.ships.filter(({ seat }) => isOnField(seat));
    const isWatching = !playing.some(({ own }) => own);
    this.markFalls(frame);
    for (const ship of playing) {
      const radius = PLAYER.halfWidth * scaleOf(ship.seat);
      const hasFace = ship.own || frame.ownShips.length === 0;
      if (hasFace) this.drawWithFace(ship, frame);
      else this.drawRival(ship, isWatching ? 1 : 0.6);
      const numberAt = hasFace ? { x: radius, y: radius } : { x: 0, y: 0 };
      const { ships, pickups } = this.ctx.layers;
      const alpha = hasFace || isWatching ? 1 : 0.7;
      this.ctx.tags.add(frame, ship, { radius, numberAt, alpha, layer: hasFace ? ships : pickups });
    }
  }

  private drawRival({ x, y, seat }: Ship, alpha: number): void {
    this.ctx.layers.pickups.draw(RIVAL, x, y, { tint: playerColour(seat.colour), alpha, scale: scaleOf(seat) });
  }

  private drawWithFace(ship: Ship, frame: Frame): void {
    const { layers, now, elapsedTicks } = this.ctx;
    const { x, y, seat } = ship;
    const face = this.faces.get(seat) ?? { gaze: { x: 0, y: 0 }, closestRoom: Infinity };
    this.faces.set(seat, face);
    const { gaze } = face;
    const colour = colourOf(frame.view, seat);
    const threat = nearestBlock(frame, ship);
    const angle = Math.atan2(threat.y - y, threat.x - x);
    const ease = 1 - 0.75 ** elapsedTicks;
    gaze.x = lerp(gaze.x, 2 * Math.cos(angle), ease);
    gaze.y = lerp(gaze.y, 2 * Math.sin(angle), ease);
    const worry = clamp(1 - threat.room / WORRY_PIXELS, 0, 1);
    const scale = scaleOf(ship.seat);
    const faceScale = Math.max(scale, MIN_FACE_SCALE);
    const eyes = {
      scale: faceScale * (0.92 + 0.16 * worry),
      scaleY: worry === 0 && now % BLINK_EVERY_TICKS < BLINK_TICKS ? 0.15 * faceScale : faceScale,
    };
    const faceX = x + 0.6 * scale * gaze.x;
    const faceY = y + 0.6 * scale * gaze.y;

    if (ship.own) {
      this.chamber.lightTiles(ship, PLAYER, colour);
      layers.pickups.draw(GLOW, x, y, { scale: 1.7, tint: colour, alpha: 0.45, additive: true });
    }
    layers.ships.draw(playerBlockArt(colour), x, y, { scale });
    layers.ships.draw(EYES, faceX, faceY - 3 * faceScale, eyes);
    layers.ships.draw(PUPILS, faceX + gaze.x * faceScale, faceY - 3 * faceScale + gaze.y * eyes.scaleY, eyes);
    layers.ships.draw(worry > 0.3 ? GASP : SMILE, faceX, faceY + 8 * faceScale, {
      scale: faceScale * (0.85 + 0.25 * worry),
    });
    const isInDanger = frame.tick >= seat.safeUntilTick && frame.tick <= frame.view.state.endTick;
    if (ship.own && isInDanger) this.noticeNearMiss(ship, face, threat);
  }

  /** A near miss is shown only after the block has passed, so never just before a hit. */
  private noticeNearMiss(ship: Ship, face: Face, threat: NearestBlock): void {
    const { ctx } = this;
    if (threat.room < NEAR_MISS_PIXELS && face.closestRoom >= NEAR_MISS_PIXELS) {
      const x = clamp(threat.x, ship.x - PLAYER.halfWidth, ship.x + PLAYER.halfWidth);
      const y = clamp(threat.y, ship.y - PLAYER.halfHeight, ship.y + PLAYER.halfHeight);
      ctx.fx.spark({ x, y }, WHITE, 7);
    }
    face.closestRoom = Math.min(face.closestRoom, threat.room);
    if (threat.room < 2 * NEAR_MISS_PIXELS) return;
    if (face.closestRoom >= 0 && face.closestRoom < NEAR_MISS_PIXELS) {
      ctx.fx.ring(ship, 44, GOLD);
      ctx.fx.popup({ x: ship.x, y: ship.y - 26 }, ctx.text('nearMiss'), GOLD, 13);
      ctx.sound.play(nearMiss, { pan: ctx.panAt(ship) });
      ctx.vibrate(12);
    }
    face.closestRoom = Infinity;
  }

  private markFalls(frame: Frame): void {
    const { events, view } = frame;
    const { ctx } = this;
    for (const event of events) {
      const seat = view.seats[event.seat];
      if (event.type !== EventType.down || !seat) continue;
      const own = ownShipOf(frame, event.seat);
      const tint = colourOf(view, seat);
      if (seat.status === SeatStatus.out) this.falls.push({ x: event.x, y: event.y, tint });
      ctx.fx.ring(event, own ? 120 : 36, tint);
      if (own) {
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

/** A lone player's block is red, which stands out best against the blue ones. */
function colourOf({ seats }: WorldView, seat: Seat): number {
  return seats.length > 1 ? playerColour(seat.colour) : RED;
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
