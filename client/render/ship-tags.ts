import { clamp, type Point } from '../../shared/math/geometry.ts';
import type { Frame, Ship } from '../../shared/net/frame.ts';
import { InputButton } from '../../shared/protocol/input.ts';
import type { Seat } from '../../shared/protocol/match-state.ts';
import { seconds } from '../../shared/protocol/timing.ts';
import { lighten, playerColour, WHITE } from './colours.ts';
import type { DrawContext } from './draw-context.ts';
import { type NameTag, NameTags } from './name-tags.ts';
import { drawPlate, PLATE_EMS } from './number-plate.ts';
import { soleShip } from './own-ships.ts';
import type { Area } from './quad-renderer.ts';
import { seatLabel } from './seat-label.ts';
import type { SpriteLayer } from './sprite-layer.ts';
import { GLOW, POINTER, RING, RING_RADIUS } from './sprites.ts';

export interface TagStyle {
  /** From the ship's centre to its nose or tail. The name keeps that far off. */
  readonly radius: number;
  /** Where the ship is drawn, if that is not where it is. */
  readonly at?: Point;
  /** The number's place, from the ship's centre. By default it is just behind the tail. */
  readonly numberAt?: Point;
  /** How far above the centre the name keeps, if that is more than `radius`. */
  readonly nameAbove?: number;
  readonly alpha?: number;
  /** The layer that the ship is in, if that is not `ships`. */
  readonly layer?: SpriteLayer;
}

interface Plate extends Point {
  readonly ship: Ship;
  readonly alpha: number;
  readonly layer: SpriteLayer;
}

const NUMBER_SIZE = 13;
const FLASH_TICKS = seconds(1.5);
/** 2.5 times a second. */
const PULSE_TICKS = 24;
const FLASH_REACH = 70;
const SPREAD_ROUNDS = 12;

/** What tells the ships apart: each one's number and name, an arrow over your own, and the flash that a player can ask for. */
export class ShipTags {
  private readonly nameTags: NameTags;
  private readonly flashTicks = new WeakMap<Seat, number>();
  private plates: Plate[] = [];
  private names: NameTag[] = [];
  private keptClear: Area[] = [];

  constructor(private readonly ctx: DrawContext) {
    this.nameTags = new NameTags(ctx);
  }

  isFlashing({ seat }: Ship): boolean {
    return this.ctx.now - (this.flashTicks.get(seat) ?? -Infinity) < FLASH_TICKS;
  }

  /** Call on every frame, for each ship that is drawn. A solo match has no numbers or names. */
  add(frame: Frame, ship: Ship, style: TagStyle): void {
    const { ctx } = this;
    const { radius, at = ship, numberAt, nameAbove = radius, alpha = 1, layer = ctx.layers.ships } = style;
    const { seat } = ship;
    const { x, y } = at;
    if (!ctx.hasHud) return;
    if ([ship.body, ...ship.steps].some(({ buttons }) => buttons & InputButton.flash))
      this.flashTicks.set(seat, ctx.now);
    const isFlashing = this.isFlashing(ship);
    const hasCompany = frame.ships.length > 1;
    if (isFlashing || (ship.own && hasCompany && frame.tick < 0)) this.drawFlash(seat, at, radius, isFlashing);
    if (frame.view.seats.length < 2) return;

    const side = this.plateSide;
    const offset = numberAt ?? { x: 0, y: 0.8 * radius + 0.65 * side };
    this.plates.push({ ship, x: x + offset.x, y: y + offset.y, alpha, layer });
    this.keptClear.push({ x: x - 0.7 * radius, y: y - 0.7 * radius, width: 1.4 * radius, height: 1.4 * radius });
    if (!hasCompany) return;
    if (ship === soleShip(frame)) {
      const scale = ctx.legible(16) / 16;
      const pointerY = Math.max(10, y - nameAbove - 10 * scale);
      ctx.layers.ships.draw(POINTER, x, pointerY + 1.5 * Math.sin(ctx.now / 9), { tint: WHITE, scale });
      this.keptClear.push({ x: x - 10 * scale, y: pointerY - 8 * scale, width: 20 * scale, height: 16 * scale });
      return;
    }
    const colour = lighten(playerColour(seat.colour), 0.3);
    const below = Math.max(radius, offset.y + side / 2);
    const tag = { key: seat, text: seatLabel(seat), x, y, above: nameAbove, below, colour, alpha };
    if (ship.own || isFlashing) this.names.unshift(tag);
    else this.names.push(tag);
  }

  /** Names anything else, such as a hazard that a player sent. It comes before the ships' names. */
  addName(tag: NameTag): void {
    if (this.ctx.hasHud) this.names.unshift(tag);
  }

  /** Keeps this frame's names off an area, such as one with text of its own. */
  keepClear(area: Area): void {
    this.keptClear.push(area);
  }

  /** The context calls this after the renderer has drawn. */
  draw(): void {
    const { ctx, plates, plateSide: side } = this;
    this.spreadPlates();
    plates.sort((a, b) => Number(a.ship.own) - Number(b.ship.own));
    for (const { ship, x, y, alpha, layer } of plates) {
      drawPlate(ctx, layer, ship.seat.colour, x, y, { size: NUMBER_SIZE, isOwn: ship.own, alpha });
      this.keptClear.push({ x: x - side / 2, y: y - side / 2, width: side, height: side });
    }
    this.nameTags.draw(this.names, this.keptClear);
    this.plates = [];
    this.names = [];
    this.keptClear = [];
  }

  private get plateSide(): number {
    return PLATE_EMS * this.ctx.legible(NUMBER_SIZE);
  }

  /** Keeps the plates on the field, and pushes those of a crowd apart sideways, so that each can still be read. */
  private spreadPlates(): void {
    const { plates, plateSide: side } = this;
    const { field, croppedLeft } = this.ctx;
    plates.sort((a, b) => a.x - b.x || a.ship.seat.index - b.ship.seat.index);
    for (const plate of plates) plate.y = clamp(plate.y, side / 2, field.height - side / 2);
    for (let round = 0; round < SPREAD_ROUNDS; round++) {
      for (const [index, left] of plates.entries()) {
        for (let other = index + 1; other < plates.length; other++) {
          const right = plates[other] as Plate;
          // The gap shrinks to nothing as two plates part vertically, so that neither jumps.
          const wanted = side * clamp(3 * (1.2 - Math.abs(right.y - left.y) / side), 0, 1.1);
          const push = wanted > 0 ? Math.max(0, wanted - (right.x - left.x)) / 2 : 0;
          left.x -= push;
          right.x += push;
        }
        left.x = clamp(left.x, croppedLeft + side / 2, field.width - side / 2);
      }
    }
  }

  /** Rings close in on the ship. With flashes turned off, and around your own ship in the countdown, they stand still. */
  private drawFlash(seat: Seat, { x, y }: Point, radius: number, isAsked: boolean): void {
    const { layers, now, mayFlash } = this.ctx;
    const tint = playerColour(seat.colour);
    const ring = (reach: number, alpha: number): void =>
      layers.effects.draw(RING, x, y, { scale: (1.5 * radius + reach) / RING_RADIUS, tint, alpha });
    ring(0, 0.9);
    if (!isAsked) return;
    const pulse = mayFlash ? 1 - ((now / PULSE_TICKS) % 1) : 0.5;
    ring(FLASH_REACH * pulse, 1.3 - pulse);
    layers.shots.draw(GLOW, x, y, { scale: (radius + FLASH_REACH) / 28, tint, alpha: 1 - 0.6 * pulse, additive: true });
  }
}
