import { clamp, type Point } from '../../shared/math/geometry.ts';
import type { Frame, Ship } from '../../shared/net/frame.ts';
import { InputButton } from '../../shared/protocol/input.ts';
import type { Seat } from '../../shared/protocol/match-state.ts';
import { seconds } from '../../shared/protocol/timing.ts';
import type { Body } from '../../shared/sim/body.ts';
import { lighten, playerColour, WHITE } from './colours.ts';
import type { DrawContext } from './draw-context.ts';
import { FrameList } from './frame-list.ts';
import { Box, type NameTag, NameTags } from './name-tags.ts';
import { PLATE_EMS, plateArt } from './number-plate.ts';
import { soleShip } from './own-ships.ts';
import type { Area } from './quad-renderer.ts';
import { seatLabel } from './seat-label.ts';
import { Sprite, type SpriteLayer } from './sprite-layer.ts';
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

class Plate {
  x = 0;
  y = 0;
  alpha = 1;
  seatIndex = 0;
  colour = 0;
  isOwn = false;

  constructor(public layer: SpriteLayer) {}
}

class Name implements NameTag {
  key: object = this;
  text = '';
  x = 0;
  y = 0;
  above = 0;
  below = 0;
  colour = WHITE;
  alpha = 1;
  maxWidth: number | undefined = undefined;
}

const NUMBER_SIZE = 13;
const FLASH_TICKS = seconds(1.5);
/** 2.5 times a second. */
const PULSE_TICKS = 24;
const FLASH_REACH = 70;
const SPREAD_ROUNDS = 12;
const plateSprite = new Sprite();
const pointer = new Sprite();

/** What tells the ships apart: each one's number and name, an arrow over your own, and the flash that a player can ask for. */
export class ShipTags {
  private readonly nameTags: NameTags;
  private readonly flashTicks = new WeakMap<Seat, number>();
  /** From left to right. */
  private readonly plates = new FrameList(() => new Plate(this.ctx.layers.ships));
  private readonly names = new FrameList(() => new Name());
  private readonly keptClear = new FrameList(() => new Box());

  constructor(private readonly ctx: DrawContext) {
    this.nameTags = new NameTags(ctx);
  }

  isFlashing({ seat }: Ship): boolean {
    const flashTick = this.flashTicks.get(seat);
    return flashTick !== undefined && this.ctx.now - flashTick < FLASH_TICKS;
  }

  /** Call on every frame, for each ship that is drawn. A solo match has no numbers or names. */
  add(frame: Frame, ship: Ship, style: TagStyle): void {
    const { ctx } = this;
    const { radius, at = ship, numberAt, nameAbove = radius, alpha = 1, layer = ctx.layers.ships } = style;
    const { seat } = ship;
    const { x, y } = at;
    if (!ctx.hasHud) return;
    if (asksForFlash(ship.body) || ship.steps.some(asksForFlash)) this.flashTicks.set(seat, ctx.now);
    const isFlashing = this.isFlashing(ship);
    const hasCompany = frame.ships.length > 1;
    if (isFlashing || (ship.own && hasCompany && frame.tick < 0)) this.drawFlash(seat, at, radius, isFlashing);
    if (frame.view.seats.length < 2) return;

    const side = this.plateSide;
    const offsetY = numberAt ? numberAt.y : 0.8 * radius + 0.65 * side;
    const plate = this.plates.add();
    plate.x = numberAt ? x + numberAt.x : x;
    plate.y = y + offsetY;
    plate.alpha = alpha;
    plate.layer = layer;
    plate.seatIndex = seat.index;
    plate.colour = seat.colour;
    plate.isOwn = ship.own;
    this.plates.settle(isLeftOf);
    const hull = this.keptClear.add();
    hull.x = x - 0.7 * radius;
    hull.y = y - 0.7 * radius;
    hull.width = hull.height = 1.4 * radius;
    if (!hasCompany) return;
    if (ship === soleShip(frame)) {
      this.drawPointer(x, y - nameAbove);
      return;
    }
    const name = this.names.add();
    name.key = seat;
    name.text = seatLabel(seat);
    name.x = x;
    name.y = y;
    name.above = nameAbove;
    name.below = Math.max(radius, offsetY + side / 2);
    name.colour = lighten(playerColour(seat.colour), 0.3);
    name.alpha = alpha;
    name.maxWidth = undefined;
    if (ship.own || isFlashing) this.names.settle(isFirst);
  }

  /** Names anything else, such as a hazard that a player sent. It comes before the ships' names. */
  addName(tag: NameTag): void {
    if (!this.ctx.hasHud) return;
    Object.assign(this.names.add(), tag, { maxWidth: tag.maxWidth });
    this.names.settle(isFirst);
  }

  /** Keeps this frame's names off an area, such as one with text of its own. */
  keepClear({ x, y, width, height }: Area): void {
    Object.assign(this.keptClear.add(), { x, y, width, height });
  }

  /** The context calls this after the renderer has drawn. */
  draw(): void {
    this.spreadPlates();
    this.drawPlates(false);
    this.drawPlates(true);
    this.nameTags.draw(this.names, this.keptClear);
    this.plates.count = this.names.count = this.keptClear.count = 0;
  }

  private drawPointer(x: number, bottom: number): void {
    const { ctx } = this;
    const scale = ctx.legible(16) / 16;
    const y = Math.max(10, bottom - 10 * scale);
    pointer.x = x;
    pointer.y = y + 1.5 * Math.sin(ctx.now / 9);
    pointer.scale = scale;
    ctx.layers.ships.drawSprite(POINTER, pointer);
    const box = this.keptClear.add();
    box.x = x - 10 * scale;
    box.y = y - 8 * scale;
    box.width = 20 * scale;
    box.height = 16 * scale;
  }

  private drawPlates(areOwn: boolean): void {
    const { plates, plateSide: side } = this;
    const size = this.ctx.legible(NUMBER_SIZE);
    for (let index = 0; index < plates.count; index++) {
      const { x, y, alpha, layer, colour, isOwn } = plates.at(index);
      if (isOwn !== areOwn) continue;
      plateSprite.x = x;
      plateSprite.y = y;
      plateSprite.alpha = alpha;
      layer.drawSprite(plateArt(colour, size, isOwn), plateSprite);
      const box = this.keptClear.add();
      box.x = x - side / 2;
      box.y = y - side / 2;
      box.width = box.height = side;
    }
  }

  private get plateSide(): number {
    return PLATE_EMS * this.ctx.legible(NUMBER_SIZE);
  }

  /** Keeps the plates on the field, and pushes those of a crowd apart sideways, so that each can still be read. */
  private spreadPlates(): void {
    const { plates, plateSide: side } = this;
    const { field, croppedLeft } = this.ctx;
    for (let index = 0; index < plates.count; index++) {
      const plate = plates.at(index);
      plate.y = clamp(plate.y, side / 2, field.height - side / 2);
    }
    for (let round = 0; round < SPREAD_ROUNDS; round++) {
      for (let index = 0; index < plates.count; index++) {
        const left = plates.at(index);
        for (let other = index + 1; other < plates.count; other++) {
          const right = plates.at(other);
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

function asksForFlash({ buttons }: Body): boolean {
  return (buttons & InputButton.flash) !== 0;
}

function isLeftOf(a: Plate, b: Plate): boolean {
  return a.x < b.x || (a.x === b.x && a.seatIndex < b.seatIndex);
}

function isFirst(): boolean {
  return true;
}
