import { Random } from '../../../shared/math/random.ts';
import { FIELD } from '../../../shared/shooter/field.ts';
import { settings } from '../../platform/settings.ts';
import { type Art, art, artBy, type Brush } from '../../render/art.ts';
import { css, darken, INK, mix, WHITE } from '../../render/colours.ts';
import type { DrawContext } from '../../render/draw-context.ts';
import { fill, glow, gradient, hull, line, oval, roundedRect } from '../../render/paint.ts';
import { Parallax } from '../../render/scenery.ts';
import { FADE } from '../../render/sprites.ts';

// Floating islands under a ringed planet. It is painted in cool greys, and each sky tints it.

export const NIGHT: Art = art(
  FIELD.width,
  FIELD.height,
  (brush) => {
    brush.fillStyle = gradient(brush, -320, 320, [0x0c0e26, 0x1c2048, 0x30305e, 0x5a4670]);
    brush.fillRect(-240, -320, 480, 640);
    const random = new Random(3, 'night');
    for (let count = 0; count < 14; count++) {
      glow(
        brush,
        random.int(-240, 240),
        random.int(-320, 320),
        random.int(90, 220),
        random.pick([0x6a58b8, 0x3a78a8]),
        0.22,
      );
    }
    for (let count = 0; count < 170; count++) {
      const star = oval(random.int(-240, 240), random.int(-320, 260), 0.5 + random.next() ** 5);
      fill(brush, star, WHITE, { alpha: 0.15 + 0.45 * random.next() });
    }
    brush.translate(95, -130);
    brush.rotate(-0.38);
    paintPlanet(brush, 112);
  },
  0.8,
);

function paintPlanet(brush: Brush, radius: number): void {
  const paintRings = (sweep: number): void => {
    for (const [reach, width, alpha] of [
      [1.45, 9, 0.2],
      [1.68, 15, 0.3],
      [1.92, 4, 0.25],
      [2.04, 1.5, 0.3],
    ] as const) {
      const across = reach * radius;
      line(brush, `M${-across} 0A${across} ${across / 4.5} 0 0 ${sweep} ${across} 0`, 0x9a92cc, width, { alpha });
    }
  };
  brush.lineCap = 'butt';
  glow(brush, 0, 0, 1.9 * radius, 0x8a80e0, 0.55);
  paintRings(1);
  brush.save();
  brush.clip(new Path2D(oval(0, 0, radius)));
  fill(brush, oval(0, 0, radius), 0x56548e);
  for (let band = 0; band < 12; band++) {
    const y = radius * (band / 6 - 1.1);
    line(brush, `M${-radius} ${y}Q0 ${y + 34} ${radius} ${y}`, band % 2 ? 0x7a6ca8 : 0x3a3c74, 4 + ((band * 7) % 11), {
      alpha: 0.6,
    });
  }
  for (let step = 1; step <= 7; step++) fill(brush, oval(9 * step, 7 * step, radius * 1.05), 0x0e1030, { alpha: 0.2 });
  line(brush, oval(2, 2, radius + 2), 0xb8b0f0, 3, { glow: 10, alpha: 0.6 });
  brush.restore();
  paintRings(0);
}

export const island = artBy((seed: number) =>
  art(190, 220, (brush) => {
    const random = new Random(seed, 'island');
    const rock = { outline: 0, rim: 0x6c6c9c };
    for (const x of [-52, 50, -28, 26, 0]) {
      const depth = 100 - 1.1 * Math.abs(x) - random.int(0, 18);
      const tip = `L${x * 0.85} ${depth}`;
      hull(brush, `M${x - 26} 0L${x - 17} ${depth / 2}${tip}L${x + 15} ${depth / 2.4}L${x + 26} 0Z`, 0x3c3c66, rock);
      fill(brush, `M${x + 3} 0${tip}L${x + 15} ${depth / 2.4}L${x + 26} 0Z`, INK, { alpha: 0.35 });
    }
    hull(brush, oval(0, 0, 80, 15), 0x4e587e, { outline: 0, rim: 0x9aa4d0 });
    const fallX = random.pick([-38, 30]);
    brush.fillStyle = gradient(brush, 8, 108, [css(0xb0c4f0, 0.55), css(0xb0c4f0, 0)]);
    brush.fillRect(fallX, 10, 7, 98);
    for (const x of [-56, 54, -30, 28, -2]) {
      const height = 66 - 0.8 * Math.abs(x) - random.int(0, 20);
      if (random.next() < 0.3) {
        hull(brush, `M${x - 10} 2L${x} ${-height}L${x + 10} 2Z`, 0x364a66, rock);
        continue;
      }
      hull(brush, roundedRect(x, 2 - height / 2, 14, height), 0x46466e, rock);
      for (let y = -height; y < -8; y += 17) {
        hull(
          brush,
          `M${x - 14} ${y + 4}Q${x - 4} ${y + 1} ${x} ${y - 9}Q${x + 4} ${y + 1} ${x + 14} ${y + 4}Z`,
          0x585484,
          rock,
        );
        fill(brush, roundedRect(x, y + 9, 2.5, 4), 0xc8c0b0, { glow: 4, alpha: 0.8 });
      }
    }
  }),
);

const MIST: Art = art(
  320,
  110,
  (brush) => {
    brush.scale(1, 0.34);
    for (const x of [-70, 0, 60]) glow(brush, x, x / 2, 90 + Math.abs(x) / -8, 0x9a90d0, 0.4);
  },
  0.25,
);

export function skyTint(colour: number): number {
  return mix(colour, WHITE, 0.3);
}

/** One sky's background. */
export class Scenery {
  private readonly drifts: readonly Parallax[];
  private readonly near = { tint: WHITE };
  private readonly far = { tint: WHITE, alpha: 0.75 };
  private moved = 0;

  constructor(
    private readonly pane: DrawContext,
    seed: number,
  ) {
    const arts = [1, 2, 3].map((index) => island(index));
    this.drifts = [
      new Parallax(pane, { arts, count: 6, depths: [0.2, 0.45], style: this.far, seed }),
      new Parallax(pane, { arts: [MIST], count: 3, depths: [0.9, 1.5], style: this.far, seed: seed + 20 }),
      new Parallax(pane, { arts, count: 3, depths: [0.65, 1.25], style: this.near, seed: seed + 40 }),
    ];
  }

  draw(colour: number, speed: number): void {
    const { pane } = this;
    const tint = skyTint(colour);
    this.near.tint = darken(tint, 0.15);
    this.far.tint = tint;
    if (!settings.reducedMotion.value) this.moved += speed * pane.elapsedTicks;
    pane.layers.background.stretch(NIGHT, 0, 0, FIELD.width, FIELD.height, { tint });
    for (const drift of this.drifts) drift.draw(0, this.moved);
  }
}

/** What lies between the skies. */
export class Surround {
  private readonly islands: Parallax;

  constructor(private readonly ctx: DrawContext) {
    const arts = [1, 2, 3].map((index) => island(index));
    this.islands = new Parallax(ctx, { arts, count: 12, depths: [0.3, 0.9], style: { tint: 0x484880, alpha: 0.7 } });
  }

  draw(): void {
    const { field, layers } = this.ctx;
    layers.background.stretch(FADE, 0, field.height, field.width, -field.height, { tint: 0x1a1840 });
    this.islands.draw(0, 0);
  }
}
