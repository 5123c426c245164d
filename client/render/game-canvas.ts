import { signal } from '@preact/signals';
import { clamp, type Point } from '../../shared/math/geometry.ts';
import type { Frame } from '../../shared/net/frame.ts';
import { optional } from '../platform/optional.ts';
import { Atlas } from './atlas.ts';
import { CulpritMarks } from './culprit-marks.ts';
import type { DrawableGame, ShipCounts } from './draw-context.ts';
import { DrawContext, type DrawContextOptions } from './draw-context.ts';
import type { GameRenderer, RendererModule } from './game-renderer.ts';
import { MatchOverlay } from './match-overlay.ts';
import { QuadRenderer } from './quad-renderer.ts';
import { Quality } from './quality.ts';
import { fontOf } from './text-renderer.ts';
import { farZoom } from './text-size.ts';

class NoWebGlError extends Error {
  constructor(cause: unknown) {
    super('The game needs WebGL. Turn on hardware acceleration in the browser, or try another browser.', { cause });
  }
}

export interface ShowOptions extends DrawContextOptions {
  /** Fills the host and crops the field, for decoration. A match that is played is always shown whole. */
  readonly cover?: boolean;
  /** The screen is watched from across a room, so its text is larger. So is one that several players share. */
  readonly isFar?: boolean;
}

/** A larger canvas is slower to draw and looks no sharper. */
const MAX_CANVAS_PIXELS = 2_600_000;
const MAX_DECORATION_PIXELS = 700_000;
/** The canvas is never reduced below this. It would be no faster, and its text would blur. */
const CHEAP_CANVAS_PIXELS = 160_000;
const MAX_BAKE_SCALE = 3;
const FONT_WAIT_MS = 3000;
/** How long the browser has to give a lost context back, and the time between tries for a new one. */
const RESTORE_WAIT_MS = 500;

/** The page's one canvas. It shows one match at a time, letterboxed in whatever element it is mounted in. */
export class GameCanvas {
  /** How long the last frame took to compose, and then to hand to the GPU. */
  readonly timing = { scriptMs: 0, drawMs: 0 };
  /** True while there is no WebGL context, and so no picture. */
  readonly isLost = signal(false);
  private readonly atlas = new Atlas();
  private readonly quality = new Quality();
  private readonly resizes = optional(() => new ResizeObserver(() => this.refit()));
  private shown:
    | { ctx: DrawContext; gameRenderer: GameRenderer; marks: CulpritMarks; overlay: MatchOverlay }
    | undefined;
  private lastFrameMs: number | undefined;
  private options: ShowOptions = {};
  private shipCounts: ShipCounts = { all: 1, own: 1 };
  private replaceTimer: ReturnType<typeof setTimeout> | undefined;

  private constructor(private quadRenderer: QuadRenderer) {
    this.adoptCanvas();
  }

  /** Rejects with a `NoWebGlError` in a browser that cannot draw the game. */
  static async create(): Promise<GameCanvas> {
    let quadRenderer: QuadRenderer;
    try {
      quadRenderer = new QuadRenderer();
    } catch (cause) {
      throw new NoWebGlError(cause);
    }
    // Without the font, text is baked in the system's own.
    await Promise.race([
      Promise.allSettled([optional(() => document.fonts.load(fontOf(16)))]),
      new Promise((resolve) => setTimeout(resolve, FONT_WAIT_MS)),
    ]);
    return new GameCanvas(quadRenderer);
  }

  /** The element is replaced if its WebGL context is lost and not restored. */
  get canvas(): HTMLCanvasElement {
    return this.quadRenderer.canvas;
  }

  /** Moves the canvas into an element, which must be positioned and have a size of its own. */
  mount(host: HTMLElement): void {
    host.append(this.canvas);
    this.resizes?.disconnect();
    this.resizes?.observe(host);
    this.fit();
  }

  /** Creates a new renderer. Call it for each match, and when a replay seeks. */
  show(game: DrawableGame, renderer: RendererModule, options: ShowOptions = {}): void {
    const isSameGame = this.shown?.ctx.game === game;
    this.shown = undefined;
    this.lastFrameMs = undefined;
    if (!isSameGame) this.atlas.clear();
    this.quality.raise();
    const ctx = new DrawContext(game, this.atlas, options);
    this.options = options;
    // The renderer's constructor may bake art, so the scale is set first.
    this.fit(ctx);
    this.atlas.evict();
    this.shown = {
      ctx,
      gameRenderer: renderer.createRenderer(ctx),
      marks: new CulpritMarks(ctx),
      overlay: new MatchOverlay(ctx),
    };
  }

  /** Frees the renderer and its textures, and stops its music. */
  clear(): void {
    this.shown?.ctx.sound.music(undefined);
    this.shown = undefined;
    this.atlas.clear();
  }

  /** Effects run on `nowMs`, whatever the frame's tick does. */
  draw(frame: Frame, nowMs = performance.now()): void {
    // The match's layout can resize the host while the window stays as it is.
    if (this.quality.observe(nowMs - (this.lastFrameMs ?? nowMs)) || !this.resizes) this.fit();
    this.compose(frame, nowMs);
    this.paint();
  }

  /** The first half of `draw`: runs the game's renderer, which fills the layers. */
  compose(frame: Frame, nowMs: number): void {
    if (!this.shown) return;
    const startMs = performance.now();
    const { ctx, gameRenderer, marks, overlay } = this.shown;
    this.countShips(frame);
    this.atlas.evict();
    ctx.begin(nowMs - (this.lastFrameMs ?? nowMs), this.quality.level.particles);
    this.lastFrameMs = nowMs;
    gameRenderer.draw(frame);
    marks.draw(frame);
    overlay.draw(frame);
    ctx.end();
    this.timing.scriptMs = performance.now() - startMs;
  }

  /** The second half of `draw`: sends the layers to the GPU. */
  paint(): void {
    if (!this.shown) return;
    const startMs = performance.now();
    this.quadRenderer.paint(this.shown.ctx.drawList);
    this.timing.drawMs = performance.now() - startMs;
  }

  /** Where a pointer is on a seat's field, or else on the first own seat's. The point may lie outside it. */
  toField(clientX: number, clientY: number, seatIndex?: number): Point {
    const { left, top, width, height } = this.canvas.getBoundingClientRect();
    if (!this.shown || width === 0) return { x: 0, y: 0 };
    const { field: picture, game, seatPanes } = this.shown.ctx;
    const place = seatPanes.find(({ seat }) => seat?.index === seatIndex) ?? seatPanes[0];
    const inputArea = place?.area ?? { x: 0, y: 0, ...picture };
    const scale = game.rules.field.width / inputArea.width;
    return {
      x: (((clientX - left) * picture.width) / width - inputArea.x) * scale,
      y: (((clientY - top) * picture.height) / height - inputArea.y) * scale,
    };
  }

  /** The picture's size can depend on how many ships there are. */
  private countShips({ ships, ownShips }: Frame): void {
    const { all, own } = this.shipCounts;
    if (all === ships.length && own === ownShips.length) return;
    this.shipCounts = { all: ships.length, own: ownShips.length };
    this.fit();
  }

  private adoptCanvas(): void {
    const { canvas } = this;
    Object.assign(canvas.style, { position: 'absolute', left: '50%', top: '50%', transform: 'translate(-50%, -50%)' });
    canvas.addEventListener('webglcontextlost', () => canvas === this.canvas && this.awaitContext());
    canvas.addEventListener('webglcontextrestored', () => canvas === this.canvas && this.resume());
  }

  private awaitContext(): void {
    this.isLost.value = true;
    // Chrome shows a canvas with no context as a white box.
    this.canvas.style.visibility = 'hidden';
    clearTimeout(this.replaceTimer);
    this.replaceTimer = setTimeout(() => this.replaceQuadRenderer(), RESTORE_WAIT_MS);
  }

  private replaceQuadRenderer(): void {
    const fresh = optional(() => new QuadRenderer());
    if (!fresh) {
      this.awaitContext();
      return;
    }
    this.canvas.replaceWith(fresh.canvas);
    this.quadRenderer = fresh;
    this.adoptCanvas();
    this.resume();
  }

  private resume(): void {
    clearTimeout(this.replaceTimer);
    this.isLost.value = false;
    this.canvas.style.visibility = '';
    // What caused the loss may have cleared the atlas's canvases too, so everything is baked again.
    this.atlas.rescale(this.atlas.scale);
    this.refit();
  }

  /** Resizing clears a canvas, so it is painted again at once. */
  private refit(): void {
    this.fit();
    this.paint();
  }

  private fit(ctx = this.shown?.ctx): void {
    const host = this.canvas.parentElement;
    if (!ctx || !host?.clientWidth || !host.clientHeight) return;
    const { cover, isFar } = this.options;
    const zoom = isFar || this.shipCounts.own > 1 ? farZoom({ width: innerWidth, height: innerHeight }) : 1;
    const space = { width: host.clientWidth / zoom, height: host.clientHeight / zoom };
    const { width, height } = ctx.game.pictureFor?.(space, this.shipCounts) ?? ctx.field;
    const field = Object.assign(ctx.field, { width, height });
    const cssScale = (cover ? Math.max : Math.min)(host.clientWidth / field.width, host.clientHeight / field.height);
    ctx.screenScale = cssScale / zoom;
    this.canvas.style.width = `${field.width * cssScale}px`;
    this.canvas.style.height = `${field.height * cssScale}px`;

    const { maxPixelRatio, resolution } = this.quality.level;
    const scaleFor = (pixels: number): number => Math.sqrt(pixels / (field.width * field.height));
    const maxScale = scaleFor(cover ? MAX_DECORATION_PIXELS : MAX_CANVAS_PIXELS);
    const minScale = Math.min(cssScale * devicePixelRatio, scaleFor(CHEAP_CANVAS_PIXELS));
    const wanted = Math.min(cssScale * Math.min(devicePixelRatio, maxPixelRatio), maxScale) * resolution;
    const scale = Math.max(wanted, minScale);
    this.quadRenderer.resize(Math.ceil(field.width * scale), Math.ceil(field.height * scale));

    // Baking is slow, so it is redone only for art that would look blurred or jagged.
    const bakeScale = clamp(scale * 1.2, 1, MAX_BAKE_SCALE);
    const drift = bakeScale / this.atlas.scale;
    if (drift > 1.25 || drift < 0.55) this.atlas.rescale(bakeScale);
  }
}
