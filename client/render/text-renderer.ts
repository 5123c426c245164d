import { type Art, art, type Brush } from './art.ts';
import { css, INK, WHITE } from './colours.ts';
import { packColour, Quad, type SpriteLayer } from './sprite-layer.ts';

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

interface Line {
  readonly text: string;
  readonly runs: readonly Run[];
  readonly width: number;
  /** How it was last cut short, and to what width. */
  cut: { readonly width: number; readonly line: Line } | undefined;
}

/** What is known of the texts of one size. */
interface Font {
  readonly runs: Map<string, Run>;
  readonly lines: Map<string, Line>;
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
/** Scores and clocks keep making new lines. Past this many of one size, they are forgotten. */
const MAX_LINES = 256;
const quad = new Quad();

let ruler: Brush | undefined;

export function fontOf(size: number, style: 'italic' | 'normal' = 'italic'): string {
  return `${style} 800 ${size}px "Exo 2 Variable", system-ui, sans-serif`;
}

/** Outlined text in any script, drawn as sprites. It is never drawn smaller than `minSize`, whatever its style asks. */
export class TextRenderer {
  private readonly fonts = new Map<number, Font>();

  /** Returns the width that it took. */
  write(layer: SpriteLayer, text: string, x: number, y: number, style: TextStyle, minSize: number): number {
    const { colour = WHITE, align = 'left', alpha = 1, maxWidth = Infinity } = style;
    const size = Math.max(style.size ?? DEFAULT_TEXT_SIZE, minSize);
    const whole = this.lineOf(text, size);
    const scale = Math.max(minSize / size, Math.min(style.scale ?? 1, maxWidth / whole.width));
    const room = maxWidth / scale;
    const { runs, width } = whole.width <= room + ROUNDING_PIXELS ? whole : this.shorten(whole, size, room);
    quad.y = y;
    quad.scaleX = quad.scaleY = scale;
    quad.colour = packColour(colour, alpha);
    let left = x - width * scale * ALIGNMENTS[align];
    for (const run of runs) {
      quad.x = left + (run.advance * scale) / 2;
      layer.add(run.art, quad);
      left += run.advance * scale;
    }
    return width * scale;
  }

  measure(text: string, size: number): number {
    return this.lineOf(text, size).width;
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

  private shorten(whole: Line, size: number, width: number): Line {
    if (whole.cut?.width === width) return whole.cut.line;
    const letters = [...whole.text];
    while (letters.length > 1 && this.measure(`${letters.join('')}…`, size) > width) letters.pop();
    whole.cut = { width, line: this.lineOf(`${letters.join('').trimEnd()}…`, size) };
    return whole.cut.line;
  }

  private lineOf(text: string, size: number): Line {
    return this.fonts.get(size)?.lines.get(text) ?? this.layOut(text, size);
  }

  private layOut(text: string, size: number): Line {
    const font: Font = this.fonts.get(size) ?? { runs: new Map(), lines: new Map() };
    this.fonts.set(size, font);
    const runs = (RIGHT_TO_LEFT.test(text) ? [text] : (text.match(RUNS) ?? [])).map((piece) => {
      if (!font.runs.has(piece)) font.runs.set(piece, this.createRun(piece, size));
      return font.runs.get(piece) as Run;
    });
    const line = { text, runs, width: runs.reduce((sum, run) => sum + run.advance, 0), cut: undefined };
    if (font.lines.size === MAX_LINES) font.lines.clear();
    font.lines.set(text, line);
    return line;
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
