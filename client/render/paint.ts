import type { Brush } from './art.ts';
import { css, darken, INK, lighten, WHITE } from './colours.ts';

// The style of all the art: bold shapes, lit from above, with a dark outline and a bright rim. Shapes are SVG path data.

export function oval(x: number, y: number, radiusX: number, radiusY = radiusX): string {
  const arc = `a${radiusX} ${radiusY} 0 1 0`;
  return `M${x - radiusX} ${y}${arc} ${2 * radiusX} 0${arc} ${-2 * radiusX} 0Z`;
}

/** A rectangle with round corners, about a centre. */
export function roundedRect(x: number, y: number, width: number, height: number, radius = 0): string {
  const across = width - 2 * radius;
  const down = height - 2 * radius;
  const corner = (dx: number, dy: number): string => `a${radius} ${radius} 0 0 1 ${dx * radius} ${dy * radius}`;
  const start = `M${x - across / 2} ${y - height / 2}`;
  return `${start}h${across}${corner(1, 1)}v${down}${corner(-1, 1)}h${-across}${corner(-1, -1)}v${-down}${corner(1, -1)}Z`;
}

/** About the origin, one point up. With equal radii it is a regular polygon. */
export function star(points: number, outerRadius: number, innerRadius: number): string {
  const corners = Array.from({ length: 2 * points }, (_, index) => {
    const radius = index % 2 ? innerRadius : outerRadius;
    const angle = (index * Math.PI) / points;
    return `${(radius * Math.sin(angle)).toFixed(2)} ${(-radius * Math.cos(angle)).toFixed(2)}`;
  });
  return `M${corners.join('L')}Z`;
}

export interface PaintStyle {
  /** Adds the shape's mirror image across x = 0, so a path needs to describe only one half. */
  readonly mirror?: boolean;
  /** How far a glow of the shape's colour spreads around it. */
  readonly glow?: number;
  readonly alpha?: number;
}

export const BOTH = { mirror: true } as const;

export interface HullStyle extends PaintStyle {
  /** The outline's width. */
  readonly outline?: number;
  readonly rim?: number;
}

/** A solid part of a ship: outlined, shaded from light to dark, with a rim light along its top. */
export function hull(brush: Brush, shape: string, colour: number, style: HullStyle = {}): void {
  const { outline = 1.4, rim = lighten(colour, 0.75) } = style;
  const path = begin(brush, shape, colour, style);
  if (style.glow) brush.fill(path);
  brush.shadowColor = 'transparent';
  if (outline > 0) {
    brush.strokeStyle = css(INK);
    brush.lineWidth = 2 * outline;
    brush.stroke(path);
  }
  brush.fillStyle = css(rim);
  brush.fill(path);
  brush.clip(path);
  const { y, height } = boundsOf(shape);
  brush.translate(0, Math.min(2, 0.7 + height / 60));
  brush.fillStyle = gradient(brush, y, y + height, [lighten(colour, 0.18), colour, darken(colour, 0.55)]);
  brush.fill(path);
  brush.restore();
}

/** A flat shape: a marking, a shadow or, with `glow`, a lamp. */
export function fill(brush: Brush, shape: string, colour: number, style: PaintStyle = {}): void {
  brush.fill(begin(brush, shape, colour, style));
  brush.restore();
}

/** A panel line or, with `glow`, a neon one. */
export function line(brush: Brush, shape: string, colour: number, width = 1, style: PaintStyle = {}): void {
  const path = begin(brush, shape, colour, style);
  brush.lineWidth = width;
  brush.stroke(path);
  brush.restore();
}

/** A soft round light. */
export function glow(brush: Brush, x: number, y: number, radius: number, colour: number, alpha = 1): void {
  const light = brush.createRadialGradient(x, y, 0, x, y, radius);
  for (let step = 0; step <= 6; step++) light.addColorStop(step / 6, css(colour, alpha * (1 - step / 6) ** 2));
  brush.fillStyle = light;
  brush.fillRect(x - radius, y - radius, 2 * radius, 2 * radius);
}

/** A fill style that runs down through evenly spaced colours. A string is any CSS colour. */
export function gradient(
  brush: Brush,
  top: number,
  bottom: number,
  colours: readonly (number | string)[],
): CanvasGradient {
  const ramp = brush.createLinearGradient(0, top, 0, bottom);
  colours.forEach((colour, index) => {
    ramp.addColorStop(index / (colours.length - 1), typeof colour === 'string' ? colour : css(colour));
  });
  return ramp;
}

/** Paints the same thing evenly around the centre. */
export function radially(brush: Brush, count: number, paint: (index: number) => void): void {
  for (let index = 0; index < count; index++) {
    brush.save();
    brush.rotate((2 * Math.PI * index) / count);
    paint(index);
    brush.restore();
  }
}

/** A glowing eye in a dark socket. */
export function lens(brush: Brush, x: number, y: number, radius: number, colour: number): void {
  hull(brush, oval(x, y, radius), darken(colour, 0.75), { outline: 1, rim: darken(colour, 0.3) });
  glow(brush, x, y, 1.5 * radius, colour);
  line(brush, oval(x, y, 0.62 * radius), lighten(colour, 0.25), radius / 6, { glow: 4 });
  fill(brush, oval(x, y, 0.16 * radius, 0.4 * radius), INK);
  fill(brush, oval(x - 0.35 * radius, y - 0.5 * radius, 0.22 * radius, 0.12 * radius), WHITE, { alpha: 0.6 });
}

/** Paints the same thing three times, a period apart, so that a tile joins itself without a seam. */
export function wrapped(brush: Brush, periodX: number, periodY: number, paint: () => void): void {
  for (const copy of [-1, 0, 1]) {
    brush.save();
    brush.translate(copy * periodX, copy * periodY);
    paint();
    brush.restore();
  }
}

/** Saves the brush, which the caller restores. */
function begin(brush: Brush, shape: string, colour: number, { mirror, glow: spread, alpha = 1 }: PaintStyle): Path2D {
  const path = new Path2D(shape);
  if (mirror) path.addPath(new Path2D(shape), { a: -1 });
  brush.save();
  brush.globalAlpha *= alpha;
  brush.lineJoin = brush.lineCap = 'round';
  brush.fillStyle = brush.strokeStyle = css(colour);
  if (spread) {
    // Shadows ignore the transform.
    const { a, b } = brush.getTransform();
    brush.shadowBlur = spread * Math.hypot(a, b);
    brush.shadowColor = css(colour);
  }
  return path;
}

const SVG = 'http://www.w3.org/2000/svg';
let ruler: SVGPathElement | undefined;

/** A Path2D cannot tell its bounds, but an SVG path in the document can. */
function boundsOf(shape: string): DOMRect {
  if (!ruler) {
    const holder = document.body.appendChild(document.createElementNS(SVG, 'svg'));
    holder.setAttribute('aria-hidden', 'true');
    Object.assign(holder.style, { position: 'fixed', width: '0', height: '0', visibility: 'hidden' });
    ruler = holder.appendChild(document.createElementNS(SVG, 'path'));
  }
  ruler.setAttribute('d', shape);
  return ruler.getBBox();
}
