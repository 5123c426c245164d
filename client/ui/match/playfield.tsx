import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { t } from '../../i18n/index.ts';
import { MatchInput } from '../../input/match-input.ts';
import { TouchButtons } from '../../input/touch-buttons.tsx';
import type { Game } from '../../modes/game.ts';
import type { MatchClient } from '../../net/match-client.ts';
import { Waiting } from '../parts/notice.tsx';
import { failure } from '../state/failure.ts';
import { everyFrame, useStage } from '../state/stage.ts';
import { aspectOf } from './field-shape.ts';
import { frameMeter } from './net-graphs.tsx';

interface PlayfieldProps {
  game: Game;
  /** A retry and a reconnection each bring a new one. */
  client: MatchClient;
  isSeated: boolean;
}

/** The field and its frame loop, which runs outside Preact: input, prediction, then the picture. */
export function Playfield({ game, client, isSeated }: PlayfieldProps): VNode {
  const surface = useRef<HTMLDivElement>(null);
  const host = useRef<HTMLDivElement>(null);
  const stage = useStage(host);

  useLayoutEffect(() => {
    if (!stage || !surface.current) return;
    const input = new MatchInput({
      game,
      surface: surface.current,
      toField: (x, y) => stage.toField(x, y),
      isBlocked: () => client.state.paused,
    });
    stage.show(game);
    let lastMs: number | undefined;
    const stop = everyFrame((nowMs) => {
      frameMeter.longestMs = Math.max(frameMeter.longestMs, nowMs - (lastMs ?? nowMs));
      lastMs = nowMs;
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
      <div
        ref={host}
        class="field-host"
        style={{ '--aspect': aspectOf(game) }}
        role="img"
        aria-label={t('match.field')}
      />
      <p class="muted turn-hint">{t('match.turn')}</p>
      {isSeated && <TouchButtons game={game} />}
    </div>
  );
}
