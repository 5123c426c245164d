import { cupGames } from '../../../shared/party/cup.ts';
import { PARTY_CUP } from '../../../shared/protocol/room-state.ts';
import { findGame, games } from '../../games/registry.ts';
import { gameText, t } from '../../i18n/index.ts';
import type { GamePresentation } from '../../presentation/game-presentation.ts';
import type { CardSource } from '../parts/card-picture.tsx';
import { paintCard } from './cup-card.ts';

const cupCard: CardSource = { loadCard: async () => ({ paintCard }) };

/** Something that the host can select: a game, or the party cup. */
export interface GameChoice {
  readonly id: string;
  readonly title: string;
  readonly tagline: string;
  readonly howToPlay: string;
  readonly isCooperative: boolean;
  readonly card: CardSource;
}

export const gamesInCup: readonly GamePresentation[] = games.filter((game) => cupGames([game.rules]).length > 0);

export function choiceOf(id: string): GameChoice {
  const game = findGame(id);
  const text = (key: 'title' | 'tagline' | 'howToPlay'): string => (game ? gameText(game, key) : t(`cup.${key}`));
  return {
    id,
    title: text('title'),
    tagline: text('tagline'),
    howToPlay: text('howToPlay'),
    isCooperative: game?.rules.scoring === 'team',
    card: game ?? cupCard,
  };
}

export function allChoices(): GameChoice[] {
  return [...games.map((game) => game.rules.id), PARTY_CUP].map(choiceOf);
}
