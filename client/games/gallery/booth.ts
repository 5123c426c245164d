import { FIELD } from '../../../shared/games/gallery/entities.ts';
import { Random } from '../../../shared/math/random.ts';
import { type Art, art, type Brush } from '../../render/art.ts';
import { darken, WHITE } from '../../render/colours.ts';
import type { DrawContext } from '../../render/draw-context.ts';
import { fill, glow, gradient, hull, line, oval, roundedRect, star, wrapped } from '../../render/paint.ts';
import { scroll, scrollRow } from '../../render/scenery.ts';
import { GLOW } from '../../render/sprites.ts';

// A fairground booth at night: a painted sky, a turning wheel and tin waves. Targets go everywhere, so all of it is dim.

const HALF_WIDTH = FIELD.width / 2;
const HALF_HEIGHT = FIELD.height / 2;
const VELVET = 0x6e1636;
const BRASS = 0xb98a45;
const LAMP = 0xffc873;
const SCALLOP_WIDTH = 50;
const WHEEL = { x: 560, y: 330, radius: 170, cabins: 12 };

export const BACKCLOTH: Art = art(FIELD.width, FIELD.height, (brush) => {
  brush.fillStyle = gradient(brush, -HALF_HEIGHT, HALF_HEIGHT, [0x0a1230, 0x10264a, 0x174058, 0x1c4c5c]);
  brush.fillRect(-HALF_WIDTH, -HALF_HEIGHT, FIELD.width, FIELD.height);
  const random = new Random(2, 'booth');
  for (let count = 0; count < 46; count++) {
    brush.save();
    brush.translate(random.int(-HALF_WIDTH, HALF_WIDTH), random.int(-HALF_HEIGHT, 90));
    fill(brush, star(4, random.int(2, 6), 1), 0xbfd8ff, { alpha: 0.3 });
    brush.restore();
  }
  glow(brush, -215, -130, 150, 0x9fc4ff, 0.25);
  fill(brush, 'M-205-172A44 44 0 1 0-175-108A36 36 0 0 1-205-172Z', 0xc9d6e8, { alpha: 0.5, glow: 10 });
  const hub = `M${WHEEL.x - HALF_WIDTH} ${WHEEL.y - HALF_HEIGHT}`;
  line(brush, `${hub}l-85 240${hub}l85 240`, 0x0c1c36, 9);
  for (const [x, size] of [
    [-235, 1],
    [-70, 0.7],
    [20, 0.5],
  ] as const)
    paintTent(brush, x, size);
});

function paintTent(brush: Brush, x: number, size: number): void {
  brush.save();
  brush.translate(x, 235);
  brush.scale(size, size);
  fill(brush, 'M0-215V-190Q30-125 112-100L104-90V0H0Z', 0x12223f, { mirror: true });
  fill(brush, 'M0-190Q10-125 26-98H52Q20-130 0-190ZM0-190Q24-128 76-98H98Q30-126 0-190Z', 0x3a2850, { mirror: true });
  fill(brush, 'M-1-222V-186H1V-208L26-214Z', 0x5c2c55);
  fill(brush, 'M0-80Q6-30 28 0H0Z', LAMP, { mirror: true, alpha: 0.3, glow: 14 });
  brush.restore();
}

export const SPOKES: Art = art(2 * WHEEL.radius + 12, 2 * WHEEL.radius + 12, (brush) => {
  line(brush, oval(0, 0, WHEEL.radius) + oval(0, 0, WHEEL.radius * 0.62), 0x2c4a78, 3);
  for (let spoke = 0; spoke < WHEEL.cabins; spoke++) {
    line(brush, `M0 0H${WHEEL.radius}`, 0x2c4a78, 2);
    for (const share of [0.31, 0.62, 0.82])
      fill(brush, oval(WHEEL.radius * share, 0, 1.6), LAMP, { alpha: 0.45, glow: 3 });
    brush.rotate((2 * Math.PI) / WHEEL.cabins);
  }
  fill(brush, oval(0, 0, 11), 0x2c4a78);
});

const CABIN: Art = art(30, 60, (brush) => {
  fill(brush, 'M0 0L12 8V22Q10 28 0 28Z', 0x35305f, { mirror: true });
  fill(brush, roundedRect(0, 14, 16, 7, 2), LAMP, { alpha: 0.3 });
});

function tinWave(colour: number): Art {
  return art(200, 80, (brush) => {
    const crests = 'q30 0 44-20q10-12 24-6q-12 4-6 16q8 10 38 10'.repeat(4);
    hull(brush, `M-200 60V-6${crests}V60Z`, colour, { outline: 1 });
  });
}

export const WAVES: readonly Art[] = [tinWave(0x17476b), tinWave(0x123456)];

export const AWNING: Art = art(2 * SCALLOP_WIDTH, 76, (brush) => {
  wrapped(brush, 2 * SCALLOP_WIDTH, 0, () => {
    for (const [side, colour] of [
      [-1, VELVET],
      [1, 0x8d7f86],
    ] as const) {
      hull(brush, `M${(side - 1) * 25} -40h${SCALLOP_WIDTH}v52a25 20 0 0 1 ${-SCALLOP_WIDTH} 0Z`, darken(colour, 0.15));
      fill(brush, oval(side * 25, 32, 2.6), WHITE, { alpha: 0.8 });
    }
  });
});

const CURTAIN: Art = art(84, FIELD.height, (brush) => {
  hull(brush, 'M-44-310H38Q34-20-22 90Q4 190 0 310H-44Z', VELVET);
  line(
    brush,
    'M20-300Q18-40-28 86M0-300Q0-60-33 86M-22-300Q-20-60-38 86M-30 96Q-14 190-14 300M-37 96Q-30 190-30 300',
    0x2c0818,
    3,
    { alpha: 0.55 },
  );
  hull(brush, roundedRect(-33, 90, 28, 9, 4), BRASS);
});

export class Booth {
  constructor(private readonly ctx: DrawContext) {}

  draw(tick: number): void {
    const { ctx } = this;
    const { background } = ctx.layers;
    scroll(ctx, BACKCLOTH, 0, 0);
    const rotation = tick / 700;
    background.draw(SPOKES, WHEEL.x, WHEEL.y, { rotation });
    for (let cabin = 0; cabin < WHEEL.cabins; cabin++) {
      const angle = rotation + (cabin * 2 * Math.PI) / WHEEL.cabins;
      background.draw(CABIN, WHEEL.x + WHEEL.radius * Math.cos(angle), WHEEL.y + WHEEL.radius * Math.sin(angle));
    }
    for (const [row, wave] of WAVES.entries()) {
      scrollRow(ctx, wave, 50 * row + (row ? -26 : 26) * Math.sin(tick / 70), FIELD.height - 108 + 30 * row);
    }
    background.draw(CURTAIN, 42, HALF_HEIGHT);
    background.draw(CURTAIN, FIELD.width - 42, HALF_HEIGHT, { scaleX: -1 });
    scrollRow(ctx, AWNING, 0, 0);
    for (let x = SCALLOP_WIDTH / 2; x < FIELD.width; x += SCALLOP_WIDTH) {
      const alpha = 0.55 + 0.3 * Math.sin(x / 40 - tick / 20);
      background.draw(GLOW, x, 70, { scale: 0.6, tint: LAMP, alpha, additive: true });
    }
  }
}
