import type { UpgradeId } from '../../../../shared/games/expedition/upgrades/index.ts';
import { type Art, art, type Brush } from '../../../render/art.ts';
import { css, INK, WHITE } from '../../../render/colours.ts';
import { fill, glow, gradient, line, oval, radially, star } from '../../../render/paint.ts';
import { tracer } from '../../../render/shots.ts';
import { SHOT_LOOKS } from '../../../shooter/ships.ts';
import { Hue } from './colours.ts';

// Shots are white, to be tinted, and have neither the white core nor the dark outline of an enemy's bullet.

export interface UpgradedShotLook {
  /** It points up. */
  readonly art: Art;
  /** Without one, the shot has its player's colour. */
  readonly tint?: number;
  /** Radians a tick. Without it, the art is turned the way that the shot flies. */
  readonly spin?: number;
  /** It starts small, swells and fades over its life. */
  readonly billows?: boolean;
}

/** A shape with a tail that fades behind it. */
function tailed(width: number, length: number, paint: (brush: Brush) => void): Art {
  return art(width + 6, 2 * length, (brush) => {
    brush.fillStyle = gradient(brush, 0, length, [css(WHITE, 0.55), css(WHITE, 0)]);
    brush.fill(new Path2D(`M${-width / 5} 0H${width / 5}L0 ${length}Z`));
    paint(brush);
  });
}

const both = (shape: string) => (brush: Brush) => fill(brush, shape, WHITE, { mirror: true });

const ROCKET = tailed(12, 38, both('M0-10Q3-6 2.6 2L6 8H0Z'));
const TONGUE = 'M1-19Q3-9 10-3Q16 8 8 15Q0 20-8 15Q-16 7-9-4Q-7 1-4 2Q-7-10 1-19Z';

const FIRE = art(36, 44, (brush) => {
  fill(brush, TONGUE, WHITE, { alpha: 0.55, glow: 3 });
  brush.translate(0, 7);
  brush.scale(0.55, 0.55);
  fill(brush, TONGUE, WHITE);
});

const HOLE = art(
  190,
  190,
  (brush) => {
    glow(brush, 0, 0, 95, WHITE, 0.6);
    radially(brush, 5, () => fill(brush, 'M-22-16Q-20-78 48-68Q-4-58 8-24Z', WHITE, { alpha: 0.5 }));
    glow(brush, 0, 0, 64, 0x000000);
    fill(brush, oval(0, 0, 27), 0x000000);
    line(brush, oval(0, 0, 27), WHITE, 2.5, { glow: 6 });
  },
  0.6,
);

export const UPGRADED_SHOT_LOOKS: Readonly<Record<string, UpgradedShotLook>> = {
  ...SHOT_LOOKS,
  pellet: tracer(3, 10),
  needle: { ...tracer(3, 18), tint: Hue.lime },
  fragment: { art: tailed(7, 14, both('M0-7L3 1L0 4Z')), tint: Hue.lime },
  helix: { ...tracer(5, 14), tint: Hue.violet },
  hook: { art: tailed(16, 24, both('M0-7Q6-4 8 5Q4-1 0-1Z')), tint: Hue.mint },
  rocket: { art: ROCKET, tint: Hue.blood },
  firework: { art: ROCKET, tint: Hue.pink },
  dagger: { art: tailed(12, 30, both('M0-15L3 1H6V3H1.4V9H0Z')), tint: Hue.pink },
  ember: { art: tailed(8, 26, (brush) => fill(brush, star(2, 4, 4), WHITE)), tint: Hue.fire },
  prism: { ...tracer(4, 24), tint: Hue.violet },
  wasp: {
    art: tailed(18, 20, (brush) => {
      fill(brush, 'M1-2Q9-7 9 0Q7 3 1 1Z', WHITE, { mirror: true, alpha: 0.6 });
      fill(brush, oval(0, 0, 2.6, 7), WHITE);
      line(brush, 'M-2 0H2M-2 3H2', INK, 1.2);
    }),
    tint: Hue.gold,
  },
  star: { art: art(26, 26, (brush) => line(brush, star(5, 10, 4.5), WHITE, 1.8)), tint: Hue.violet, spin: 0.2 },
  mine: {
    art: art(36, 36, (brush) => {
      radially(brush, 6, () => line(brush, 'M0-10V-15', WHITE, 2.5));
      line(brush, star(3, 10, 10), WHITE, 2.2);
      fill(brush, star(3, 10, 10), WHITE, { alpha: 0.25 });
    }),
    tint: Hue.pink,
    spin: 0.03,
  },
  boomerang: {
    art: art(50, 50, (brush) => {
      line(brush, oval(0, 0, 21), WHITE, 3, { alpha: 0.18 });
      fill(brush, 'M0-13Q9-10 19 9Q17 14 12 12Q6 0 0-3Z', WHITE, { mirror: true });
    }),
    tint: Hue.lime,
    spin: 0.35,
  },
  ball: {
    art: art(56, 56, (brush) => {
      fill(brush, star(10, 25, 19), WHITE, { alpha: 0.35 });
      line(brush, star(10, 25, 19), WHITE, 1.8);
      radially(brush, 3, () => line(brush, 'M0 0Q10-6 6-17', WHITE, 2));
    }),
    tint: Hue.lime,
    spin: 0.15,
  },
  flame: { art: FIRE, tint: Hue.fire, billows: true },
  fire: { art: FIRE, tint: Hue.fire, spin: 0 },
  'black-hole': { art: HOLE, tint: Hue.violet, spin: 0.09 },
};

/** What an upgrade that changes neither their size nor their colour adds to your own shots. It is drawn under them. */
export const TRIMS: readonly { readonly id: UpgradeId; readonly art: Art }[] = [
  {
    id: 'ignite',
    art: art(14, 72, (brush) => {
      brush.fillStyle = gradient(brush, 0, 36, [css(WHITE, 0.8), css(WHITE, 0)]);
      brush.fill(new Path2D('M0-4Q9 8 3 20L1 15L0 36L-3 18L-4 22Q-8 8 0-4Z'));
    }),
  },
  { id: 'glass-cannon', art: art(16, 36, (brush) => line(brush, 'M0-16L6-3L0 14L-6-3Z', WHITE, 1)) },
  { id: 'seeker', art: art(18, 28, both('M1 0L8 11L1 7Z')) },
];
