import type { Crosshair } from '../../../shared/games/gallery/entities.ts';
import { KEY_SPEED_PER_TICK } from '../../../shared/games/gallery/entities.ts';
import { gallery } from '../../../shared/games/gallery/index.ts';
import { InputButton } from '../../../shared/protocol/input.ts';
import { type Brush, stamp } from '../../render/art.ts';
import type { GamePresentation } from '../presentation.ts';
import { AWNING, BACKCLOTH, SPOKES, WAVES } from './booth.ts';
import { crosshairArt, TARGET_COLOURS, targetArt } from './props.ts';
import { GalleryRenderer } from './renderer.ts';

export const galleryGame: GamePresentation<Crosshair> = {
  rules: gallery,
  text: {
    title: 'Gallery',
    tagline: 'Ten shots a round. Make them count.',
    howToPlay:
      'Put the crosshair on a target and fire. You have ten bullets and 30 seconds a round, and everyone shoots at the same targets.',
    scoreLabel: 'Hits',
    'action.fire': 'Fire',
    round: 'Round',
    time: 'Time',
    roundNumber: 'Round {round}',
    roundScore: 'Your hits in round {round}',
    bestRoundScore: 'Most hits in round {round}',
    question: 'Another round? Shoot a sign ({seconds})',
    waiting: 'Waiting for the others ({seconds})',
    empty: 'Out of bullets. Waiting for the others',
    goOn: 'Go on',
    stop: 'Stop',
  },
  controls: {
    steering: { mouse: 'follow', touch: 'point', keyPixelsPerTick: KEY_SPEED_PER_TICK, perAxis: true },
    actions: [
      { id: 'fire', button: InputButton.primary, keys: ['Space'], padButtons: [0, 7], mouse: 'left', touch: 'tap' },
    ],
  },
  paintCard,
  createRenderer: (ctx) => new GalleryRenderer(ctx),
};

const CARD_TARGETS = [
  { x: 62, y: 88, scale: 1 },
  { x: 262, y: 72, scale: 0.85 },
  { x: 164, y: 108, scale: 1.7 },
  { x: 250, y: 142, scale: 1.1 },
];

function paintCard(brush: Brush): void {
  stamp(brush, BACKCLOTH, 160, 90, 0.4);
  stamp(brush, SPOKES, 224, 102, 0.4);
  for (const [row, wave] of WAVES.entries()) {
    for (let x = 25 * row; x < 380; x += 100) stamp(brush, wave, x, 176 + 14 * row, 0.5);
  }
  for (let x = 20; x < 340; x += 40) stamp(brush, AWNING, x, 15, 0.4);
  for (const [index, { x, y, scale }] of CARD_TARGETS.entries()) {
    stamp(brush, targetArt(TARGET_COLOURS[(index + 1) % TARGET_COLOURS.length] as number), x, y, scale);
  }
  stamp(brush, crosshairArt(true), 182, 120, 1.3);
}
