import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { isDoubleRound } from '../../../shared/party/cup.ts';
import { t } from '../../i18n/index.ts';
import type { GamePresentation } from '../../presentation/game-presentation.ts';
import { SilentSwitchHint } from '../parts/silent-switch.tsx';
import { roundCaption } from '../results/cup.tsx';
import type { MatchView, RoomView } from '../state/room-view.ts';
import { Instructions } from './instructions.tsx';

/** The countdown is too short to read the card in. */
const LINGER_MS = 8000;

/** After the countdown the card stays only where there is room for it. A `late` joiner always sees its controls. */
export type HowToMoment = 'countdown' | 'lingering' | 'late';

export function useHowToMoment(
  { isBriefing, isPractice, isPaused }: MatchView,
  isSeated: boolean,
): HowToMoment | undefined {
  const [afterwards, setAfterwards] = useState<HowToMoment | undefined>(isBriefing ? 'lingering' : 'late');
  useEffect(() => {
    if (isBriefing || isPaused) return;
    if (!isSeated) return setAfterwards('late');
    const timer = setTimeout(() => setAfterwards(undefined), LINGER_MS);
    return () => clearTimeout(timer);
  }, [isBriefing, isPaused, isSeated]);
  if (isPractice) return undefined;
  return isBriefing ? 'countdown' : afterwards;
}

interface HowToProps {
  room: RoomView;
  game: GamePresentation;
  moment: HowToMoment;
  withControls: boolean;
}

export function HowTo({ room, game, moment, withControls }: HowToProps): VNode {
  return (
    <div class={`overlay how-to ${moment}`}>
      <p class="caption">
        {room.cupRounds.length > 0 ? roundCaption(room) : t('match.howToPlay')}
        {isDoubleRound(room.cupRound, room.cupRounds.length) && <span class="tag gold">{t('cup.double')}</span>}
      </p>
      <Instructions room={room} game={game} withControls={withControls} />
      {!('audioSession' in navigator) && <SilentSwitchHint />}
    </div>
  );
}
