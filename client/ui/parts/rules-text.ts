import { boardOptionsOf } from '../../../shared/party/board-options.ts';
import type { GameOptions } from '../../../shared/sim/game-rules.ts';
import { findGame } from '../../games/registry.ts';
import { gameText, t } from '../../i18n/index.ts';
import type { GamePresentation } from '../../presentation/game-presentation.ts';

// A game's words for the rules that a match is played by.

/** What a cup calls a game's round, such as the Campaign's boss rush. */
export function roundTitle(id: string): string {
  const game = findGame(id);
  return game ? gameText(game, game.text['round.title'] ? 'round.title' : 'title') : id;
}

/** The instructions for the rules that are in force. */
export function howToPlayOf(game: GamePresentation, { ruleset }: GameOptions, isCupRound = false): string {
  const keys = [isCupRound && 'round.howToPlay', ruleset === 'party' && 'howToPlay.party'];
  return gameText(game, keys.find((key) => key && game.text[key]) || 'howToPlay');
}

/** A round's twist in words, if it has one. */
export function twistOf(
  game: GamePresentation,
  { twist = 'none' }: GameOptions = {},
): { title: string; note: string } | undefined {
  if (twist === 'none') return undefined;
  return {
    title: t('cup.twist', { name: gameText(game, `twist.${twist}`) }),
    note: gameText(game, `twist.${twist}.note`),
  };
}

/** What sets a match's board apart from the game's ordinary ones, such as "Party". */
export function boardOptionNames(game: GamePresentation, options: GameOptions): string[] {
  return Object.entries(boardOptionsOf(game.rules, options)).map(([key, value]) =>
    gameText(game, `option.${key}.${value}`),
  );
}
