import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { NOT_SEATED } from '../../../shared/protocol/room-state.ts';
import { useCanvas } from '../state/canvas.ts';
import type { RoomView } from '../state/room-view.ts';

/** The last match's best ten seconds, once its replay has been saved. */
export function HighlightBackground({ room: { saveResult, highlightTick, you } }: { room: RoomView }): VNode {
  const { replayId } = saveResult;
  const seatIndex = you?.seat === NOT_SEATED ? undefined : you?.seat;
  const host = useRef<HTMLDivElement>(null);
  const gameCanvas = useCanvas(host, replayId !== '');
  const [isShown, setShown] = useState(false);
  useLayoutEffect(() => {
    if (!gameCanvas) return;
    const controller = new AbortController();
    const highlight = { replayId, startTick: highlightTick, seatIndex, onShown: () => setShown(true) };
    import('./play-highlight.ts').then(
      ({ playHighlight }) => playHighlight(gameCanvas, highlight, controller.signal),
      () => undefined,
    );
    return () => {
      controller.abort();
      setShown(false);
    };
  }, [gameCanvas, replayId, highlightTick, seatIndex]);
  return <div ref={host} class={isShown ? 'highlight shown' : 'highlight'} aria-hidden="true" />;
}
