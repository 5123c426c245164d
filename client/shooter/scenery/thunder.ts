import { noise, Random } from '../../../shared/math/random.ts';
import { BOSS_HOME, FIELD } from '../../../shared/shooter/field.ts';
import { type Art, art } from '../../render/art.ts';
import { mix, WHITE } from '../../render/colours.ts';
import { fill, glow, line, roundedRect } from '../../render/paint.ts';
import { Parallax } from '../../render/scenery.ts';
import { Sprite } from '../../render/sprite-layer.ts';
import { GLOW, SPARK } from '../../render/sprites.ts';
import { eachRow, type PerspectiveRows, type Row, type Scenery } from './background.ts';
import { cumulus } from './cumulus.ts';

const EYE = { x: BOSS_HOME.x, y: 170 };
const SHADE = 0x0c1322;
const LIGHTNING = 0x8a86f0;
/** The time between lightning strikes. Each fades without flickering. */
const STRIKE_EVERY_TICKS = 230;
const STRIKE_TICKS = 40;
const CLOUDS_IN_RING = 7;

const GLOOM: Art = art(
  FIELD.width,
  FIELD.height,
  (brush) => {
    fill(brush, roundedRect(0, 0, FIELD.width, FIELD.height), SHADE);
    glow(brush, 0, EYE.y - FIELD.height / 2, 330, 0x2c6068);
    glow(brush, 0, EYE.y - FIELD.height / 2, 110, 0x568876);
  },
  0.25,
);

const CLOUDS = [5, 6, 7].map((seed) => cumulus(seed, { rim: 0x5c948c, lit: 0x263c50, shade: SHADE }));
const FUNNEL: PerspectiveRows = { rows: 9, ticksPerRow: 80, scales: [0.13, 2.7] };

/** It starts at its centre and points down. */
const BOLTS = [1, 2].map((seed) =>
  art(
    160,
    600,
    (brush) => {
      const random = new Random(seed, 'bolt');
      const fork = (x: number, y: number, steps: number, width: number): void => {
        if (steps === 0) return;
        const to = { x: 0.9 * x + random.int(-17, 17), y: y + random.int(10, 22) };
        line(brush, `M${x} ${y}L${to.x} ${to.y}`, LIGHTNING, width, { glow: 9 });
        fork(to.x, to.y, steps - 1, width * 0.9);
        if (random.chance(0.3)) fork(to.x, to.y, steps >> 1, width / 2);
      };
      fork(0, 20, 14, 2.6);
    },
    0.6,
  ),
);

export const thunderScenery: Scenery = {
  arts: [GLOOM, ...CLOUDS, ...BOLTS],
  create(ctx) {
    const { background } = ctx.layers;
    const streak = { rotation: 1.85, scaleX: 2.4, scaleY: 0.25, tint: 0x7fa8c0, alpha: 0.22 };
    const rain = new Parallax(ctx, { arts: [SPARK], count: 60, depths: [0.6, 1.4], style: streak });
    const cloud = new Sprite();
    const drawRing = ({ id, scale, nearness }: Row): void => {
      cloud.scale = scale;
      cloud.tint = mix(WHITE, 0x707c98, nearness ** 2);
      cloud.alpha = Math.min(1, 3 * nearness, 10 * (1 - nearness));
      for (let index = 0; index < CLOUDS_IN_RING; index++) {
        // Rings turn faster towards the eye.
        const angle =
          (2 * Math.PI * (index + 0.4 * noise(id, index))) / CLOUDS_IN_RING +
          2.4 * id +
          3.2 * (1 - nearness) ** 2 -
          nearness;
        cloud.x = EYE.x - 215 * scale * Math.sin(angle);
        cloud.y = EYE.y + 215 * scale * Math.cos(angle);
        cloud.rotation = angle + 0.24;
        background.drawSprite(CLOUDS[index % CLOUDS.length] as Art, cloud);
      }
    };
    return (tick) => {
      const strike = Math.floor(tick / STRIKE_EVERY_TICKS);
      const light = ctx.mayFlash ? Math.max(0, 1 - (tick - strike * STRIKE_EVERY_TICKS) / STRIKE_TICKS) ** 2 : 0;
      background.stretch(GLOOM, 0, 0, FIELD.width, FIELD.height);
      eachRow(FUNNEL, tick, drawRing);
      if (light > 0) {
        const rotation = 3.4 * (noise(strike, 0) - 0.5);
        const flash = { scale: 8, tint: LIGHTNING, alpha: 0.3 * light, additive: true };
        background.draw(GLOW, EYE.x - 150 * Math.sin(rotation), EYE.y + 150 * Math.cos(rotation), flash);
        background.draw(BOLTS[strike & 1] as Art, EYE.x, EYE.y, { rotation, scale: 1.3, alpha: 0.55 * light });
      }
      rain.draw(-3.4 * tick, 12 * tick);
    };
  },
};
