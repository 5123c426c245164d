import { art } from '../render/art.ts';
import { WHITE } from '../render/colours.ts';
import { fill } from '../render/paint.ts';
import type { ShotLook } from '../render/shots.ts';

/** The shot of a plane that has the assist. */
export function wideShot(width: number): ShotLook {
  const crescent = `M${-width / 2} 7Q0-17 ${width / 2} 7Q0-8 ${-width / 2} 7Z`;
  return { art: art(width + 12, 26, (brush) => fill(brush, crescent, WHITE, { glow: 4 })) };
}
