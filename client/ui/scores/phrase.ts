import { formatNumber, gameText, t } from '../../i18n/index.ts';
import type { GamePresentation, Phrase } from '../../presentation/game-presentation.ts';
import { isolated } from '../state/room-view.ts';

export function phraseText(game: GamePresentation, { key, values = {} }: Phrase): string {
  const filled = Object.entries(values).map(([name, value]) => [
    name,
    typeof value === 'number' ? formatNumber(value) : value.map(isolated).join(t('result.nameSeparator')),
  ]);
  return gameText(game, key, Object.fromEntries(filled));
}
