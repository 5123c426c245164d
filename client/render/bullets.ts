import { toRadians } from '../../shared/math/trig.ts';
import { PlacedBullets, type Placement } from '../../shared/motion/pattern.ts';
import type { Volley } from '../../shared/motion/volley.ts';
import type { Frame } from '../../shared/net/frame.ts';
import { type Art, art, artBy } from './art.ts';
import { css, INK, lighten, WHITE } from './colours.ts';
import type { DrawContext } from './draw-context.ts';
import { GoneBullets } from './gone-bullets.ts';
import { fill, glow, gradient, line, oval } from './paint.ts';
import { packColour, Quad } from './sprite-layer.ts';
import { GLOW, SOLID } from './sprites.ts';

export interface BulletLook {
  /** For a beam, it is stretched along x to the beam's length, and its middle half to the beam's thickness. */
  readonly art: Art;
  /** The art points along +x, and is turned the way that the bullet moves. */
  readonly aimed?: boolean;
  /** Radians a tick. */
  readonly spin?: number;
  /** Multiplies a bullet's colours, its white core included. */
  readonly tint?: number;
  /** The colour of a beam's warning line and muzzle. */
  readonly colour?: number;
}

/** Any shape as an enemy bullet: a white core, a coloured edge, a dark outline and a halo. It fits within `radius`. */
export function bulletArt(shape: string, radius: number, colour: number): Art {
  const size = 2 * radius + 9;
  return art(size, size, (brush) => {
    // Edges are thin, so that bullets in a cluster do not dim one another.
    fill(brush, shape, colour, { glow: 5 });
    line(brush, shape, INK, 2);
    fill(brush, shape, colour);
    brush.scale(0.84, 0.84);
    fill(brush, shape, lighten(colour, 0.45));
    brush.scale(0.78, 0.78);
    fill(brush, shape, WHITE);
  });
}

export function orb(radius: number, colour: number): BulletLook {
  return { art: bulletArt(oval(0, 0, radius), radius, colour) };
}

export function dart(length: number, width: number, colour: number): BulletLook {
  const shape = `M${length / 2} 0Q0 ${width} ${-length / 2} 0Q0 ${-width} ${length / 2} 0Z`;
  return { art: bulletArt(shape, length / 2, colour), aimed: true };
}

const beamArt = artBy((colour: number) =>
  art(4, 64, (brush) => {
    const edge = [css(colour, 0), css(colour, 0.2), css(colour, 0.45), INK, colour, lighten(colour, 0.5), WHITE];
    brush.fillStyle = gradient(brush, -32, 32, [...edge, WHITE, ...edge.toReversed()]);
    brush.fillRect(-2, -32, 4, 64);
  }),
);

export function beam(colour: number): BulletLook {
  return { art: beamArt(colour), colour };
}

const MUZZLE: Art = art(32, 32, (brush) => {
  glow(brush, 0, 0, 16, WHITE);
  fill(brush, oval(0, 0, 6), WHITE, { glow: 4 });
});

const OPAQUE = packColour(WHITE, 1);
const BIRTH_TICKS = 6;
const BEAM_RAMP_TICKS = 5;
const quad = new Quad();
const now: Placement = { x: 0, y: 0, heading: 0 };
const placed = new PlacedBullets();
const placedNext = new PlacedBullets();

/** Draws every enemy bullet and beam, by its pattern's `look`. */
export class BulletLayer {
  private readonly gone = new GoneBullets();

  constructor(
    private readonly ctx: DrawContext,
    private readonly looks: Readonly<Record<string, BulletLook>>,
  ) {
    const missing = ctx.game.rules.patterns.find((pattern) => !looks[pattern.look]);
    if (missing) throw new Error(`The pattern ${missing.id} needs a bullet look named ${missing.look}`);
  }

  draw(frame: Frame): void {
    for (const volley of frame.view.volleys) {
      if (volley.isLive(frame.tick)) this.drawVolley(volley, frame);
    }
  }

  /** Draws one live volley, optionally in another look, or with its bullets enlarged. */
  drawVolley(volley: Volley, frame: Frame, look = this.looks[volley.pattern.look] as BulletLook, scale = 1): void {
    if (volley.pattern.beamLength) this.drawBeams(volley, look, frame.tick, volley.pattern.beamLength);
    else this.drawBullets(volley, look, frame, scale);
  }

  private drawBullets(
    volley: Volley,
    { art: picture, aimed, spin = 0, tint = WHITE }: BulletLook,
    frame: Frame,
    scale: number,
  ): void {
    const { tick } = frame;
    const { field, layers } = this.ctx;
    const { count, harmlessTicks = 0 } = volley.pattern;
    const age = tick - volley.startTick;
    // A bullet is never drawn smaller or fainter than normal once it can hurt.
    quad.scaleX = quad.scaleY = scale + 0.5 * Math.max(0, 1 - age / BIRTH_TICKS);
    quad.colour = packColour(tint, age < harmlessTicks ? 0.45 + (0.55 * age) / harmlessTicks : 1);
    const gone = this.gone.of(volley, frame);
    const rotation = aimed ? toRadians(volley.state.angle) : spin * age;
    const restCos = Math.cos(rotation);
    const restSin = Math.sin(rotation);
    const margin = picture.width;
    placed.tick = tick;
    volley.placeAll(placed);
    placedNext.tick = Math.round(tick) + 1;
    if (aimed) volley.placeAll(placedNext);

    for (let index = 0; index < count; index++) {
      const { x, y, exists } = placed.at(index);
      const shows = x > -margin && y > -margin && x < field.width + margin && y < field.height + margin;
      if (!exists || !shows || gone[index]) continue;
      quad.x = x;
      quad.y = y;
      quad.cos = restCos;
      quad.sin = restSin;
      if (aimed && placedNext.at(index).exists) {
        const dx = placedNext.at(index).x - x;
        const dy = placedNext.at(index).y - y;
        const stride = Math.sqrt(dx * dx + dy * dy);
        if (stride > 1e-6) {
          quad.cos = dx / stride;
          quad.sin = dy / stride;
        }
      }
      layers.bullets.add(picture, quad);
    }
  }

  private drawBeams(volley: Volley, look: BulletLook, tick: number, length: number): void {
    const layer = this.ctx.layers.bullets;
    const { count, shape, harmlessTicks = 0 } = volley.pattern;
    const tint = look.colour ?? WHITE;
    const age = tick - volley.startTick;
    const charge = Math.min(1, (age + 1) / (harmlessTicks + 1));
    // A beam grows to its full width before it can hurt.
    const swell = Math.min(1, 1 + (age - harmlessTicks) / BEAM_RAMP_TICKS);

    for (let index = 0; index < count; index++) {
      if (!volley.place(index, tick, now)) continue;
      const cos = Math.cos(toRadians(now.heading));
      const sin = Math.sin(toRadians(now.heading));
      const strip = (picture: Art, thickness: number, colour: number): void => {
        const x = now.x + (cos * length) / 2;
        const y = now.y + (sin * length) / 2;
        layer.put(picture, x, y, cos, sin, length / picture.width, thickness / picture.height, colour, 0);
      };
      if (swell < 1) {
        strip(SOLID, 2 * shape.radius, packColour(tint, 0.08 + 0.17 * charge));
        strip(SOLID, 1.6, packColour(lighten(tint, 0.6), 0.55 + 0.45 * charge));
      }
      if (swell > 0) strip(look.art, 4 * shape.radius * swell * (1.03 + 0.03 * Math.sin(age * 0.3)), OPAQUE);
      const scale = (charge * (shape.radius + 3)) / 7;
      layer.draw(GLOW, now.x, now.y, { scale, tint, additive: true });
      layer.draw(MUZZLE, now.x, now.y, { scale });
    }
  }
}
