import { type Brush, stamp } from '../../render/art.ts';
import { glow } from '../../render/paint.ts';
import { afterimageArt, blockArt, EYES, FLOOR, GASP, PUPILS, playerBlockArt, RED } from './art.ts';

/** Each block's centre and the way that it has come from. */
const CARD_BLOCKS = [
  [66, 58, -1, -1],
  [252, 152, 1, 1],
  [244, 52, 1, -1],
  [84, 160, -1, 1],
] as const;

export function paintCard(brush: Brush): void {
  stamp(brush, FLOOR, 160, 100, 1.1);
  glow(brush, 160, 100, 110, RED, 0.5);
  CARD_BLOCKS.forEach(([x, y, fromX, fromY], kind) => {
    for (const afterimage of [3, 2, 1]) {
      brush.globalAlpha = 0.3 / afterimage;
      stamp(brush, afterimageArt(kind), x + 8 * afterimage * fromX, y + 8 * afterimage * fromY, 1.15);
    }
    brush.globalAlpha = 1;
    stamp(brush, blockArt(kind), x, y, 1.15);
  });
  stamp(brush, playerBlockArt(RED), 160, 100, 1.7);
  stamp(brush, EYES, 159, 94, 1.75);
  stamp(brush, PUPILS, 156, 92, 1.75);
  stamp(brush, GASP, 159, 114, 1.7);
}
