import { PLANE_SPEED_PER_TICK, raidState, WAVE_COUNT } from '../../../shared/games/raid/entities.ts';
import { raid } from '../../../shared/games/raid/index.ts';
import { InputButton } from '../../../shared/protocol/input.ts';
import { type Brush, stamp } from '../../render/art.ts';
import { FLAME } from '../../render/sprites.ts';
import type { GamePresentation } from '../presentation.ts';
import { BOMBER, DIVER, planeArt, SPINNER } from './craft.ts';
import { RANGES, SKY } from './desert.ts';
import { BOLT, RaidRenderer, SPORE } from './renderer.ts';

export const raidGame: GamePresentation = {
  rules: raid,
  text: {
    title: 'Raid',
    tagline: 'Ten waves of UFOs over the desert.',
    howToPlay:
      'Fly anywhere and shoot upward. Bombers drop fast bombs, spinners throw slow rings, and divers come for you. A gold badge triples your gun until you are hit.',
    scoreLabel: 'Score',
    'action.fire': 'Fire',
    health: 'Health',
    wave: 'Wave',
    waveNumber: 'Wave {wave}',
    repaired: 'Planes patched up',
    lastWave: 'The last one!',
    upgrade: 'Triple shot!',
    down: 'You are down: your health ran out. You are back when your team clears this wave.',
    'down.lastWave': 'You are down: your health ran out. This is the last wave, so it is up to your team.',
  },
  controls: {
    steering: { mouse: 'follow', touch: 'drag', keyPixelsPerTick: PLANE_SPEED_PER_TICK, perAxis: true },
    actions: [
      { id: 'fire', button: InputButton.primary, keys: ['Space'], padButtons: [0, 7], mouse: 'left', touch: 'always' },
    ],
  },
  paintCard,
  downKey: ({ state }) => (raidState.of(state).wave === WAVE_COUNT ? 'down.lastWave' : 'down'),
  createRenderer: (ctx) => new RaidRenderer(ctx),
};

function paintCard(brush: Brush): void {
  stamp(brush, SKY, 160, 90, 0.48);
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
  stamp(brush, planeArt(0, true), 130, 164);
}
