/** From best to cheapest. */
const LEVELS = [
  { maxPixelRatio: 2, resolution: 1, particles: 1 },
  { maxPixelRatio: 1.5, resolution: 1, particles: 0.7 },
  { maxPixelRatio: 1, resolution: 1, particles: 0.5 },
  { maxPixelRatio: 1, resolution: 0.75, particles: 0.3 },
] as const;
type Level = (typeof LEVELS)[number];

const WINDOW_MS = 1500;
/** Steady frames at 30 Hz come from the screen or a power-saving mode, and do not count as slow. */
const THIRTY_HZ_MS = { min: 31, max: 36 };
const SLOW_FRAME_MS = 24;
/** A longer gap is a hidden tab or a menu, and says nothing of the device. */
const MAX_GAP_MS = 1000;

/** Lowers the quality while frames come slowly. */
export class Quality {
  private index = 0;
  private gapsMs: number[] = [];
  private windowMs = 0;

  get level(): Level {
    return LEVELS[this.index] as Level;
  }

  /** Goes up one level. It is called for each new match. */
  raise(): void {
    this.index = Math.max(0, this.index - 1);
  }

  /** Takes the time since the last frame, and says whether the level has changed. */
  observe(gapMs: number): boolean {
    if (gapMs > MAX_GAP_MS) return false;
    this.gapsMs.push(gapMs);
    this.windowMs += gapMs;
    if (this.windowMs < WINDOW_MS) return false;

    const sorted = this.gapsMs.sort((a, b) => a - b);
    const quantile = (share: number): number => sorted[Math.floor(sorted.length * share)] as number;
    this.gapsMs = [];
    this.windowMs = 0;
    const isCapped = quantile(0.1) > THIRTY_HZ_MS.min && quantile(0.9) < THIRTY_HZ_MS.max;
    if (isCapped || quantile(0.6) < SLOW_FRAME_MS || this.index === LEVELS.length - 1) return false;
    this.index++;
    return true;
  }
}
