import { length, lerp, type Point } from '../math/geometry.ts';
import { type ActorState, Ease, type PathSegment } from '../protocol/match-state.ts';

/** An actor's path as plain data, which is several times quicker to read than the schema. */
export interface Path extends Point {
  readonly segments: readonly Pick<PathSegment, 'startTick' | 'ticks' | 'x' | 'y' | 'ease' | 'bend'>[];
}

export function pathOf(actorState: ActorState): Path {
  const segments = Array.from(actorState.segments ?? [], ({ startTick, ticks, x, y, ease, bend }) => ({
    startTick,
    ticks,
    x,
    y,
    ease,
    bend,
  }));
  return { x: actorState.x, y: actorState.y, segments };
}

/** Where a path puts its actor on a tick, which may be fractional. The actor stands still outside its segments. */
export function followPath(path: Path, tick: number, out: Point): void {
  out.x = path.x;
  out.y = path.y;
  for (const segment of path.segments) {
    const elapsed = tick - segment.startTick;
    if (elapsed <= 0) return;
    const { x, y, ticks } = segment;
    if (elapsed >= ticks) {
      out.x = x;
      out.y = y;
    } else if (segment.ease === Ease.linear && segment.bend === 0) {
      // Multiplying before dividing keeps whole-pixel speeds exact.
      out.x += ((x - out.x) * elapsed) / ticks;
      out.y += ((y - out.y) * elapsed) / ticks;
      return;
    } else {
      const share = ease(segment.ease, elapsed / ticks);
      const dx = x - out.x;
      const dy = y - out.y;
      const bow = (segment.bend * 4 * share * (1 - share)) / (length(dx, dy) || 1);
      out.x = lerp(out.x, x, share) - dy * bow;
      out.y = lerp(out.y, y, share) + dx * bow;
      return;
    }
  }
}

function ease(kind: Ease, share: number): number {
  switch (kind) {
    case Ease.linear:
      return share;
    case Ease.in:
      return share * share;
    case Ease.out:
      return share * (2 - share);
    case Ease.inOut:
      return share * share * (3 - 2 * share);
  }
}
