import { FIELD } from '../../../shared/games/raid/entities.ts';
import { Random } from '../../../shared/math/random.ts';
import { type Art, art, type Brush } from '../../render/art.ts';
import { lighten, WHITE } from '../../render/colours.ts';
import type { DrawContext } from '../../render/draw-context.ts';
import { fill, glow, gradient, hull, line, oval, roundedRect } from '../../render/paint.ts';
import { Parallax, scroll, scrollRow } from '../../render/scenery.ts';

// Mesas at dusk, with the invaders' mother ship hanging in the haze.

const HALF_WIDTH = FIELD.width / 2;
const HALF_HEIGHT = FIELD.height / 2;
const RANGE_WIDTH = 1000;

export const DESERT_SKY: Art = art(FIELD.width, FIELD.height, (brush) => {
  const dusk = [0x0b0826, 0x170e3c, 0x2b1550, 0x54205c, 0x93394f, 0xc2623f];
  brush.fillStyle = gradient(brush, -HALF_HEIGHT, HALF_HEIGHT - 50, dusk);
  brush.fillRect(-HALF_WIDTH, -HALF_HEIGHT, FIELD.width, FIELD.height);
  const random = new Random(5, 'stars');
  for (let count = 0; count < 150; count++) {
    const depth = random.next() ** 1.6;
    const speck = oval(random.int(-HALF_WIDTH, HALF_WIDTH), depth * 330 - HALF_HEIGHT, 0.4 + random.next() ** 4);
    fill(brush, speck, WHITE, { alpha: 0.55 * (1 - depth) });
  }
  glow(brush, -130, 170, 260, 0xff9a55, 0.45);
  fill(brush, oval(-130, 168, 52), 0xf5a468, { alpha: 0.7, glow: 24 });
  paintMotherShip(brush);
});

function paintMotherShip(brush: Brush): void {
  brush.save();
  brush.translate(165, -95);
  brush.rotate(-0.12);
  glow(brush, 0, 40, 150, 0x3fd6a0, 0.13);
  fill(brush, 'M-52-12Q0-62 52-12Z', 0x261b52);
  fill(brush, 'M-60 16Q0 52 60 16Z', 0x150e36);
  fill(brush, oval(0, 2, 160, 22), 0x1d1444);
  line(brush, 'M-158 6Q0 42 158 6', 0x8a4a7c, 1.2, { alpha: 0.5 });
  for (let lamp = -7; lamp <= 7; lamp++)
    fill(brush, roundedRect(lamp * 19, 12 - lamp * lamp * 0.17, 7, 1.6), 0x3f9a86, { alpha: 0.6 });
  brush.restore();
}

/** A row of buttes that starts and ends on the plain, so that it joins itself. */
function mesas(seed: number, height: number, colour: number, cactusCount: number): Art {
  return art(RANGE_WIDTH, height, (brush) => {
    const random = new Random(seed, 'mesas');
    const plainY = height * 0.22;
    let outline = `M${-RANGE_WIDTH} ${height}V${plainY}`;
    for (let x = 10 - RANGE_WIDTH / 2; x < RANGE_WIDTH / 2 - 215; x += random.int(10, 90)) {
      const top = random.int(18, 95);
      const rise = height * (0.25 + 0.42 * random.next());
      const slope = `l28 ${-rise * 0.42}l3 ${-rise * 0.3}l6-2l3 ${2 - rise * 0.28}`;
      outline += `H${x}${slope}h${top}l5 ${rise * 0.2}l7 3l3 ${rise * 0.35 - 3}l34 ${rise * 0.45}`;
      x += top + 89;
    }
    hull(brush, `${outline}H${RANGE_WIDTH}V${height}Z`, colour, { outline: 0, rim: lighten(colour, 0.16) });
    for (let count = 0; count < cactusCount; count++) {
      const foot = `M${random.int(20 - RANGE_WIDTH / 2, RANGE_WIDTH / 2 - 20)} ${plainY + 6}`;
      line(brush, `${foot}v-34m0 22h-8v-11m8 6h8v-12`, 0x0e0820, 4);
    }
  });
}

export const RANGES = [
  { art: mesas(1, 190, 0x632a55, 0), top: FIELD.height - 205, speedPerTick: 0.12 },
  { art: mesas(2, 150, 0x3a1a48, 0), top: FIELD.height - 146, speedPerTick: 0.3 },
  { art: mesas(3, 90, 0x1a0e2e, 9), top: FIELD.height - 88, speedPerTick: 0.8 },
] as const;

const WISP: Art = art(
  260,
  30,
  (brush) => fill(brush, 'M-120 2Q-30-12 40-4T120 1Q20 10-120 2Z', 0xe07a86, { glow: 6 }),
  0.4,
);

export class Desert {
  private readonly wisps: Parallax;

  constructor(private readonly ctx: DrawContext) {
    this.wisps = new Parallax(ctx, { arts: [WISP], count: 5, depths: [0.6, 1.4], style: { alpha: 0.09 } });
  }

  draw(tick: number): void {
    scroll(this.ctx, DESERT_SKY, 0, 0);
    this.wisps.draw(-0.4 * tick, 0);
    for (const { art: range, top, speedPerTick } of RANGES) scrollRow(this.ctx, range, -speedPerTick * tick, top);
  }
}
