import { cupGames } from '../../../shared/party/cup.ts';
import { PARTY_CUP } from '../../../shared/protocol/room-state.ts';
import { gameText, t } from '../../i18n/index.ts';
import type { Game } from '../../modes/game.ts';
import { findGame, games } from '../../modes/registry.ts';
import { cupCard } from './cup-card.ts';

/** Something that the host can select: a game, or the party cup. */
export interface Offer {
  readonly id: string;
  readonly title: string;
  readonly tagline: string;
  readonly howToPlay: string;
  readonly isCooperative: boolean;
  readonly card: Pick<Game, 'paintCard'>;
}

export const gamesInCup: readonly Game[] = games.filter((game) => cupGames([game.mode]).length > 0);

export function offerOf(id: string): Offer {
  const game = findGame(id);
  const text = (key: 'title' | 'tagline' | 'howToPlay'): string => (game ? gameText(game, key) : t(`cup.${key}`));
  return {
    id,
    title: text('title'),
    tagline: text('tagline'),
    howToPlay: text('howToPlay'),
    isCooperative: game?.mode.scoring === 'team',
    card: game ?? cupCard,
  };
}

export function allOffers(): Offer[] {
  return [...games.map((game) => game.mode.id), PARTY_CUP].map(offerOf);
}
