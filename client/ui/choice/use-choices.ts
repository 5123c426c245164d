import { useEffect, useState } from 'preact/hooks';
import { gameText } from '../../i18n/index.ts';
import type { TextOf } from '../../presentation/choice.ts';
import type { GamePresentation } from '../../presentation/game-presentation.ts';
import { reportFailedLoad } from '../state/failure.ts';
import type { ChoiceControl } from './choice-control.ts';
import type { ChoicePanel } from './choice-panel.tsx';

export interface Choices {
  readonly control: ChoiceControl;
  readonly Panel: typeof ChoicePanel;
}

/** Downloads the panel and a game's description of its choices. A game that has none downloads nothing. */
export async function loadChoices(game: GamePresentation, isLive: boolean): Promise<Choices | undefined> {
  if (!game.loadChoices) return undefined;
  const [{ choiceOf }, { ChoiceControl, ChoicePanel }] = await Promise.all([game.loadChoices(), import('./index.ts')]);
  const text: TextOf = (key, values) => gameText(game, key, values);
  return { control: new ChoiceControl((frame) => choiceOf(frame, text), isLive), Panel: ChoicePanel };
}

export function useChoices(game: GamePresentation, isLive: boolean): Choices | undefined {
  const [choices, setChoices] = useState<Choices | undefined>(undefined);
  useEffect(() => {
    void loadChoices(game, isLive).then(setChoices, reportFailedLoad);
    return () => setChoices(undefined);
  }, [game, isLive]);
  return choices;
}
