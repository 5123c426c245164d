// Math.sin and Math.atan2 differ between engines. These use only + − × ÷ and sqrt, which do not.
// An angle is in 1/65,536 turn: 0 points right, and a quarter turn points down.

export const TURN = 65536;
export const RIGHT = 0;
export const DOWN = TURN / 4;
export const LEFT = TURN / 2;
export const UP = (TURN * 3) / 4;

const RADIANS_PER_UNIT = (2 * Math.PI) / TURN;

export function degrees(count: number): number {
  return (count * TURN) / 360;
}

export function toRadians(angle: number): number {
  return angle * RADIANS_PER_UNIT;
}

export function sin(angle: number): number {
  let reduced = angle - Math.round(angle / TURN) * TURN;
  if (reduced > DOWN) reduced = LEFT - reduced;
  else if (reduced < -DOWN) reduced = -LEFT - reduced;
  // The axes are exact, so that "straight down at 4 px a tick" is.
  if (reduced === DOWN || reduced === -DOWN) return reduced / DOWN;

  const x = reduced * RADIANS_PER_UNIT;
  const xx = x * x;
  return x * (1 + xx * (-1 / 6 + xx * (1 / 120 + xx * (-1 / 5040 + xx * (1 / 362880 + xx * (-1 / 39916800))))));
}

export function cos(angle: number): number {
  return sin(angle + DOWN);
}

/** The direction of a vector, to the nearest unit. */
export function angleOf(x: number, y: number): number {
  if (x === 0 && y === 0) return RIGHT;
  const across = Math.abs(x);
  const along = Math.abs(y);
  const inQuadrant = along <= across ? arctan(along / across) : DOWN - arctan(across / along);
  const inHalf = x < 0 ? LEFT - inQuadrant : inQuadrant;
  return Math.round(y < 0 ? -inHalf : inHalf) & (TURN - 1);
}

/** For slopes from 0 to 1. Halving the angle first makes the series converge quickly. */
function arctan(slope: number): number {
  const half = slope / (1 + Math.sqrt(1 + slope * slope));
  const hh = half * half;
  const series = half * (1 + hh * (-1 / 3 + hh * (1 / 5 + hh * (-1 / 7 + hh * (1 / 9 - hh / 11)))));
  return (2 * series) / RADIANS_PER_UNIT;
}
