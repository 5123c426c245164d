import { noise, Random } from '../../../shared/math/random.ts';
import { MIDDLE_X } from '../../../shared/shooter/field.ts';
import { art, type Brush } from '../../render/art.ts';
import { css, mix } from '../../render/colours.ts';
import { fill, glow, gradient, line, oval, roundedRect } from '../../render/paint.ts';
import { SOLID, SPARK } from '../../render/sprites.ts';
import {
  drawLandscape,
  drawSkyAndGround,
  eachRow,
  ground,
  HORIZON,
  type Landscape,
  type Scenery,
  sky,
} from './background.ts';

const MAGENTA = 0xc42c96;
const TEAL = 0x1690b4;
const HAZE = 0x4c1a72;
const NIGHT = 0x080820;

const SKY = sky([0x050519, 0x0d0a30, 0x241052, 0x5a1a78], (brush) => {
  glow(brush, 0, -30, 190, MAGENTA, 0.45);
  brush.fillStyle = gradient(brush, -98, 0, [0xc4558a, 0x9c2c96, 0x5a1a78]);
  brush.fill(new Path2D(oval(0, -38, 60)));
  brush.save();
  brush.clip(new Path2D(oval(0, -38, 61)));
  for (let bar = 0; bar < 6; bar++) fill(brush, roundedRect(0, -56 + 10 * bar, 130, 1 + 0.8 * bar), HAZE);
  brush.restore();
  const random = new Random(3, 'skyline');
  for (const colour of [0x3c1668, 0x2a1256]) {
    for (let x = -MIDDLE_X; x < MIDDLE_X; x += random.int(7, 14)) {
      const height = (8 + Math.abs(x) / 4) * (0.3 + random.next());
      fill(
        brush,
        roundedRect(x, 0, random.int(7, 13), 2 * height) + roundedRect(x, -height, 1, random.int(0, 16)),
        colour,
      );
    }
  }
});

const STREETS = ground([HAZE, 0x1a0f42, 0x0e0b2e, 0x0a0926, NIGHT], (brush) => {
  glow(brush, 0, 0, 200, MAGENTA, 0.35);
  line(brush, 'M2 0L120 490', TEAL, 2, { mirror: true, glow: 10, alpha: 0.55 });
  line(brush, 'M1 0L60 490M0 0V490', MAGENTA, 1.2, { mirror: true, alpha: 0.2 });
});

function paintTower(brush: Brush, seed: number): void {
  const random = new Random(seed, 'tower');
  const neon = seed % 2 ? MAGENTA : TEAL;
  const half = random.int(22, 30);
  const top = random.int(-100, -20);
  const wall = (shape: string, colour: number): void => {
    brush.fillStyle = gradient(brush, top, 130, [colour, mix(colour, NIGHT, 0.5), NIGHT, css(NIGHT, 0)]);
    brush.fill(new Path2D(shape));
  };
  // The side that faces the avenue runs back towards the horizon, and so does the roof.
  const roof = `M${-half} ${top}l-11-16h${2 * half - 3}l14 16Z`;
  wall(`M${-half} ${top}l-11-16V112l11 18Z`, mix(neon, NIGHT, 0.62));
  wall(`M${-half} ${top}H${half}V130H${-half}Z`, 0x191648);
  fill(brush, roof, 0x241a58);
  line(brush, roof, neon, 1.2, { glow: 5, alpha: 0.85 });
  fill(brush, roundedRect(-4, top - 12, half, 10) + roundedRect(0, top - 20, 1.4, 18), 0x141040);
  for (let y = top + 9; y < 90; y += 7) {
    const floorColour = random.pick([neon, neon, 0x5a5ad0, 0xb87a48]);
    for (let x = 5 - half; x < half - 7; x += 8) {
      brush.fillStyle = css(floorColour, (random.chance(0.45) ? 0.6 : 0.1) * ((100 - y) / (100 - top)));
      brush.fillRect(x, y, 6, 2.2);
    }
  }
  if (seed % 3 === 0) return;
  const signColour = seed % 2 ? TEAL : MAGENTA;
  const sign = roundedRect(4 - half, top + 46, 13, 50, 3);
  const letters = [0, 1, 2, 3].map(
    (row) => `M${1 - half} ${top + 27 + 11 * row}${random.pick(['h6v6h-6', 'h6m-3 0v7', 'l6 3l-6 3', 'v6h6m0-6v3'])}`,
  );
  fill(brush, sign, NIGHT);
  line(brush, sign + letters.join(''), signColour, 1.1, { glow: 6, alpha: 0.85 });
}

const TOWERS: Landscape = {
  arts: [1, 2, 3, 4, 5, 6].map((seed) => art(100, 260, (brush) => paintTower(brush, seed), 0.8)),
  rows: 15,
  ticksPerRow: 44,
  scales: [0.11, 2.1],
  spacing: 88,
  drop: 250,
  lane: 122,
  haze: HAZE,
};

export const cityScenery: Scenery = {
  arts: [SKY, STREETS, ...TOWERS.arts],
  create:
    ({ layers: { background } }) =>
    (tick) => {
      drawSkyAndGround(background, SKY, STREETS);
      eachRow(TOWERS, tick, ({ scale, nearness }) => {
        const style = { tint: MAGENTA, alpha: 0.22 * nearness };
        background.stretch(SOLID, 0, HORIZON + 370 * scale, 2 * MIDDLE_X, 1.5 * scale, style);
      });
      for (const lane of [-68, -24, 24, 68]) {
        const tint = lane < 0 ? TEAL : MAGENTA;
        eachRow(TOWERS, tick * (lane < 0 ? 2.4 : -0.7), ({ id, scale, nearness }) => {
          const far = scale * (1 + 0.2 * noise(id, lane));
          const style = {
            rotation: Math.atan2(370, lane),
            scale: far,
            scaleX: 2.2,
            scaleY: 0.6,
            tint,
            alpha: 0.35 * Math.min(1, 4 * nearness),
          };
          background.draw(SPARK, MIDDLE_X + lane * far, HORIZON + 370 * far, style);
        });
      }
      drawLandscape(background, TOWERS, tick);
    },
};
