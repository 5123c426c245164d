import { FIELD, SCROLL_PER_TICK } from '../../../shared/games/classic/entities.ts';
import { Random } from '../../../shared/math/random.ts';
import { type Art, art, type Brush } from '../../render/art.ts';
import type { DrawContext } from '../../render/draw-context.ts';
import { fill, glow, hull, line, oval, roundedRect, wrapped } from '../../render/paint.ts';
import { Parallax, scroll } from '../../render/scenery.ts';

// A moonlit archipelago.

const TILE_HEIGHT = 1600;
const DEEP = 0x06182e;
const SHALLOWS = 0x0f6a7c;
const FOAM = 0x8fdcea;
const LAMP = 0xe8b567;

interface Island {
  readonly x: number;
  readonly y: number;
  readonly radius: number;
}

const ISLANDS: readonly Island[] = [
  { x: -175, y: -620, radius: 112 },
  { x: -35, y: -500, radius: 30 },
  { x: 190, y: -290, radius: 92 },
  { x: 105, y: -150, radius: 24 },
  { x: -110, y: 40, radius: 62 },
  { x: -205, y: 150, radius: 36 },
  { x: 160, y: 400, radius: 124 },
  { x: -15, y: 545, radius: 26 },
];

/** A closed, wavy line about an island's centre. Contours of one island share their larger bays. */
function contour(seed: number, radius: number, level: number): string {
  const shore = new Random(seed, 'shore');
  const fine = new Random(seed, `level ${level}`);
  const waves = [2, 3, 5, 8, 13].map((count) => ({ count, phase: 7 * (count < 6 ? shore : fine).next() }));
  const points = Array.from({ length: 90 }, (_, index) => {
    const angle = (index * 2 * Math.PI) / 90;
    const reach = waves.reduce((sum, { count, phase }) => sum + (0.3 / count) * Math.sin(count * angle + phase), 1);
    return `${(radius * reach * Math.cos(angle)).toFixed(1)} ${(radius * reach * Math.sin(angle)).toFixed(1)}`;
  });
  return `M${points.join('L')}Z`;
}

function paintIsland(brush: Brush, { x, y, radius }: Island, seed: number): void {
  const random = new Random(seed, 'island');
  brush.save();
  brush.translate(x, y);
  fill(brush, contour(seed, radius + 42, 9), SHALLOWS, { alpha: 0.13 });
  fill(brush, contour(seed, radius + 24, 8), SHALLOWS, { alpha: 0.2 });
  fill(brush, contour(seed, radius + 10, 0), SHALLOWS, { alpha: 0.35 });
  line(brush, contour(seed, radius + 5, 0), FOAM, 1.2, { alpha: 0.25 });
  fill(brush, contour(seed, radius, 0), 0x3f6470);
  const terraces = [0x123c41, 0x16494a, 0x1c5752, 0x24655a].slice(0, Math.ceil(radius / 28));
  terraces.forEach((colour, level) => {
    const shape = contour(seed, (radius - 5) * (1 - 0.23 * level), level);
    brush.translate(0, 3);
    fill(brush, shape, DEEP, { alpha: 0.4 });
    brush.translate(0, -4);
    hull(brush, shape, colour, { outline: 0, rim: 0x3f8a7c });
  });
  for (let count = 0; count < radius * 0.9; count++) {
    const angle = 7 * random.next();
    const reach = radius * 0.72 * Math.sqrt(random.next());
    const tree = { x: reach * Math.cos(angle), y: reach * Math.sin(angle), radius: 2 + 2.5 * random.next() };
    fill(brush, oval(tree.x, tree.y + 1.2, tree.radius), DEEP, { alpha: 0.4 });
    fill(brush, oval(tree.x, tree.y, tree.radius * 0.85), 0x1f5f52);
  }
  if (radius > 60) paintVillage(brush, -Math.sign(x) * radius * 0.55, radius * 0.2, random);
  brush.restore();
}

function paintVillage(brush: Brush, x: number, y: number, random: Random): void {
  glow(brush, x, y, 36, LAMP, 0.22);
  for (let count = 0; count < 12; count++) {
    fill(brush, roundedRect(x + 5 * random.int(-3, 3), y + 5 * random.int(-3, 3), 2, 2), LAMP, { alpha: 0.55 });
  }
}

export const SEA: Art = art(FIELD.width, TILE_HEIGHT, (brush) => {
  fill(brush, roundedRect(0, 0, FIELD.width + 2, TILE_HEIGHT + 2), DEEP);
  const random = new Random(3, 'sea');
  const anywhere = (): [number, number] => [random.int(-230, 230), random.int(-TILE_HEIGHT / 2, TILE_HEIGHT / 2)];
  for (let count = 0; count < 14; count++) {
    const [x, y] = anywhere();
    wrapped(brush, 0, TILE_HEIGHT, () => glow(brush, x, y, 280, count % 2 ? 0x0e4a78 : 0x0b5668, 0.4));
  }
  const ripples = Array.from({ length: 260 }, () => {
    const half = random.int(3, 9);
    return `M${anywhere().join(' ')}q${half / 2} -2.5 ${half} 0t${half} 0`;
  });
  wrapped(brush, 0, TILE_HEIGHT, () => line(brush, ripples.join(''), FOAM, 1, { alpha: 0.11 }));
  ISLANDS.forEach((island, index) => {
    paintIsland(brush, island, index + 1);
  });
});

function cloud(seed: number): Art {
  const paint = (brush: Brush): void => {
    const random = new Random(seed, 'cloud');
    for (let count = 0; count < 22; count++) {
      const x = random.int(-75, 75);
      const y = random.int(-22, 22) * (1 - Math.abs(x) / 110);
      glow(brush, x, y + 8, 44, 0x31507c, 0.5);
      glow(brush, x, y - 6, 30, 0x9dbbe6, 0.35);
    }
  };
  return art(240, 150, paint, 0.4);
}

export const CLOUDS: readonly Art[] = [cloud(1), cloud(2), cloud(3)];
const STREAK: Art = art(4, 70, (brush) => fill(brush, 'M0-35L0.8 20L0 35L-0.8 20Z', FOAM));

export class Sea {
  private readonly clouds: Parallax;
  private readonly wind: Parallax;

  constructor(private readonly ctx: DrawContext) {
    this.clouds = new Parallax(ctx, { arts: CLOUDS, count: 4, depths: [1.2, 1.9], style: { alpha: 0.3, scale: 0.9 } });
    this.wind = new Parallax(ctx, { arts: [STREAK], count: 7, depths: [2.4, 3.4], style: { alpha: 0.13, scale: 0.4 } });
  }

  draw(tick: number): void {
    const moved = tick * SCROLL_PER_TICK;
    scroll(this.ctx, SEA, 0, moved);
    this.clouds.draw(0, moved);
    this.wind.draw(0, moved);
  }
}
