import type { Frame, Ship } from '../../shared/net/frame.ts';
import type { Seat } from '../../shared/protocol/match-state.ts';
import type { Actor } from '../../shared/sim/actor.ts';
import { type Gun, type OnHit, SeatShots, type Shot } from '../../shared/sim/shots.ts';
import { type Art, art } from './art.ts';
import { css, lighten, playerColour, WHITE } from './colours.ts';
import type { DrawContext } from './draw-context.ts';
import { fill, gradient, roundedRect } from './paint.ts';
import { packColour, Quad } from './sprite-layer.ts';

export interface ShotLook {
  /** It points up, and is turned the way that the shot flies. */
  readonly art: Art;
  /** The art has colours of its own. Otherwise it is tinted with its player's. */
  readonly coloured?: boolean;
}

export interface ShotHooks {
  /** Once for each tick on which a ship fired, with the first of its new shots. */
  onFire?(ship: Ship, shot: Shot): void;
  /** A predicted hit, after its spark. */
  onHit?(ship: Ship, shot: Shot, target: Actor): void;
  /** Whether a hit shows a spark. Without this, every hit does. */
  sparks?(ship: Ship, shot: Shot): boolean;
}

/** Draws one ship's shots in place of their looks. They have flown `ticksAhead` past the moment that the ship shows. */
export type ShotPainter = (ship: Ship, shots: readonly Shot[], ticksAhead: number, alpha: number) => void;

/** A bolt with a tail. */
export function tracer(width: number, length: number): ShotLook {
  return {
    art: art(width + 10, 3 * length, (brush) => {
      brush.fillStyle = gradient(brush, 0, 1.5 * length, [css(WHITE, 0.5), css(WHITE, 0)]);
      brush.fill(new Path2D(`M${-width / 2} 0H${width / 2}L0 ${1.5 * length}Z`));
      fill(brush, roundedRect(0, 0, width * 0.8, length, width * 0.4), WHITE, { glow: 4 });
    }),
  };
}

interface Shooter {
  readonly seatShots: SeatShots;
  /** As of this frame. */
  ship: Ship;
  /** Made once, since a function for each frame would be allocated. */
  readonly onHit: OnHit;
}

const OWN_ALPHA = 0.9;
const TEAMMATE_ALPHA = 0.3;
const WATCHED_ALPHA = 2 * TEAMMATE_ALPHA;
const quad = new Quad();

/** Simulates and draws every ship's shots. They are not synced: the game's gun fires them again from each tick's body. */
export class ShotLayer {
  private readonly bySeat = new WeakMap<Seat, Shooter>();
  private readonly paint: ShotPainter;

  constructor(
    private readonly ctx: DrawContext,
    private readonly gun: Gun,
    looks: Readonly<Record<string, ShotLook>> | ShotPainter,
    private readonly hooks: ShotHooks = {},
  ) {
    this.paint = typeof looks === 'function' ? looks : painterOf(ctx, looks);
  }

  draw(frame: Frame): void {
    frame.ships.forEach((ship) => void this.drawShotsOf(ship, frame));
  }

  private drawShotsOf(ship: Ship, frame: Frame): void {
    const shooter = this.bySeat.get(ship.seat) ?? this.addShooter(ship, frame);
    const { seatShots, onHit } = shooter;
    shooter.ship = ship;
    for (const body of ship.steps) {
      const fired = seatShots.advance(body, body.tick, onHit);
      if (fired) this.hooks.onFire?.(ship, fired);
    }
    // Shots are not drawn if they are older than their ship, which has then left the field or jumped in time.
    if (seatShots.tick >= ship.body.tick) {
      this.paint(ship, seatShots.shots, seatShots.tick - ship.tick, shotAlpha(ship, frame));
    }
  }

  private addShooter(ship: Ship, { view }: Frame): Shooter {
    const shooter: Shooter = {
      seatShots: new SeatShots(view, ship.seat, this.gun),
      ship,
      onHit: (shot: Shot, target: Actor): void => this.showHit(shooter.ship, shot, target),
    };
    this.bySeat.set(ship.seat, shooter);
    return shooter;
  }

  private showHit(ship: Ship, shot: Shot, target: Actor): void {
    const sparks = (ship.own || Math.random() < 0.3) && (this.hooks.sparks?.(ship, shot) ?? true);
    if (sparks) this.ctx.fx.spark(shot, playerColour(ship.seat.colour), ship.own ? 3 : 1);
    this.hooks.onHit?.(ship, shot, target);
  }
}

/** Teammates' shots are dim, unless nobody on this screen has a ship. */
export function shotAlpha(ship: Ship, { ownShips }: Frame): number {
  return ship.own ? OWN_ALPHA : ownShips.length > 0 ? TEAMMATE_ALPHA : WATCHED_ALPHA;
}

function painterOf({ layers }: DrawContext, looks: Readonly<Record<string, ShotLook>>): ShotPainter {
  return (ship, shots, ticksAhead, alpha) => {
    const tinted = packColour(lighten(playerColour(ship.seat.colour), 0.25), alpha);
    const plain = packColour(WHITE, alpha);
    for (const shot of shots) {
      const look = looks[shot.type.look];
      if (!look) throw new Error(`There is no shot look named ${shot.type.look}`);
      placeShot(quad, shot, ticksAhead);
      quad.colour = look.coloured ? plain : tinted;
      layers.shots.add(look.art, quad);
    }
  };
}

/** Puts a quad where a shot was `ticksAhead` ago, turned the way that it flies. */
export function placeShot(out: Quad, { x, y, velocityX, velocityY }: Shot, ticksAhead: number): void {
  const speed = Math.sqrt(velocityX * velocityX + velocityY * velocityY);
  out.x = x - velocityX * ticksAhead;
  out.y = y - velocityY * ticksAhead;
  out.cos = speed ? -velocityY / speed : 1;
  out.sin = speed ? velocityX / speed : 0;
}
