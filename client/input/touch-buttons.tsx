import './touch-buttons.css';
import type { JSX } from 'preact';
import { gameText } from '../i18n/index.ts';
import type { GameWithControls } from './controls.ts';
import { device } from './device.ts';

interface TouchButtonsProps {
  game: GameWithControls;
  /** The actions whose `isReady` holds. */
  readyIds?: readonly string[];
  /** A seat that is down gets the label `action.<id>.down`, if the game has one. */
  isDown?: boolean;
}

/** A game's on-screen buttons, while it is played by touch. Put it inside the surface of a `MatchInput`, which reads them. */
export function TouchButtons({ game, readyIds, isDown }: TouchButtonsProps): JSX.Element | null {
  const { actions, steering } = game.controls;
  // Telling a tap from a swipe takes a moment, so both also get a button that answers at once.
  const hasSwipe = actions.some(({ touch }) => touch === 'swipeDown');
  const shown = actions.filter(({ touch }) => touch === 'button' || (hasSwipe && touch !== 'always' && touch));
  if (device.value !== 'touch' || shown.length === 0) return null;
  return (
    <div class={steering ? 'touch-buttons' : 'touch-buttons apart'}>
      {shown.map(({ id, isReady }) => (
        <button
          key={id}
          type="button"
          data-action={id}
          data-ready={isReady && String(readyIds?.includes(id) ?? false)}
          tabIndex={-1}
        >
          {gameText(game, isDown && `action.${id}.down` in game.text ? `action.${id}.down` : `action.${id}`)}
        </button>
      ))}
    </div>
  );
}
