import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { t } from '../../i18n/index.ts';
import { MatchInput } from '../../input/match-input.ts';
import { TouchButtons } from '../../input/touch-buttons.tsx';
import type { Game } from '../../modes/game.ts';
import type { MatchClient } from '../../net/match-client.ts';
import { Waiting } from '../parts/notice.tsx';
import { room } from '../state/connection.ts';
import { failure } from '../state/failure.ts';
import { everyFrame, useStage } from '../state/stage.ts';
import { aspectOf } from './field-shape.ts';
import { frameMeter } from './net-graphs.tsx';
import { isHeld } from './pause-card.tsx';

interface PlayfieldProps {
  game: Game;
  /** A retry and a reconnection each bring a new one. */
  client: MatchClient;
  hasButtons: boolean;
}

/** The field and its frame loop, which runs outside Preact: input, prediction, then the picture. */
export function Playfield({ game, client, hasButtons }: PlayfieldProps): VNode {
  const surface = useRef<HTMLDivElement>(null);
  const host = useRef<HTMLDivElement>(null);
  const stage = useStage(host);

  useLayoutEffect(() => {
    if (!stage || !surface.current) return;
    const input = new MatchInput({
      game,
      surface: surface.current,
      toField: (x, y) => stage.toField(x, y),
      isBlocked: () => {
        const match = room.peek()?.match;
        return match !== undefined && isHeld(match);
      },
    });
    stage.show(game);
    let lastMs: number | undefined;
    const stop = everyFrame((nowMs) => {
      // Nobody should fly blind. With no input the seat goes away, as it does in a hidden tab.
      if (stage.isLost.value) return;
      frameMeter.longestMs = Math.max(frameMeter.longestMs, nowMs - (lastMs ?? nowMs));
      lastMs = nowMs;
      if (client.state.paused) input.standBy();
      client.advance(nowMs, input.pilot);
      stage.draw(client.frame(nowMs), nowMs);
    });
    return () => {
      stop();
      input.dispose();
    };
  }, [stage, game, client]);

  return (
    <div ref={surface} class="playfield">
      {!stage && !failure.value && <Waiting>{t('loading')}</Waiting>}
      {stage?.isLost.value && <Waiting>{t('match.pictureLost')}</Waiting>}
      <div
        ref={host}
        class="field-host"
        style={{ '--aspect': aspectOf(game) }}
        role="img"
        aria-label={t('match.field')}
      />
      <p class="muted turn-hint">{t('match.turn')}</p>
      {hasButtons && <TouchButtons game={game} />}
    </div>
  );
}
