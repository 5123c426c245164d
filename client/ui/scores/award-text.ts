import type { ChosenAward } from '../../../shared/party/awards.ts';
import { type CommonAward, isCommon } from '../../../shared/party/feats.ts';
import { findGame } from '../../games/registry.ts';
import { formatNumber, formatScore, gameText, t } from '../../i18n/index.ts';

const TENTHS_PER_PIXEL = 10;

/** A game's own titles are all superlatives, so a player who was not the best gets only the figure. */
export function awardText(award: ChosenAward): { title: string; figure: string } {
  const { gameId, isGamesOwn, value, isBest } = award;
  const game = findGame(gameId);
  if (game && isGamesOwn) {
    const key = `award.${award.id}`;
    return {
      title: isBest ? gameText(game, key) : '',
      figure: gameText(game, `${key}.figure`, { count: formatNumber(value) }),
    };
  }
  const id = award.id as CommonAward;
  const count =
    game && isCommon(award, 'burst', 'finish')
      ? formatScore(game, value)
      : formatNumber(id === 'closestShave' ? value / TENTHS_PER_PIXEL : value);
  const title = isBest && id !== 'rounds' && id !== 'played' ? t(`award.${id}.best`) : t(`award.${id}`);
  return { title, figure: t(`award.${id}.figure`, { count }) };
}
