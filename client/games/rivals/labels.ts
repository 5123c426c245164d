import type { DrawContext } from '../../render/draw-context.ts';

/** The smallest text. A unit of the picture is never less than a CSS pixel. */
export const SMALL_TEXT = 11;

/** Cuts text to a width. Shrinking it instead would make it too small to read. */
export function shorten(ctx: DrawContext, text: string, size: number, width: number): string {
  if (ctx.measure(text, size) <= width) return text;
  const letters = [...text];
  while (letters.length > 1 && ctx.measure(`${letters.join('')}…`, size) > width) letters.pop();
  return `${letters.join('')}…`;
}
