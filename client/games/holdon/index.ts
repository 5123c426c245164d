import { holdon } from '../../../shared/games/holdon/index.ts';
import { type Brush, stamp } from '../../render/art.ts';
import { glow } from '../../render/paint.ts';
import type { GamePresentation } from '../presentation.ts';
import { blockArt, EYES, echoArt, FLOOR, GASP, PUPILS, RED, RED_BLOCK } from './art.ts';
import { formatTime, HoldOnRenderer } from './renderer.ts';

export const holdonGame: GamePresentation = {
  rules: holdon,
  text: {
    title: 'Hold On',
    tagline: 'How many seconds can you last?',
    howToPlay:
      'Keep your red block away from the four blue ones. They speed up, and one touch is the end. The last one in wins.',
    scoreLabel: 'Time',
    speed: 'Speed',
    fasterIn: 'Faster in {seconds}',
    faster: 'Faster!',
    nearMiss: 'Close!',
    out: 'You are out: a blue block touched you. Watch the others, and play again in the next match.',
    lasted: 'You lasted {time}',
  },
  controls: { steering: { mouse: 'drag', touch: 'drag', keyPixelsPerTick: 5, perAxis: true }, actions: [] },
  paintCard,
  formatScore: formatTime,
  createRenderer: (ctx) => new HoldOnRenderer(ctx),
};

/** Each block's centre and the way that it has come from. */
const CARD_BLOCKS = [
  [66, 58, -1, -1],
  [252, 152, 1, 1],
  [244, 52, 1, -1],
  [84, 160, -1, 1],
] as const;

function paintCard(brush: Brush): void {
  stamp(brush, FLOOR, 160, 100, 1.1);
  glow(brush, 160, 100, 110, RED, 0.5);
  CARD_BLOCKS.forEach(([x, y, fromX, fromY], kind) => {
    for (const echo of [3, 2, 1]) {
      brush.globalAlpha = 0.3 / echo;
      stamp(brush, echoArt(kind), x + 8 * echo * fromX, y + 8 * echo * fromY, 1.15);
    }
    brush.globalAlpha = 1;
    stamp(brush, blockArt(kind), x, y, 1.15);
  });
  stamp(brush, RED_BLOCK, 160, 100, 1.7);
  stamp(brush, EYES, 159, 94, 1.75);
  stamp(brush, PUPILS, 156, 92, 1.75);
  stamp(brush, GASP, 159, 114, 1.7);
}
