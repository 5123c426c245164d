import { PLANE_SPEED_PER_TICK, raidState, WAVE_COUNT } from '../../../shared/games/raid/entities.ts';
import { raid } from '../../../shared/games/raid/index.ts';
import { PARTY_WAVE_COUNT } from '../../../shared/games/raid/party/entities.ts';
import { InputButton } from '../../../shared/protocol/input.ts';
import type { GamePresentation } from '../../presentation/game-presentation.ts';
import { squadronCard } from '../../shooter/party/player-card.ts';
import { SQUADRON_TEXT } from '../../shooter/party/text.ts';

export const raidGame: GamePresentation = {
  rules: raid,
  text: {
    ...SQUADRON_TEXT,
    title: 'Raid',
    tagline: 'Ten waves of UFOs over the desert.',
    howToPlay:
      'Fly anywhere and shoot upward. Bombers drop fast bombs, spinners throw slow rings, and divers come for you. A gold badge triples your gun until you are hit.',
    'howToPlay.party':
      'Fly anywhere and shoot upward. UFOs, stars and near misses build your streak, and a hit ends it. If you fall, you are back in 3 seconds.',
    'twist.cows': 'Cow rescue',
    'twist.cows.note': 'Every UFO has stolen a cow. Shoot it down, and catch the cow!',
    'twist.hose': 'Garden hose',
    'twist.hose.note': 'Your gun fires three times as fast, and swings wildly.',
    reached: 'The team reached wave {wave} of {count}.',
    waveOf: 'Wave {wave} / {count}',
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
  cardOf: squadronCard,
  loadCard: () => import('./card.ts'),
  loadRenderer: () => import('./renderer.ts'),
  downKey: ({ state, options }) => {
    if (options.ruleset === 'party') return 'down.party';
    return raidState.of(state).wave === WAVE_COUNT ? 'down.lastWave' : 'down';
  },
  highlights: (state) => {
    const count = state.options.get('ruleset') === 'party' ? PARTY_WAVE_COUNT : WAVE_COUNT;
    return [{ key: 'reached', values: { wave: raidState.of(state).wave, count } }];
  },
};
