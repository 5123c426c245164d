import { type Brush, stamp } from '../../render/art.ts';
import { playerColour } from '../../render/colours.ts';
import { glow } from '../../render/paint.ts';
import { FLAME } from '../../render/sprites.ts';
import { BULLET, planeArt, raiderArt, TRACER } from './planes.ts';
import { CLOUDS, SEA } from './sea.ts';

export function paintCard(brush: Brush): void {
  const tilt = 0.5;
  stamp(brush, SEA, 160, 290, 0.7);
  for (const [index, cloud] of CLOUDS.slice(0, 2).entries())
    stamp(brush, cloud, 20 + 290 * index, 10 + 190 * index, 0.7);
  stamp(brush, planeArt(1, 0), 44, 92, 0.6, tilt);
  glow(brush, 128, 132, 90, playerColour(0), 0.5);
  stamp(brush, FLAME, 96, 171, 1.2, tilt);
  stamp(brush, FLAME, 113, 180, 1.2, tilt);
  stamp(brush, planeArt(0, 0), 128, 132, 1.2, tilt);
  for (const along of [0, 1]) stamp(brush, TRACER.art, 161 + 12 * along, 72 - 22 * along, 1, tilt);
  glow(brush, 186, 28, 46, 0xffa23c);
  stamp(brush, raiderArt(2), 188, 24, 0.9, tilt + 0.3);
  stamp(brush, raiderArt(0), 266, 62, 1.05, tilt);
  for (const along of [0, 1]) stamp(brush, BULLET.art, 244 - 22 * along, 103 + 40 * along);
}
