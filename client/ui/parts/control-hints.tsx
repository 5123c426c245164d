import type { VNode } from 'preact';
import { t } from '../../i18n/index.ts';
import { hintsFor } from '../../input/hints.ts';
import type { GamePresentation } from '../../presentation/game-presentation.ts';

/** A game's controls on the device in use. */
export function ControlHints({ game }: { game: GamePresentation }): VNode {
  return (
    <ul class="hints" aria-label={t('match.controls')}>
      {hintsFor(game)
        .filter(({ inputs }) => inputs.length > 0)
        .map(({ label, inputs }) => (
          <li key={label}>
            {label}
            {inputs.map((input) => (
              <kbd key={input}>{input}</kbd>
            ))}
          </li>
        ))}
    </ul>
  );
}
