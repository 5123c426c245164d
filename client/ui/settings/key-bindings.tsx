import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { games } from '../../games/registry.ts';
import { gameText, t } from '../../i18n/index.ts';
import { type Binding, bindingsOf, rebind, resetBindings } from '../../input/bindings.ts';
import { bindingLabel, keyName } from '../../input/hints.ts';
import type { GamePresentation } from '../../presentation/game-presentation.ts';
import { Button } from '../parts/button.tsx';

export function KeyBindingsEditor(): VNode {
  // Every game that steers has the same four directions.
  const steered = games.find((game) => game.controls.steering);
  return (
    <>
      {steered && (
        <Group title={t('input.move')} game={steered} bindings={bindingsOf(steered).filter((each) => each.direction)} />
      )}
      {games
        .filter((game) => game.controls.actions.length > 0)
        .map((game) => (
          <Group
            key={game.rules.id}
            title={gameText(game, 'title')}
            game={game}
            bindings={bindingsOf(game).filter((each) => each.action)}
          />
        ))}
      <Button icon="retry" onClick={resetBindings}>
        {t('settings.resetKeys')}
      </Button>
    </>
  );
}

function Group({
  title,
  game,
  bindings,
}: {
  title: string;
  game: GamePresentation;
  bindings: readonly Binding[];
}): VNode {
  return (
    <fieldset class="field bindings">
      <legend>{title}</legend>
      {bindings.map((binding) => (
        <KeyButton key={binding.name} label={bindingLabel(game, binding)} binding={binding} />
      ))}
    </fieldset>
  );
}

function KeyButton({ label, binding }: { label: string; binding: Binding }): VNode {
  const [isListening, setListening] = useState(false);
  const keys = isListening ? t('settings.pressKey') : binding.keys.map(keyName).join(' / ');
  const onKeyDown = (event: KeyboardEvent): void => {
    if (!isListening || event.code === 'Tab') return;
    event.preventDefault();
    if (!event.repeat && (event.code === 'Escape' || rebind(games, binding.name, event.code))) setListening(false);
  };
  return (
    <div class="setting">
      <span aria-hidden="true">{label}</span>
      <Button
        aria-label={`${label}: ${keys}`}
        aria-pressed={isListening}
        onClick={({ currentTarget }) => {
          // Safari does not focus a button that is clicked.
          currentTarget.focus();
          setListening(!isListening);
        }}
        onKeyDown={onKeyDown}
        onBlur={() => setListening(false)}
      >
        {keys}
      </Button>
    </div>
  );
}
