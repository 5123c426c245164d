import type { Frame, Ship } from '../../shared/net/frame.ts';
import type { Seat } from '../../shared/protocol/match-state.ts';
import type { Actor } from '../../shared/sim/actor.ts';
import { type Gun, SeatShots, type Shot } from '../../shared/sim/shots.ts';
import { type Art, art } from './art.ts';
import { css, lighten, playerColour, WHITE } from './colours.ts';
import type { DrawContext } from './draw-context.ts';
import { fill, gradient, roundedRect } from './paint.ts';
import { packColour } from './sprite-layer.ts';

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
}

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

const OWN_ALPHA = 0.9;
const TEAMMATE_ALPHA = 0.3;

/** Simulates and draws every ship's shots. They are not synced: the game's gun fires them again from each tick's body. */
export class ShotLayer {
  private readonly bySeat = new WeakMap<Seat, SeatShots>();

  constructor(
    private readonly ctx: DrawContext,
    private readonly gun: Gun,
    private readonly looks: Readonly<Record<string, ShotLook>>,
    private readonly hooks: ShotHooks = {},
  ) {}

  draw(frame: Frame): void {
    for (const ship of frame.ships) {
      let seatShots = this.bySeat.get(ship.seat);
      if (!seatShots) {
        seatShots = new SeatShots(frame.view, ship.seat, this.gun);
        this.bySeat.set(ship.seat, seatShots);
      }
      this.fly(ship, seatShots);
      // Shots are not drawn if they are older than their ship, which has then left the field or jumped in time.
      if (seatShots.tick >= ship.body.tick) this.drawShots(ship, seatShots.shots, seatShots.tick - ship.tick, frame);
    }
  }

  private fly(ship: Ship, seatShots: SeatShots): void {
    const { fx } = this.ctx;
    const onHit = (shot: Shot, target: Actor): void => {
      if (ship.own || Math.random() < 0.3) fx.spark(shot, playerColour(ship.seat.colour), ship.own ? 3 : 1);
      this.hooks.onHit?.(ship, shot, target);
    };
    for (const body of ship.steps) {
      const fired = seatShots.advance(body, body.tick, onHit);
      if (fired) this.hooks.onFire?.(ship, fired);
    }
  }

  private drawShots(ship: Ship, shots: readonly Shot[], ticksAhead: number, frame: Frame): void {
    const alpha = ship.own ? OWN_ALPHA : frame.own ? TEAMMATE_ALPHA : 2 * TEAMMATE_ALPHA;
    const tinted = packColour(lighten(playerColour(ship.seat.colour), 0.25), alpha);
    const plain = packColour(WHITE, alpha);
    for (const { type, x, y, velocityX, velocityY } of shots) {
      const look = this.looks[type.look];
      if (!look) throw new Error(`There is no shot look named ${type.look}`);
      const speed = Math.sqrt(velocityX * velocityX + velocityY * velocityY);
      const cos = speed ? -velocityY / speed : 1;
      const sin = speed ? velocityX / speed : 0;
      const colour = look.coloured ? plain : tinted;
      this.ctx.layers.shots.put(
        look.art,
        x - velocityX * ticksAhead,
        y - velocityY * ticksAhead,
        cos,
        sin,
        1,
        1,
        colour,
        0,
      );
    }
  }
}
