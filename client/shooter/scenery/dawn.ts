import { MIDDLE_X } from '../../../shared/shooter/field.ts';
import { type Art, art } from '../../render/art.ts';
import { css } from '../../render/colours.ts';
import { fill, glow, gradient, oval } from '../../render/paint.ts';
import { drawLandscape, drawSkyAndGround, ground, HORIZON, type Landscape, type Scenery, sky } from './background.ts';
import { cumulus } from './cumulus.ts';

const EMBER = 0xe86f48;
const HAZE = 0x96405a;

export const DAWN_SKY: Art = sky([0x120f38, 0x231655, 0x4d2168, 0x742c5e, 0x983e56], (brush) => {
  glow(brush, 0, 0, 230, EMBER, 0.4);
  brush.fillStyle = gradient(brush, -58, 0, [0xd4703e, 0xcc4e44]);
  brush.fill(new Path2D(oval(0, 2, 58)));
  const streaks = [
    [-150, -38, 120],
    [-60, -24, 70],
    [120, -50, 110],
    [190, -22, 90],
    [62, -13, 60],
    [-200, -70, 80],
  ] as const;
  for (const [x, y, reach] of streaks) {
    fill(brush, `M${x - reach} ${y}q${reach} -3 ${2 * reach} 1q${-reach} 5 ${-2 * reach} -1Z`, EMBER, { alpha: 0.55 });
    fill(brush, `M${x - reach} ${y}q${reach} -11 ${2 * reach} 1q${-reach} 1 ${-2 * reach} -1Z`, 0x52246a, {
      alpha: 0.85,
    });
  }
});

const DEPTHS = ground([HAZE, 0x4a2260, 0x261850, 0x181342, 0x110f36, 0x0c0c2c]);

export const DAWN_CLOUDS: readonly Art[] = [1, 2, 3, 4].map((seed) =>
  cumulus(seed, { rim: 0xd9705f, lit: 0x5c2c6c, shade: 0x1d1648 }),
);

const CLOUD_SEA: Landscape = {
  arts: DAWN_CLOUDS,
  rows: 15,
  ticksPerRow: 46,
  scales: [0.085, 1.75],
  spacing: 230,
  drop: 290,
  lane: 20,
  haze: HAZE,
};

/** Its tip is at its centre, and it points down. */
const RAY: Art = art(
  120,
  1000,
  (brush) => {
    brush.fillStyle = gradient(brush, 0, 500, [css(EMBER, 0.4), css(EMBER, 0.16), css(EMBER, 0)]);
    for (const half of [20, 40, 58]) brush.fill(new Path2D(`M0 0L${half} 500H${-half}Z`));
  },
  0.2,
);

export const dawnScenery: Scenery = {
  arts: [DAWN_SKY, DEPTHS, ...DAWN_CLOUDS, RAY],
  create:
    ({ layers: { background } }) =>
    (tick) => {
      drawSkyAndGround(background, DAWN_SKY, DEPTHS);
      drawLandscape(background, CLOUD_SEA, tick);
      for (const ray of [-1.5, -0.5, 0.5, 1.5]) {
        const rotation = 0.62 * ray + 0.12 * Math.sin(tick / 260 + 2 * ray);
        background.draw(RAY, MIDDLE_X, HORIZON - 10, { rotation, scale: 0.85, alpha: 0.16, additive: true });
      }
    },
};
