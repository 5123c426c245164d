import type { Crosshair } from '../../../shared/games/gallery/entities.ts';
import { BULLETS_PER_ROUND, KEY_SPEED_PER_TICK } from '../../../shared/games/gallery/entities.ts';
import { gallery } from '../../../shared/games/gallery/index.ts';
import { InputButton } from '../../../shared/protocol/input.ts';
import type { GamePresentation } from '../../presentation/game-presentation.ts';
import { streakPhrase } from '../../shooter/party/player-card.ts';
import { STREAK_TEXT } from '../../shooter/party/text.ts';

export const galleryGame: GamePresentation<Crosshair> = {
  rules: gallery,
  text: {
    ...STREAK_TEXT,
    title: 'Gallery',
    tagline: 'Targets that will not keep still. Make each shot count.',
    howToPlay:
      'Put the crosshair on a target and fire. You have ten bullets and 30 seconds a round, and everyone shoots at the same targets.',
    'howToPlay.party':
      'Put the crosshair on a target and fire. Quick hits and bullseyes score more, and a miss ends your streak. Gold targets pay most to whoever is behind.',
    assist: 'A larger crosshair: a shot that only just misses still hits.',
    'twist.ducks': 'Rubber ducks',
    'twist.ducks.note': 'The targets are ducks, and they are in a hurry.',
    'twist.recoil': 'Blunderbuss',
    'twist.recoil.note': 'Every shot throws your crosshair across the booth.',
    'award.bullseyes': 'Dead centre',
    'award.bullseyes.figure': 'Bullseyes: {count}',
    'award.jackpot': 'Jackpot',
    'award.jackpot.figure': 'Most points for one shot: {count}',
    bullseye: 'Bullseye!',
    scoreLabel: 'Score',
    hits: 'Hits',
    'action.fire': 'Fire',
    round: 'Round',
    time: 'Time',
    roundNumber: 'Round {round}',
    roundScore: 'Your hits in round {round}',
    bestRoundScore: 'Most hits in round {round}',
    question: 'Another round? Shoot a sign ({seconds})',
    waiting: 'Waiting for the others ({seconds})',
    empty: 'Out of bullets. Waiting for the others',
    'card.bullets': 'Bullets: {count}',
    goOn: 'Go on',
    stop: 'Stop',
  },
  controls: {
    steering: { mouse: 'follow', touch: 'point', keyPixelsPerTick: KEY_SPEED_PER_TICK, perAxis: true },
    actions: [
      { id: 'fire', button: InputButton.primary, keys: ['Space'], padButtons: [0, 7], mouse: 'left', touch: 'tap' },
    ],
  },
  cardOf(view, seat) {
    if (view.options.ruleset === 'party') return { doing: streakPhrase(seat) };
    const count = Math.max(0, BULLETS_PER_ROUND - gallery.body.read(seat).shotsFired);
    return { bar: count / BULLETS_PER_ROUND, doing: { key: 'card.bullets', values: { count } } };
  },
  loadCard: () => import('./card.ts'),
  loadRenderer: () => import('./renderer.ts'),
};
