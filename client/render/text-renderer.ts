import { type Art, art, type Brush } from './art.ts';
import { css, INK, WHITE } from './colours.ts';
import { packColour, type SpriteLayer } from './sprite-layer.ts';

export interface TextStyle {
  /** In field pixels, raised if that would be too small to read. Each size is baked by itself, so animate `scale` and not this. */
  readonly size?: number;
  readonly colour?: number;
  /** Which part of the text is at x. Its middle is at y. */
  readonly align?: 'left' | 'centre' | 'right';
  readonly alpha?: number;
  readonly scale?: number;
  /** Longer text is shrunk to fit while it stays readable, and then cut short. */
  readonly maxWidth?: number;
}

interface Run {
  readonly art: Art;
  readonly advance: number;
}

export const DEFAULT_TEXT_SIZE = 16;
const ALIGNMENTS = { left: 0, centre: 0.5, right: 1 };
/** Digits are baked one by one, so a number that changes on every frame costs nothing. */
const RUNS = /\d|\D+/g;
/** Runs are laid out from the left, so right-to-left text must stay in one piece. */
const RIGHT_TO_LEFT = /[\u0590-\u08ff]/;
/** A word with the spaces after it, or a Chinese character with the punctuation that may not start a line. */
const WORDS = /[\u3400-\u9fff][，。！？、：；）]*\s*|[^\s\u3400-\u9fff]+\s*/g;
const ROUNDING_PIXELS = 0.01;

let ruler: Brush | undefined;

export function fontOf(size: number, style: 'italic' | 'normal' = 'italic'): string {
  return `${style} 800 ${size}px "Exo 2 Variable", system-ui, sans-serif`;
}

/** Outlined text in any script, drawn as sprites. It is never drawn smaller than `minSize`, whatever its style asks. */
export class TextRenderer {
  private readonly runsBySize = new Map<number, Map<string, Run>>();

  /** Returns the width that it took. */
  write(layer: SpriteLayer, text: string, x: number, y: number, style: TextStyle, minSize: number): number {
    const { colour = WHITE, align = 'left', alpha = 1, maxWidth = Infinity } = style;
    const size = Math.max(style.size ?? DEFAULT_TEXT_SIZE, minSize);
    const scale = Math.max(minSize / size, Math.min(style.scale ?? 1, maxWidth / this.measure(text, size)));
    const runs = this.runsOf(this.shorten(text, size, maxWidth / scale), size);
    const naturalWidth = widthOf(runs);
    const packed = packColour(colour, alpha);
    let left = x - naturalWidth * scale * ALIGNMENTS[align];
    for (const run of runs) {
      layer.put(run.art, left + (run.advance * scale) / 2, y, 1, 0, scale, scale, packed, 0);
      left += run.advance * scale;
    }
    return naturalWidth * scale;
  }

  measure(text: string, size: number): number {
    return widthOf(this.runsOf(text, size));
  }

  /** Breaks text into lines of at most this width: at its spaces, or between Chinese characters. */
  wrap(text: string, size: number, width: number): string[] {
    const lines: string[] = [];
    for (const word of text.match(WORDS) ?? []) {
      const longer = lines.at(-1) + word;
      if (lines.length > 0 && this.measure(longer.trimEnd(), size) <= width) lines[lines.length - 1] = longer;
      else lines.push(word);
    }
    return lines.map((line) => line.trimEnd());
  }

  private shorten(text: string, size: number, width: number): string {
    if (this.measure(text, size) <= width + ROUNDING_PIXELS) return text;
    const letters = [...text];
    while (letters.length > 1 && this.measure(`${letters.join('')}…`, size) > width) letters.pop();
    return `${letters.join('').trimEnd()}…`;
  }

  private runsOf(text: string, size: number): Run[] {
    const runs = this.runsBySize.get(size) ?? new Map<string, Run>();
    this.runsBySize.set(size, runs);
    return (RIGHT_TO_LEFT.test(text) ? [text] : (text.match(RUNS) ?? [])).map((piece) => {
      if (!runs.has(piece)) runs.set(piece, this.createRun(piece, size));
      return runs.get(piece) as Run;
    });
  }

  private createRun(text: string, size: number): Run {
    ruler ??= document.createElement('canvas').getContext('2d') as Brush;
    ruler.font = fontOf(size);
    // Digits share one width, so a running clock does not jitter.
    const advance = ruler.measureText(/^\d$/.test(text) ? '0' : text).width;
    const paint = (brush: Brush): void => {
      brush.font = fontOf(size);
      brush.textAlign = 'center';
      brush.lineJoin = 'round';
      brush.lineWidth = 1.5 + size / 10;
      brush.strokeStyle = css(INK, 0.85);
      brush.strokeText(text, 0, size * 0.35);
      brush.fillStyle = css(WHITE);
      brush.fillText(text, 0, size * 0.35);
    };
    return { advance, art: art(advance + size * 0.7, size * 1.5, paint) };
  }
}

function widthOf(runs: readonly Run[]): number {
  return runs.reduce((sum, run) => sum + run.advance, 0);
}
