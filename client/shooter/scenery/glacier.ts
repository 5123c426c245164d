import { Random } from '../../../shared/math/random.ts';
import { MIDDLE_X } from '../../../shared/shooter/field.ts';
import { type Art, art, type Brush } from '../../render/art.ts';
import { css, mix } from '../../render/colours.ts';
import { fill, glow, gradient, line } from '../../render/paint.ts';
import { Parallax } from '../../render/scenery.ts';
import { GLOW } from '../../render/sprites.ts';
import { drawLandscape, drawSkyAndGround, ground, type Landscape, type Scenery, sky } from './background.ts';

const AURORA = 0x14966e;
const HAZE = 0x1a6478;
const DEEP = 0x061630;

const SKY = sky([0x030a1e, 0x06183a, 0x0b3552, HAZE], (brush) => {
  const random = new Random(5, 'peaks');
  for (let count = 0; count < 22; count++) {
    const x = random.int(-MIDDLE_X, MIDDLE_X);
    const height = (16 + Math.abs(x) / 4) * (1.1 - count / 36);
    const ridge = `M${x} ${-height}l${height * 0.14} ${height * 0.4}l${-height * 0.2} ${height * 0.2}L${x + height * 0.2} 0`;
    for (const side of [-1, 1]) {
      brush.fillStyle = gradient(brush, -height, 0, [side * x < 0 ? 0x35849c : 0x123c62, HAZE]);
      brush.fill(new Path2D(`${ridge}H${x + side * height * 1.2}Z`));
    }
  }
});

const ICE = ground([HAZE, 0x0d3a58, 0x092648, 0x071c3a, DEEP], (brush) => {
  brush.scale(0.45, 1.5);
  glow(brush, 0, 0, 300, AURORA, 0.36);
});

/** One strip of the aurora. Strips are not blended additively, so an overlap cannot be brighter than a bullet. */
const THREAD: Art = art(16, 100, (brush) => {
  brush.fillStyle = gradient(brush, -50, 50, [
    css(0x7a3cd8, 0),
    css(0x5a4cd8, 0.3),
    css(0x2478b0, 0.45),
    css(AURORA, 0.7),
    AURORA,
    css(AURORA, 0),
  ]);
  brush.globalAlpha = 0.3;
  for (const half of [2, 4, 6, 8]) brush.fillRect(-half, -50, 2 * half, 100);
});

function paintSpire(brush: Brush, height: number, half: number, colour: number): void {
  const shoulder = 1.7 * half - height;
  const face = (shape: string, shade: number): void => {
    const top = mix(colour, DEEP, shade);
    brush.fillStyle = gradient(brush, -height, 0, [top, mix(top, DEEP, 0.4), mix(top, DEEP, 0.8), css(DEEP, 0)]);
    brush.fill(new Path2D(shape));
  };
  face(`M0 ${-height}L${-half} ${shoulder}L${-0.7 * half} 0H0Z`, 0);
  face(`M0 ${-height}L${half} ${shoulder}L${0.7 * half} 0H0Z`, 0.7);
  face(
    `M0 ${-height}L${0.4 * half} ${shoulder + 8}L${0.3 * half} 0H${-0.3 * half}L${-0.4 * half} ${shoulder + 8}Z`,
    0.4,
  );
  fill(brush, `M0 ${-height}L${-half} ${shoulder}L${-0.4 * half} ${shoulder + 8}Z`, 0x7fe0e8, { alpha: 0.18 });
  line(brush, `M${-half} ${shoulder}L0 ${-height}L${-0.4 * half} ${shoulder + 8}v${height / 4}`, 0x5cc8d8, 0.8, {
    alpha: 0.45,
  });
}

function cluster(seed: number): Art {
  return art(200, 200, (brush) => {
    const random = new Random(seed, 'spires');
    const colour = seed % 3 ? 0x1a6090 : 0x40489c;
    glow(brush, 0, 40, 60, colour, 0.4);
    for (const lean of [0, -1, 1, -2, 2, 0.4]) {
      brush.save();
      brush.translate(9 * lean, 92);
      brush.rotate(0.24 * lean + 0.2 * (random.next() - 0.5));
      const height = lean === 0.4 ? 76 : random.int(135, 185) - 34 * Math.abs(lean);
      paintSpire(brush, height, 7 + height / 12, colour);
      brush.restore();
    }
  });
}

const SPIRES: Landscape = {
  arts: [1, 2, 3, 4].map(cluster),
  rows: 13,
  ticksPerRow: 58,
  scales: [0.09, 2.2],
  spacing: 170,
  drop: 250,
  lane: 70,
  haze: HAZE,
};

export const glacierScenery: Scenery = {
  arts: [SKY, ICE, THREAD, ...SPIRES.arts],
  create(ctx) {
    const { background } = ctx.layers;
    const snow = new Parallax(ctx, {
      arts: [GLOW],
      count: 50,
      depths: [0.5, 1.4],
      style: { scale: 0.06, tint: 0x9fd8f0, alpha: 0.5 },
    });
    return (tick) => {
      drawSkyAndGround(background, SKY, ICE);
      for (const curtain of [0, 1]) {
        for (let x = 0; x <= 2 * MIDDLE_X; x += 6) {
          const wave = Math.sin(x / (70 + 30 * curtain) + tick / 190 + 3 * curtain);
          const ripple = Math.sin(x / 13 - tick / 50) * Math.sin(x / 37 + tick / 80);
          const style = {
            alpha: (0.42 - 0.18 * curtain) * (1 + 0.6 * ripple),
            rotation: 0.15,
            scaleY: 0.9 + 0.1 * ripple,
          };
          background.draw(THREAD, x, 62 - 22 * curtain + 20 * wave, style);
        }
      }
      drawLandscape(background, SPIRES, tick);
      snow.draw(-0.5 * tick, 1.5 * tick);
    };
  },
};
