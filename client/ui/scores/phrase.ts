import { formatNumber, gameText, isolated, t } from '../../i18n/index.ts';
import type { GamePresentation, Phrase } from '../../presentation/game-presentation.ts';

export function phraseText(game: GamePresentation, { key, values = {} }: Phrase): string {
  const textOf = (value: (typeof values)[string]): string => {
    if (typeof value === 'number') return formatNumber(value);
    return 'key' in value ? gameText(game, value.key) : value.map(isolated).join(t('result.nameSeparator'));
  };
  return gameText(game, key, Object.fromEntries(Object.entries(values).map(([name, value]) => [name, textOf(value)])));
}
