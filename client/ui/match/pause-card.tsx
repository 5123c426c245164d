import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { sound } from '../../audio/sound.ts';
import { soundEffects } from '../../audio/sound-effects.ts';
import { t } from '../../i18n/index.ts';
import { Button } from '../parts/button.tsx';
import { send } from '../state/connection.ts';
import type { MatchView, RoomView } from '../state/room-view.ts';

/** Paused, and not yet counting down to resume. */
export function isHeld({ isPaused, resumeSeconds }: MatchView): boolean {
  return isPaused && resumeSeconds === 0;
}

export function PauseCard({ room: { isHost, awaitsPlayers } }: { room: RoomView }): VNode {
  return (
    <div class="overlay paused">
      <h2>{t('match.paused')}</h2>
      {awaitsPlayers && <p class="muted">{t('restart.waiting')}</p>}
      {isHost ? (
        <Button look="primary" icon="play" onClick={() => send({ type: 'pause', paused: false })}>
          {t('match.resume')}
        </Button>
      ) : (
        !awaitsPlayers && <p class="muted">{t('match.pausedByHost')}</p>
      )}
    </div>
  );
}

export function ResumeCount({ seconds }: { seconds: number }): VNode {
  useEffect(() => sound.play(soundEffects.countdown), [seconds]);
  return (
    <p class="overlay resuming">
      {t('match.resuming')} <b>{seconds}</b>
    </p>
  );
}
