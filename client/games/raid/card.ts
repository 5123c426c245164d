import { type Brush, stamp } from '../../render/art.ts';
import { FLAME } from '../../render/sprites.ts';
import { BOLT, BOMBER, DIVER, fighterArt, SPINNER, SPORE } from './craft.ts';
import { DESERT_SKY, RANGES } from './desert.ts';

export function paintCard(brush: Brush): void {
  stamp(brush, DESERT_SKY, 160, 90, 0.48);
  for (const [index, range] of RANGES.entries()) stamp(brush, range.art, 160, 160 + 11 * index, 0.45);
  stamp(brush, SPINNER, 268, 62, 0.75, 0.2);
  stamp(brush, DIVER, 44, 54, 0.7, -0.6);
  stamp(brush, BOMBER, 156, 54, 0.9, -0.08);
  for (const [x, y] of [
    [232, 116],
    [262, 128],
    [294, 120],
  ] as const)
    stamp(brush, SPORE.art, x, y, 0.8);
  for (const turn of [-0.5, 0, 0.5]) stamp(brush, BOLT.art, 130 + 44 * turn, 116 + 12 * Math.abs(turn), 0.7, turn);
  for (const side of [-11, 11]) stamp(brush, FLAME, 130 + side, 188, 0.6);
  stamp(brush, fighterArt(0, true), 130, 164);
}
