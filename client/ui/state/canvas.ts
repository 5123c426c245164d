import { signal } from '@preact/signals';
import type { RefObject } from 'preact';
import { useContext, useLayoutEffect } from 'preact/hooks';
import type { GameCanvas } from '../../render/game-canvas.ts';
import { Covered } from './covered.ts';
import { failure, reportFailedLoad } from './failure.ts';

const gameCanvas = signal<GameCanvas | undefined>(undefined);

/** The drawing code is downloaded separately, so that the home page does not wait for it. */
export async function createCanvas(): Promise<void> {
  const renderer = await import('../../render/game-canvas.ts').catch(reportFailedLoad);
  try {
    gameCanvas.value = await renderer?.GameCanvas.create();
  } catch (error) {
    console.error(error);
    failure.value = 'failure.drawing';
  }
}

/** Mounts the page's one canvas in an element, while the element is visible and `isWanted` holds. */
export function useCanvas(host: RefObject<HTMLElement | null>, isWanted = true): GameCanvas | undefined {
  const ready = useContext(Covered) || !isWanted ? undefined : gameCanvas.value;
  useLayoutEffect(() => {
    if (host.current) ready?.mount(host.current);
    return () => ready?.clear();
  }, [ready, host]);
  return ready;
}

/** Calls `draw` for each of the display's frames, until the returned function is called. */
export function everyFrame(draw: (nowMs: number) => void): () => void {
  let request = requestAnimationFrame(function onFrame(nowMs) {
    request = requestAnimationFrame(onFrame);
    draw(nowMs);
  });
  return () => cancelAnimationFrame(request);
}
