import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { MatchClient } from '../../../shared/net/match-client.ts';
import { t } from '../../i18n/index.ts';
import { pressName } from '../../input/hints.ts';
import { MatchInput } from '../../input/match-input.ts';
import { devicesOf } from '../../input/player-devices.ts';
import { watchSeatPresses } from '../../input/presses.ts';
import { TouchButtons } from '../../input/touch-buttons.tsx';
import type { GamePresentation } from '../../presentation/game-presentation.ts';
import { useChoices } from '../choice/use-choices.ts';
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
  const choices = useChoices(game, true);
  const gameCanvas = useCanvas(host, renderer !== undefined && (choices !== undefined || !game.loadChoices));

  useLayoutEffect(() => {
    // Until the game can be drawn no input is sent, so the server treats the seat as away and protects it.
    if (!gameCanvas || !renderer || !surface.current) return;
    const input = new MatchInput({
      game,
      surface: surface.current,
      toField: (x, y) => gameCanvas.toField(x, y, pointerSeatOf(client)),
      isBlocked: () => {
        const match = room.peek()?.match;
        return match !== undefined && isHeld(match);
      },
    });
    gameCanvas.show(game, renderer, { hasCards: true, isFar: room.peek()?.you?.role === 'screen' });
    const control = choices?.control;
    const controller = control?.wrap(input.controller) ?? input.controller;
    const stopPresses = control && watchSeatPresses(game, (seatIndex, press) => control.command(seatIndex, press));
    let lastMs: number | undefined;
    const stop = everyFrame((nowMs) => {
      // The same holds while the WebGL context is lost.
      if (gameCanvas.isLost.value) return;
      frameMeter.longestMs = Math.max(frameMeter.longestMs, nowMs - (lastMs ?? nowMs));
      lastMs = nowMs;
      if (client.state.paused) input.discardPresses();
      client.advance(nowMs, controller, input.isSteered);
      const frame = client.frame(nowMs);
      control?.update(frame);
      // The choice panel hides the picture, but the renderer still plays the music.
      if (control?.hidesField) gameCanvas.compose(frame, nowMs);
      else gameCanvas.draw(frame, nowMs);
    });
    return () => {
      stop();
      stopPresses?.();
      input.dispose();
    };
  }, [gameCanvas, renderer, choices, game, client]);

  return (
    <div ref={surface} class="playfield">
      {!gameCanvas && !failure.value && <Waiting>{t('loading')}</Waiting>}
      {gameCanvas?.isLost.value && <Waiting>{t('match.pictureLost')}</Waiting>}
      <div ref={host} class="field-host" role="img" aria-label={t('match.field')} />
      {hasButtons && <TouchButtons game={game} readyIds={readyActionIds} isDown={isDown} />}
      {choices && (
        <choices.Panel
          control={choices.control}
          pointerSeat={pointerSeatOf(client)}
          confirmName={(seatIndex) => pressName(game, 'confirm', devicesOf(seatIndex))}
        />
      )}
    </div>
  );
}

function pointerSeatOf({ seats }: MatchClient): number | undefined {
  return seats.find(({ index }) => devicesOf(index).hasPointer)?.index;
}
