import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { sound } from '../../audio/sound.ts';
import { t } from '../../i18n/index.ts';
import type { GamePresentation } from '../../presentation/game-presentation.ts';
import { useChoices } from '../choice/use-choices.ts';
import { Waiting } from '../parts/notice.tsx';
import { everyFrame, useCanvas } from '../state/canvas.ts';
import { failure } from '../state/failure.ts';
import { useRenderer } from '../state/renderers.ts';
import type { ReplayPlayer } from './player.ts';

interface ReplayCanvasProps {
  game: GamePresentation;
  player: ReplayPlayer;
  onError(error: unknown): void;
}

/** Updates a `ReplayPlayer` on each frame, and draws it with the game's renderer. */
export function ReplayCanvas({ game, player, onError }: ReplayCanvasProps): VNode {
  const host = useRef<HTMLDivElement>(null);
  const renderer = useRenderer(game);
  const gameCanvas = useCanvas(host, renderer !== undefined);
  const choices = useChoices(game, false);
  useLayoutEffect(() => {
    if (!gameCanvas || !renderer) return;
    let lastMs = performance.now();
    // The effects' clock. It stands still in a pause, as the match does.
    let effectsMs = 0;
    let drawnWidth = 0;
    const stop = everyFrame((nowMs) => {
      const gapMs = Math.max(0, nowMs - lastMs);
      lastMs = nowMs;
      const isPlaying = player.isPlaying.value;
      try {
        const picture = player.update(gapMs);
        if (picture?.isCut) gameCanvas.show(game, renderer);
        if (picture) choices?.control.update(picture.frame);
        // A paused picture is drawn again only when a change of size has wiped it.
        if (picture && (isPlaying || picture.isCut || gameCanvas.canvas.width !== drawnWidth)) {
          if (isPlaying) effectsMs += gapMs;
          gameCanvas.draw(picture.frame, effectsMs);
          drawnWidth = gameCanvas.canvas.width;
        }
        if (!isPlaying) sound.music(undefined);
      } catch (error) {
        stop();
        onError(error);
      }
    });
    return stop;
  }, [gameCanvas, renderer, game, player, choices, onError]);

  return (
    <div class="replay-field">
      <div ref={host} class="replay-canvas" role="img" aria-label={t('replay.field')} />
      {choices && <choices.Panel control={choices.control} />}
      {!gameCanvas && !failure.value && <Waiting>{t('loading')}</Waiting>}
      <SeekProgress player={player} />
    </div>
  );
}

function SeekProgress({ player }: { player: ReplayPlayer }): VNode | null {
  const progress = player.seekProgress.value;
  if (progress === undefined) return null;
  return (
    <label class="panel replay-seeking">
      {t('replay.seeking')}
      <progress value={progress} />
    </label>
  );
}
