import { FIELD, GROUND_Y } from '../../../shared/games/runner/entities.ts';
import { Random } from '../../../shared/math/random.ts';
import { type Art, art, type Brush } from '../../render/art.ts';
import { css, darken, GOLD, INK, lighten, WHITE } from '../../render/colours.ts';
import { fill, glow, gradient, hull, line, oval, roundedRect, wrapped } from '../../render/paint.ts';
import { placed } from './placed.ts';

// Dusk over a ruined aqueduct. Each row is a tile that joins itself from side to side.

const { width: WIDTH, height: HEIGHT } = FIELD;
const RUIN = 0x2b1745;
const LEAF = 0x1f6b5c;

export const SKY: Art = art(
  WIDTH,
  HEIGHT,
  (brush) => {
    const random = new Random(1, 'sky');
    brush.fillStyle = gradient(brush, -HEIGHT / 2, 90, [0x140f38, 0x35195c, 0x7c2c6c, 0xe0685a]);
    brush.fillRect(-WIDTH / 2, -HEIGHT / 2, WIDTH, HEIGHT);
    for (let count = 0; count < 90; count++) {
      const depth = random.next();
      const speck = oval((random.next() - 0.5) * WIDTH, -170 + 130 * depth, 0.6 + random.next() ** 3);
      fill(brush, speck, WHITE, { alpha: 0.7 * (1 - depth) });
    }
    glow(brush, -230, -10, 300, 0xff9a5a, 0.6);
    brush.fillStyle = gradient(brush, -85, 50, [0xffe6a8, 0xffa860, 0xf0607a]);
    brush.fill(new Path2D(oval(-230, -16, 68)));
    for (let count = 0; count < 16; count++) {
      const cloud = oval((random.next() - 0.5) * WIDTH, random.int(-95, 10), random.int(50, 130), random.int(2, 5));
      fill(brush, cloud, random.pick([0x8a3572, 0xc2527a]), { alpha: 0.5, glow: 5 });
    }
  },
  0.7,
);

export const MESAS: Art = row(WIDTH, 220, (brush) => {
  const far =
    'M-506-20l40-8l22-40h62l14 26l40 14l50 24l70 6l46-22l20-52h34l10 16h30l22 46l64 18l70-10l26-38h84l16 30l58 16l44-40l14-34h48l20 48l50 14L506-20V110H-506Z';
  const near =
    'M-506 24l60 6l30-26h70l26 30l90 12l60-14l16-30h20l8 24l70 16l110-4l34-34h96l22 28l90 14l70-12l18-20h50L506 24V110H-506Z';
  for (const [ridge, top, colours] of [
    [far, -80, [0x6e2d6e, 0xa8456c, 0xb0506a]],
    [near, 0, [0x4a2160, 0x5e2860]],
  ] as const) {
    brush.fillStyle = gradient(brush, top, 110, colours);
    brush.fill(new Path2D(ridge));
  }
});

export const RUINS: Art = row(WIDTH, 220, (brush) => {
  const random = new Random(2, 'ruins');
  for (const [left, count] of [
    [-450, 4],
    [110, 2],
  ] as const) {
    for (let arch = 0; arch < count; arch++) {
      const top = arch === count - 1 ? 'M0-22h22l8 12l14-3l8 14l21 6' : 'M0-22h20v-6h30v6h23';
      placed(brush, { x: left + 72 * arch, y: 0 }, 0, () =>
        fill(brush, `${top}V110H60V32a24 26 0 0 0-48 0V110H0Z`, RUIN),
      );
    }
  }
  for (const x of [-110, -62, 28, 330, 392, 450]) paintPalm(brush, x, random.int(-50, 10), random.int(-26, 26));
  for (let x = -WIDTH / 2; x < WIDTH / 2; x += 23)
    fill(brush, oval(x, 100, random.int(18, 34), random.int(14, 36)), RUIN);
});

/** Its top is this far above the ground, for the grass. */
const GRASS_HEIGHT = 15;
export const GROUND: Art = row(WIDTH / 2, HEIGHT - GROUND_Y + GRASS_HEIGHT, (brush) => {
  const random = new Random(3, 'ground');
  const top = GRASS_HEIGHT - (HEIGHT - GROUND_Y + GRASS_HEIGHT) / 2;
  for (let tuft = 0; tuft < 16; tuft++) {
    const blades = `M${random.int(-253, 253)} ${top + 1}l-5-9l7 5l2-${random.int(6, 10)}l3 9l6-5l-3 10Z`;
    fill(brush, blades, darken(LEAF, 0.3 * random.next()));
  }
  for (let stone = 0; stone < 8; stone++) {
    const x = (stone - 3.5) * (WIDTH / 16);
    hull(brush, roundedRect(x, top + 14, WIDTH / 16 - 2, 28, 3), darken(0xa8604a, 0.25 * random.next()), {
      rim: 0xffc890,
    });
    line(brush, `M${x + random.int(-20, 10)} ${top + random.int(7, 14)}h${random.int(5, 14)}`, INK, 1.2, {
      alpha: 0.3,
    });
  }
});

/** The beam from which the pillars hang. */
const BEAM: Art = row(WIDTH / 2, 64, (brush) => {
  const random = new Random(4, 'beam');
  for (let vine = 0; vine < 9; vine++) {
    const x = random.int(-253, 253);
    for (let y = random.int(-8, 24); y > -20; y -= 7) {
      placed(brush, { x, y }, y % 2 ? 35 : -35, () =>
        fill(brush, oval(0, 0, 3, 6), darken(LEAF, 0.35 * random.next())),
      );
    }
  }
  for (let stone = 0; stone < 4; stone++) {
    hull(brush, roundedRect((stone - 1.5) * (WIDTH / 8), -26, WIDTH / 8 - 2, 24, 3), 0x4a2c55);
  }
});

/** Back to front. `speed` is a share of the pace, and the ground and the beam together are the nearest layer. */
export const ROWS: readonly { readonly tile: Art; readonly top: number; readonly speed: number }[] = [
  { tile: MESAS, top: GROUND_Y - MESAS.height, speed: 1 / 8 },
  { tile: RUINS, top: GROUND_Y - RUINS.height, speed: 3 / 8 },
  { tile: GROUND, top: GROUND_Y - GRASS_HEIGHT, speed: 1 },
  { tile: BEAM, top: 0, speed: 1 },
];

export const FIREFLY: Art = art(14, 14, (brush) => {
  glow(brush, 0, 0, 7, GOLD);
  glow(brush, 0, 0, 2.5, WHITE);
});

export const FINISH_GATE: Art = art(150, HEIGHT, (brush) => {
  const bottom = GROUND_Y - HEIGHT / 2;
  brush.fillStyle = gradient(brush, -120, bottom, [css(GOLD, 0), css(GOLD, 0.35)]);
  brush.fillRect(-58, -120, 116, bottom + 120);
  hull(brush, roundedRect(62, bottom - 160, 9, 320, 3), lighten(GOLD, 0.2), { mirror: true });
  hull(brush, oval(62, bottom - 322, 8), GOLD, { mirror: true, glow: 5 });
  for (const [top, rows] of [
    [-132, 4],
    [bottom, 2],
  ] as const) {
    for (let cell = 0; cell < 10 * rows; cell++) {
      const [column, tier] = [cell % 10, Math.floor(cell / 10)];
      fill(
        brush,
        roundedRect((column - 4.5) * 11.5, top + (tier + 0.5) * 11.5, 11.5, 11.5),
        (column + tier) % 2 ? INK : WHITE,
      );
    }
  }
});

function row(width: number, height: number, paint: (brush: Brush) => void): Art {
  return art(width, height, (brush) => wrapped(brush, width, 0, () => paint(brush)));
}

function paintPalm(brush: Brush, x: number, crownY: number, sway: number): void {
  line(brush, `M${x} 110Q${x} 40 ${x + sway} ${crownY}`, RUIN, 6);
  for (const angle of [-65, -25, 15]) {
    for (const side of [-1, 1]) {
      const frond = `M0 0Q${24 * side}-18 ${48 * side} 10Q${24 * side}-4 0 4Z`;
      placed(brush, { x: x + sway, y: crownY }, side * angle, () => fill(brush, frond, RUIN));
    }
  }
}
