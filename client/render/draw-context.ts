import { clamp, type Point, type Size } from '../../shared/math/geometry.ts';
import { TICK_MS } from '../../shared/protocol/timing.ts';
import type { GameRules } from '../../shared/sim/game-rules.ts';
import { type Sound, silence, sound } from '../audio/sound.ts';
import { gameText, type Values } from '../i18n/index.ts';
import type { GameWithControls } from '../input/controls.ts';
import { hintFor } from '../input/hints.ts';
import { optional } from '../platform/optional.ts';
import { settings } from '../platform/settings.ts';
import type { Atlas } from './atlas.ts';
import { Effects } from './effects.ts';
import { Hud } from './hud.ts';
import type { Area, DrawList } from './quad-renderer.ts';
import { SpriteLayer } from './sprite-layer.ts';
import { TextRenderer, type TextStyle } from './text-renderer.ts';

/** Back to front. Only the HUD is above enemy bullets, so that nothing hides them. */
const LAYER_NAMES = ['background', 'pickups', 'enemies', 'shots', 'ships', 'effects', 'bullets', 'hud'] as const;
export type Layers = Readonly<Record<(typeof LAYER_NAMES)[number], SpriteLayer>>;

/** The part of a game's presentation that is needed to draw it. */
export interface DrawableGame extends GameWithControls {
  readonly rules: GameRules;
  /**
   * For a game whose picture is more than its field: the picture's size in a space of this many CSS pixels. Its renderer
   * gets a context of that size, and draws the field in panes.
   */
  pictureFor?(space: Size): Size;
}

export interface DrawContextOptions {
  /** No sound and no vibration. */
  readonly silent?: boolean;
  /** No text and no HUD. */
  readonly hideHud?: boolean;
  /** The page shows a card for each player, so the picture need not list them. */
  readonly hasCards?: boolean;
}

/** Effects advance by at most this much in a frame, so a stall does not skip them. */
const MAX_ELAPSED_TICKS = 8;
const REFERENCE_FIELD_AREA = 460 * 700;
const LEGIBLE_SCREEN_SCALE = 0.78;
const MAX_HUD_SCALE = 2;
const MIN_TEXT_CSS_PIXELS = 11;
/** A pane at less than this scale uses art that is baked small. */
const REDUCED_PANE_SCALE = 0.42;

/** Everything that a game's renderer uses to draw and play sound. Each match has its own. */
export class DrawContext {
  /** The size of what this context draws. With `pictureFor`, it changes with the screen. */
  readonly field: Size;
  readonly layers: Layers;
  readonly fx: Effects;
  readonly hud = new Hud(this);
  readonly sound: Sound;
  readonly hasHud: boolean;
  /** Whether the picture should list the players. It need not where the page has their cards. */
  readonly listsPlayers: boolean;
  readonly drawList: DrawList;
  /** Frame time in ticks, for animation that no rule depends on. Unlike a frame's tick, it never stops or jumps. */
  now = 0;
  elapsedTicks = 0;
  /** CSS pixels for each field pixel. `GameCanvas` keeps it up to date. */
  screenScale = 1;
  /** Where the field that pointers steer on is, if it is not the whole picture. */
  inputArea: Area | undefined;
  /** How much of a pane's left side lies outside the picture, in its own pixels. */
  croppedLeft = 0;
  private readonly panes: DrawContext[] = [];

  constructor(
    readonly game: DrawableGame,
    private readonly atlas: Atlas,
    private readonly options: DrawContextOptions,
    private readonly textRenderer = new TextRenderer(),
  ) {
    this.field = { ...game.rules.field };
    this.layers = Object.fromEntries(LAYER_NAMES.map((name) => [name, new SpriteLayer(atlas)])) as Layers;
    this.fx = new Effects(this);
    this.sound = options.silent ? silence : sound;
    this.hasHud = !options.hideHud;
    this.listsPlayers = this.hasHud && !options.hasCards;
    this.drawList = { field: this.field, layers: Object.values(this.layers), shake: this.fx.shakeOffset, panes: [] };
  }

  /** A context for one more copy of the rules' field, with layers and effects of its own. */
  createPane(): DrawContext {
    const pane = new DrawContext(this.game, this.atlas, this.options, this.textRenderer);
    this.panes.push(pane);
    return pane;
  }

  /** Shows a pane in an area of this frame's picture. Call it before drawing in the pane. */
  place(pane: DrawContext, area: Area): void {
    const scale = area.width / pane.field.width;
    pane.croppedLeft = Math.max(0, -area.x / scale);
    pane.screenScale = this.screenScale * scale;
    for (const layer of pane.drawList.layers) layer.isReduced = scale < REDUCED_PANE_SCALE;
    this.drawList.panes.push({ drawList: pane.drawList, area });
  }

  /** The context that shows the player's own field in this frame: the pane at `inputArea`, or else this one. */
  get ownField(): DrawContext {
    const placed = this.drawList.panes.find(({ area }) => area === this.inputArea);
    return this.panes.find(({ drawList }) => drawList === placed?.drawList) ?? this;
  }

  /** A text size, raised if it would be too small to read on this screen. */
  legible(size: number): number {
    return Math.max(size, Math.ceil(MIN_TEXT_CSS_PIXELS / Math.max(this.screenScale, REDUCED_PANE_SCALE)));
  }

  /** Breaks text at its spaces into lines of at most this width. */
  wrap(text: string, size: number, width: number): string[] {
    const lines: string[] = [];
    for (const word of text.split(' ')) {
      const longer = `${lines.at(-1)} ${word}`;
      if (lines.length > 0 && this.measure(longer, size) <= width) lines[lines.length - 1] = longer;
      else lines.push(word);
    }
    return lines;
  }

  /** Makes the HUD about the same size for every size of field, and legible where a phone shrinks a wide one. */
  get hudScale(): number {
    const { width, height } = this.field;
    const usual = clamp(Math.sqrt((width * height) / REFERENCE_FIELD_AREA), 0.8, 1.25);
    if (width < height) return usual;
    // Rounded to quarters, because text is baked again for each size.
    return clamp(Math.round((4 * LEGIBLE_SCREEN_SCALE) / this.screenScale) / 4, usual, MAX_HUD_SCALE);
  }

  get mayShake(): boolean {
    return this.hasHud && settings.shake.value && !settings.reducedMotion.value;
  }

  get mayFlash(): boolean {
    return settings.flashes.value;
  }

  /** One of the game's texts, in the player's language. */
  text(key: string, values?: Values): string {
    return gameText(this.game, key, values);
  }

  /** The key, button or gesture for one of the game's actions, on the device in use. */
  hint(actionId: string): string {
    return hintFor(this.game, actionId);
  }

  /** Draws one line of text, and returns its width. */
  write(text: string, x: number, y: number, style: TextStyle = {}, layer = this.layers.hud): number {
    return this.hasHud ? this.textRenderer.write(layer, text, x, y, style) : 0;
  }

  measure(text: string, size?: number): number {
    return this.textRenderer.measure(text, size);
  }

  /** The stereo `pan` for a sound that comes from this point. */
  panAt({ x }: Point): number {
    return 0.6 * clamp((2 * x) / this.field.width - 1, -1, 1);
  }

  vibrate(ms: number): void {
    // Chrome logs an error for a vibration before the first tap.
    if (this.options.silent || !settings.vibration.value || !navigator.userActivation?.hasBeenActive) return;
    optional(() => navigator.vibrate(ms));
  }

  /** `GameCanvas` calls this before the renderer draws. */
  begin(elapsedMs: number, particleDensity: number): void {
    this.elapsedTicks = clamp(elapsedMs / TICK_MS, 0, MAX_ELAPSED_TICKS);
    this.now += this.elapsedTicks;
    this.fx.particles.density = particleDensity;
    for (const layer of this.drawList.layers) layer.count = 0;
    this.drawList.panes.length = 0;
    for (const pane of this.panes) pane.begin(elapsedMs, particleDensity);
  }

  /** `GameCanvas` calls this after the renderer has drawn. */
  end(): void {
    for (const pane of this.panes) pane.end();
    this.fx.draw();
    if (!this.hasHud) this.layers.hud.count = 0;
  }
}
