import { clamp, length, lerp, type Point } from '../../shared/math/geometry.ts';
import type { Frame, Ship } from '../../shared/net/frame.ts';
import type { Seat } from '../../shared/protocol/match-state.ts';
import { isOnField } from '../../shared/sim/world-view.ts';
import type { Art } from './art.ts';
import { playerColour, WHITE } from './colours.ts';
import type { DrawContext } from './draw-context.ts';
import { between } from './effects.ts';
import { Particle } from './particles.ts';
import { Sprite } from './sprite-layer.ts';
import { FLAME, GLOW, RING, RING_RADIUS } from './sprites.ts';

export interface ShipLook {
  /** The ship as it is now, pointing up. */
  art(ship: Ship): Art;
  /** From its centre to its nose or tail. Labels and the shield keep that far off. */
  readonly radius: number;
  /** Where flames leave the hull, from its centre. */
  readonly engines: readonly Point[];
  readonly flameScale?: number;
  /** Where on the hull its number goes, if the hull is large enough. */
  readonly numberAt?: Point;
  /** Draws what is fixed to the ship, under its hull. */
  drawParts?(ship: Ship, pose: ShipPose): void;
}

export interface ShipPose {
  readonly rotation: number;
  readonly scaleX: number;
  readonly alpha: number;
}

interface Motion extends Point {
  /** From −1, hard left, to 1. */
  bank: number;
  /** From −1, falling back, to 1. */
  thrust: number;
  hp: number;
  hurtTick: number;
  trailTick: number;
}

const FULL_BANK_SPEED = 6;
const CROWD_PIXELS = 60;
const HURT_FLASH_TICKS = 24;
/** 2.5 times a second. */
const BLINK_RADIANS_PER_TICK = (2 * Math.PI) / 24;

// These are reused for every ship, so that drawing one allocates nothing.
const pose = new Sprite();
const halo = new Sprite({ additive: true });
const flame = new Sprite({ additive: true });
const trail = new Particle().setStyle(GLOW, { lifeTicks: 16, endScale: 0.1 });

/** Draws the ships that are on the field: banking, with exhaust, a shield while safe, and tags. Your own are on top. */
export class ShipLayer {
  private readonly motions = new WeakMap<Seat, Motion>();
  /** Its alpha is that of the ship in hand. */
  private readonly tagStyle: { radius: number; numberAt: Point | undefined; alpha: number };

  constructor(
    private readonly ctx: DrawContext,
    private readonly look: ShipLook,
  ) {
    this.tagStyle = { radius: look.radius, numberAt: look.numberAt, alpha: 1 };
  }

  draw(frame: Frame): void {
    frame.ships.forEach((ship) => {
      if (!ship.own && isOnField(ship.seat)) this.drawShip(ship, frame);
    });
    for (const ship of frame.ownShips) if (isOnField(ship.seat)) this.drawShip(ship, frame);
  }

  private drawShip(ship: Ship, frame: Frame): void {
    const { ctx, look, tagStyle } = this;
    const { x, y, seat } = ship;
    const layer = ctx.layers.ships;
    const motion = this.follow(ship);
    const tint = playerColour(seat.colour);
    const opacity = ctx.tags.isFlashing(ship) ? 1 : opacityOf(ship, frame, look.radius);
    const safeTicks = seat.safeUntilTick - Math.max(0, ship.tick);
    const blink = safeTicks > 0 && ctx.mayFlash ? 0.72 + 0.28 * Math.cos(ctx.now * BLINK_RADIANS_PER_TICK) : 1;

    tagStyle.alpha = opacity;
    halo.x = pose.x = x;
    halo.y = pose.y = y;
    halo.tint = tint;
    halo.scale = look.radius / 15;
    halo.alpha = 0.4;
    if (ship.own) layer.drawSprite(GLOW, halo);
    this.drawExhaust(ship, motion);
    pose.rotation = motion.bank * 0.14;
    pose.scaleX = 1 - 0.2 * Math.abs(motion.bank);
    pose.alpha = opacity * blink;
    pose.flash = Math.max(0, (ctx.mayFlash ? 0.9 : 0.3) * (1 - (ctx.now - motion.hurtTick) / HURT_FLASH_TICKS));
    look.drawParts?.(ship, pose);
    layer.drawSprite(look.art(ship), pose);
    if (safeTicks > 0) {
      halo.scale = (1.25 * look.radius) / RING_RADIUS;
      halo.alpha = 0.7 * opacity * Math.min(1, safeTicks / 30);
      layer.drawSprite(RING, halo);
    }
    ctx.tags.add(frame, ship, tagStyle);
  }

  private drawExhaust({ x, y, seat }: Ship, motion: Motion): void {
    const { ctx } = this;
    const { engines, flameScale = 1 } = this.look;
    const tint = playerColour(seat.colour);
    const leavesTrail = ctx.now - motion.trailTick >= 2 / ctx.fx.particles.density;
    if (leavesTrail) motion.trailTick = ctx.now;
    const rotation = motion.bank * 0.14;
    flame.rotation = 2 * rotation;
    flame.alpha = this.tagStyle.alpha;
    for (const engine of engines) {
      flame.x = x + engine.x * (1 - 0.2 * Math.abs(motion.bank)) - engine.y * rotation;
      flame.y = y + engine.y + engine.x * rotation;
      flame.scaleY = 0.85 + 0.35 * motion.thrust + 0.1 * Math.sin(ctx.now * 1.1 + engine.x);
      flame.scale = flameScale;
      flame.tint = tint;
      ctx.layers.ships.drawSprite(FLAME, flame);
      flame.scale = 0.55 * flameScale;
      flame.tint = WHITE;
      ctx.layers.ships.drawSprite(FLAME, flame);
      if (!leavesTrail) continue;
      trail.x = flame.x;
      trail.y = flame.y + 14 * flameScale;
      trail.velocityX = between(-0.3, 0.3);
      trail.velocityY = 3.5 * flameScale;
      trail.scale = 0.3 * flameScale;
      trail.tint = tint;
      trail.alpha = 0.5 * flame.alpha;
      ctx.fx.particles.add(trail);
    }
  }

  private follow({ x, y, seat }: Ship): Motion {
    const { now, elapsedTicks } = this.ctx;
    let motion = this.motions.get(seat);
    if (!motion) {
      motion = { x, y, bank: 0, thrust: 0, hp: seat.hp, hurtTick: -Infinity, trailTick: now };
      this.motions.set(seat, motion);
    }
    if (elapsedTicks > 0) {
      const ease = 1 - 0.82 ** elapsedTicks;
      motion.bank += (clamp((x - motion.x) / elapsedTicks / FULL_BANK_SPEED, -1, 1) - motion.bank) * ease;
      motion.thrust += (clamp((motion.y - y) / elapsedTicks / FULL_BANK_SPEED, -1, 1) - motion.thrust) * ease;
    }
    if (seat.hp < motion.hp && now - motion.hurtTick >= HURT_FLASH_TICKS) motion.hurtTick = now;
    motion.x = x;
    motion.y = y;
    motion.hp = seat.hp;
    return motion;
  }
}

/** A teammate fades as it nears your ship, so that you never lose your own in a crowd. */
function opacityOf(ship: Ship, { ownShips }: Frame, radius: number): number {
  if (ownShips.length === 0 || ship.own) return 1;
  let nearest = Infinity;
  for (const own of ownShips) nearest = Math.min(nearest, length(ship.x - own.x, ship.y - own.y));
  return lerp(0.3, 0.9, Math.min(1, nearest / (radius + CROWD_PIXELS)));
}
