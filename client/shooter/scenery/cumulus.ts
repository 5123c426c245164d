import { Random } from '../../../shared/math/random.ts';
import { type Art, art, type Brush } from '../../render/art.ts';
import { css, mix } from '../../render/colours.ts';
import { gradient } from '../../render/paint.ts';

export interface CloudColours {
  readonly rim: number;
  readonly lit: number;
  readonly shade: number;
}

const BASE_Y = 70;

/** A bank of cloud, lit from behind, that fades away below. */
export function cumulus(seed: number, colours: CloudColours): Art {
  const paint = (brush: Brush): void => {
    const random = new Random(seed, 'cumulus');
    paintBillow(brush, random, 0, 150, 112, colours);
    const nearer = { ...colours, rim: mix(colours.rim, colours.lit, 0.55), lit: mix(colours.lit, colours.shade, 0.3) };
    paintBillow(brush, random, random.int(-60, -35), 95, 76, nearer);
    paintBillow(brush, random, random.int(40, 70), 85, 58, nearer);
  };
  return art(340, 2 * BASE_Y, paint, 0.7);
}

function paintBillow(
  brush: Brush,
  random: Random,
  centreX: number,
  halfWidth: number,
  height: number,
  { rim, lit, shade }: CloudColours,
): void {
  let x = -halfWidth;
  let y = BASE_Y;
  let outline = `M${centreX + x} ${y}`;
  while (x < halfWidth) {
    const nextX = Math.min(halfWidth, x + random.int(10, 40));
    const nextY = BASE_Y - height * (1 - (nextX / halfWidth) ** 2) * (0.86 + 0.14 * random.next());
    const radius = 0.58 * Math.hypot(nextX - x, nextY - y);
    outline += `A${radius} ${radius} 0 0 1 ${centreX + nextX} ${nextY}`;
    x = nextX;
    y = nextY;
  }
  const path = new Path2D(outline);
  const top = BASE_Y - height - 8;
  brush.save();
  brush.clip(path);
  brush.fillStyle = gradient(brush, top, BASE_Y, [lit, mix(lit, shade, 0.65), shade, css(shade, 0)]);
  brush.fill(path);
  brush.strokeStyle = gradient(brush, top, BASE_Y - height / 4, [rim, css(rim, 0.5), css(rim, 0)]);
  brush.lineJoin = 'round';
  for (const width of [26, 18, 11, 6, 2.4]) {
    brush.lineWidth = width;
    brush.globalAlpha = width < 3 ? 0.7 : 0.11;
    brush.stroke(path);
  }
  brush.restore();
}
