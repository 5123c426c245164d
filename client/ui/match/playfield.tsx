import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { MatchClient } from '../../../shared/net/match-client.ts';
import { t } from '../../i18n/index.ts';
import { MatchInput } from '../../input/match-input.ts';
import { TouchButtons } from '../../input/touch-buttons.tsx';
import type { GamePresentation } from '../../presentation/game-presentation.ts';
import { Waiting } from '../parts/notice.tsx';
import { everyFrame, useCanvas } from '../state/canvas.ts';
import { room } from '../state/connection.ts';
import { failure } from '../state/failure.ts';
import { useRenderer } from '../state/renderers.ts';
import { frameMeter } from './net-graphs.tsx';
import { isHeld } from './pause-card.tsx';

interface PlayfieldProps {
  game: GamePresentation;
  /** A retry and a reconnection each bring a new one. */
  client: MatchClient;
  hasButtons: boolean;
  readyActionIds: readonly string[];
  isDown: boolean;
}

/** The field and its frame loop, which runs outside Preact: input, prediction, then the picture. */
export function Playfield({ game, client, hasButtons, readyActionIds, isDown }: PlayfieldProps): VNode {
  const surface = useRef<HTMLDivElement>(null);
  const host = useRef<HTMLDivElement>(null);
  const renderer = useRenderer(game);
  const gameCanvas = useCanvas(host, renderer !== undefined);

  useLayoutEffect(() => {
    // Until the game can be drawn no input is sent, so the server treats the seat as away and protects it.
    if (!gameCanvas || !renderer || !surface.current) return;
    const input = new MatchInput({
      game,
      surface: surface.current,
      toField: (x, y) => gameCanvas.toField(x, y),
      isBlocked: () => {
        const match = room.peek()?.match;
        return match !== undefined && isHeld(match);
      },
    });
    gameCanvas.show(game, renderer, { hasCards: true, isFar: room.peek()?.you?.role === 'screen' });
    let lastMs: number | undefined;
    const stop = everyFrame((nowMs) => {
      // The same holds while the WebGL context is lost.
      if (gameCanvas.isLost.value) return;
      frameMeter.longestMs = Math.max(frameMeter.longestMs, nowMs - (lastMs ?? nowMs));
      lastMs = nowMs;
      if (client.state.paused) input.discardPresses();
      client.advance(nowMs, input.controller, input.isSteered);
      gameCanvas.draw(client.frame(nowMs), nowMs);
    });
    return () => {
      stop();
      input.dispose();
    };
  }, [gameCanvas, renderer, game, client]);

  return (
    <div ref={surface} class="playfield">
      {!gameCanvas && !failure.value && <Waiting>{t('loading')}</Waiting>}
      {gameCanvas?.isLost.value && <Waiting>{t('match.pictureLost')}</Waiting>}
      <div ref={host} class="field-host" role="img" aria-label={t('match.field')} />
      {hasButtons && <TouchButtons game={game} readyIds={readyActionIds} isDown={isDown} />}
    </div>
  );
}
