import { PLANE_SPEED_PER_TICK, raidState, WAVE_COUNT } from '../../../shared/games/raid/entities.ts';
import { raid } from '../../../shared/games/raid/index.ts';
import { InputButton } from '../../../shared/protocol/input.ts';
import type { GamePresentation } from '../../presentation/game-presentation.ts';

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
  loadCard: () => import('./card.ts'),
  loadRenderer: () => import('./renderer.ts'),
  downKey: ({ state }) => (raidState.of(state).wave === WAVE_COUNT ? 'down.lastWave' : 'down'),
};
