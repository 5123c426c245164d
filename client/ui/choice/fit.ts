import type { RefObject } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { optional } from '../../platform/optional.ts';

const MIN_TEXT_PIXELS = 11;
/** Smaller text cannot be read from three metres. */
const MIN_TEXT_SHARE_OF_HEIGHT = 1 / 40;
const MAX_TEXT_SHARE_OF_HEIGHT = 1 / 30;
const USUAL_TEXT_PIXELS = 16;
const SHRINK = 0.95;

function fits(panel: HTMLElement): boolean {
  return [panel, ...panel.querySelectorAll('.choice-offers, .choice-text')].every(
    (box) => box.scrollHeight <= box.clientHeight + 1 && box.scrollWidth <= box.clientWidth + 1,
  );
}

/** Shrinks the text from this size until nothing overflows, and says whether that was enough. */
function shrink(panel: HTMLElement, largest: number): boolean {
  for (let size = largest; size > MIN_TEXT_PIXELS * SHRINK; size *= SHRINK) {
    panel.style.fontSize = `${Math.max(MIN_TEXT_PIXELS, size)}px`;
    if (fits(panel)) return true;
  }
  return false;
}

/**
 * Gives the panel the largest text at which nothing overflows. If that is too small, as for four players on a phone,
 * the panel is made brief: only the card under each cursor keeps its whole text.
 */
function fit(panel: HTMLElement): void {
  const { clientWidth, clientHeight } = panel;
  const screen = panel.offsetParent ?? panel;
  const side = Math.min(screen.clientWidth, screen.clientHeight);
  const largest = Math.max(USUAL_TEXT_PIXELS, side * MAX_TEXT_SHARE_OF_HEIGHT);
  panel.dataset.shape = clientWidth > clientHeight ? 'wide' : 'tall';
  panel.toggleAttribute('data-brief', false);
  if (shrink(panel, largest) && Number.parseFloat(panel.style.fontSize) >= side * MIN_TEXT_SHARE_OF_HEIGHT) return;
  panel.toggleAttribute('data-brief', true);
  shrink(panel, largest);
}

/** Fits the panel anew when the screen or `cards` changes. For any other change its text may shrink, but never grows. */
export function useFit(panel: RefObject<HTMLElement | null>, cards: string): void {
  useLayoutEffect(() => {
    const refit = (): void => void (panel.current && fit(panel.current));
    refit();
    void document.fonts.ready.then(refit);
    const resizes = optional(() => new ResizeObserver(refit));
    if (panel.current) resizes?.observe(panel.current);
    return () => resizes?.disconnect();
  }, [panel, cards]);
  useLayoutEffect(() => {
    if (panel.current) shrink(panel.current, Number.parseFloat(panel.current.style.fontSize));
  });
}
