export interface Point {
  x: number;
  y: number;
}

export interface Size {
  readonly width: number;
  readonly height: number;
}

export function clamp(value: number, min: number, max: number): number {
  return Math.max(min, Math.min(max, value));
}

export function lerp(from: number, to: number, share: number): number {
  return from + (to - from) * share;
}

/** `Math.hypot` differs between engines, and `Math.sqrt` does not. */
export function length(x: number, y: number): number {
  return Math.sqrt(x * x + y * y);
}

export function distance(a: Point, b: Point): number {
  return length(a.x - b.x, a.y - b.y);
}

/** Rounds to the 1/16 px that the wire carries. Adding 0 turns −0 into 0. */
export function snap(pixels: number): number {
  return Math.round(pixels * 16) / 16 + 0;
}

/** Where something that bounces between `min` and `max` is, had it travelled straight on to `position`. */
export function fold(position: number, min: number, max: number): number {
  const span = max - min;
  const phase = Math.abs(position - min) % (2 * span);
  return min + (phase <= span ? phase : 2 * span - phase);
}

export function isInside(point: Point, field: Size, margin: number): boolean {
  return point.x > -margin && point.x < field.width + margin && point.y > -margin && point.y < field.height + margin;
}
