import type { RefObject } from 'preact';
import { useLayoutEffect } from 'preact/hooks';

const MIN_TEXT_PIXELS = 11;
/** The smallest text on the panel is 1em. On a big screen it should be at least 1/40 of the height. */
const MAX_TEXT_SHARE_OF_HEIGHT = 1 / 30;
const USUAL_TEXT_PIXELS = 16;
const SHRINK = 0.95;

/**
 * Gives the panel the largest text at which nothing overflows. If the smallest is too large, as for four players on a
 * phone, the panel is made brief: only the card under each cursor keeps its whole text.
 */
function fit(panel: HTMLElement): void {
  const { clientWidth, clientHeight, dataset, style } = panel;
  dataset.shape = clientWidth > clientHeight ? 'wide' : 'tall';
  const largest = Math.max(USUAL_TEXT_PIXELS, Math.min(clientWidth, clientHeight) * MAX_TEXT_SHARE_OF_HEIGHT);
  const boxes = [panel, ...panel.querySelectorAll('.choice-offers, .choice-text')];
  const fits = (): boolean =>
    boxes.every((box) => box.scrollHeight <= box.clientHeight + 1 && box.scrollWidth <= box.clientWidth + 1);
  for (const isBrief of [false, true]) {
    panel.toggleAttribute('data-brief', isBrief);
    for (let size = largest; size > MIN_TEXT_PIXELS * SHRINK; size *= SHRINK) {
      style.fontSize = `${Math.max(MIN_TEXT_PIXELS, size)}px`;
      if (fits()) return;
    }
  }
}

/** Fits the panel when the screen changes, and when `content` does. */
export function useFit(panel: RefObject<HTMLElement | null>, content: string): void {
  useLayoutEffect(() => {
    const refit = (): void => void (panel.current && fit(panel.current));
    refit();
    void document.fonts.ready.then(refit);
    addEventListener('resize', refit);
    return () => removeEventListener('resize', refit);
  }, [panel, content]);
}
