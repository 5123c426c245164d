import { type BotSkill, SKILLS } from '../../shared/protocol/bot-skill.ts';
import type { GameOptions } from '../../shared/sim/game-rules.ts';
import { findGame, games } from '../games/registry.ts';
import type { GamePresentation } from '../presentation/game-presentation.ts';

/** The switches in the preview's address, each on when it is `1`. */
export const SWITCHES = {
  play: 'Play it yourself',
  immortal: 'Nobody dies',
  holdfire: 'Enemies take no damage',
  idle: 'Bots stand still',
  spectate: 'Spectate',
  sound: 'Sound',
} as const;
export type PreviewSwitch = keyof typeof SWITCHES;

export interface PreviewSetup {
  readonly game: GamePresentation;
  readonly players: number;
  /** The seats that are drawn as this browser's own. */
  readonly ownSeatIndexes: readonly number[];
  readonly seed: number;
  readonly skill: BotSkill;
  readonly options: GameOptions;
  /** Where to start. Without it, at the countdown. */
  readonly tick: number | undefined;
  isOn(name: PreviewSwitch): boolean;
}

export const OPTION_PREFIX = 'option.';

export function readSetup(query: URLSearchParams): PreviewSetup {
  const id = query.get('game');
  const game = id === null ? games[0] : findGame(id);
  if (!game)
    throw new RangeError(`There is no game ${id}. Choose from: ${games.map(({ rules }) => rules.id).join(', ')}.`);
  const options = [...query].filter(([key]) => key.startsWith(OPTION_PREFIX));
  const ownCount = query.get('spectate') === '1' ? 0 : Number(query.get('own') ?? 1);
  return {
    game,
    players: Number(query.get('players') ?? 1),
    ownSeatIndexes: Array.from({ length: ownCount }, (_, index) => index),
    seed: Number(query.get('seed') ?? 1),
    skill: SKILLS.find((skill) => skill === query.get('skill')) ?? 'ace',
    options: Object.fromEntries(options.map(([key, value]) => [key.slice(OPTION_PREFIX.length), value])),
    tick: query.has('tick') ? Number(query.get('tick')) : undefined,
    isOn: (name) => query.get(name) === '1',
  };
}
