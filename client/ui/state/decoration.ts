import { settings } from '../../platform/settings.ts';
import { everyFrame } from './canvas.ts';

const QUICK_FRAME_MS = 40;
/** After a slow frame a decoration waits this many times as long, to keep the page responsive. */
const REST_FACTOR = 3;
const MAX_REST_MS = 600;

/**
 * The frame loop of a match that plays behind a menu. With reduced motion it stands still once `hasPicture` holds.
 * Returns the function that stops it.
 */
export function animateDecoration(draw: (gapMs: number) => void, hasPicture: () => boolean): () => void {
  let lastMs = performance.now();
  let restUntilMs = 0;
  let hasJustDrawn = false;
  return everyFrame((nowMs) => {
    const gapMs = Math.max(0, nowMs - lastMs);
    if (hasJustDrawn && gapMs > QUICK_FRAME_MS) restUntilMs = nowMs + Math.min(REST_FACTOR * gapMs, MAX_REST_MS);
    hasJustDrawn = false;
    if (nowMs < restUntilMs || (hasPicture() && settings.reducedMotion.value)) return;
    lastMs = nowMs;
    hasJustDrawn = true;
    draw(gapMs);
  });
}
