import { clamp, type Point, type Size } from '../../shared/math/geometry.ts';
import type { Ship } from '../../shared/net/frame.ts';
import type { Seat } from '../../shared/protocol/match-state.ts';
import { TICK_MS } from '../../shared/protocol/timing.ts';
import type { GameRules } from '../../shared/sim/game-rules.ts';
import { type Sound, silence, sound } from '../audio/sound.ts';
import { gameText, type Values } from '../i18n/index.ts';
import type { GameWithControls } from '../input/controls.ts';
import { hintFor } from '../input/hints.ts';
import { devicesOf } from '../input/player-devices.ts';
import { optional } from '../platform/optional.ts';
import { settings } from '../platform/settings.ts';
import type { Atlas } from './atlas.ts';
import { Effects } from './effects.ts';
import { Hud } from './hud.ts';
import type { Area, DrawList } from './quad-renderer.ts';
import { ShipTags } from './ship-tags.ts';
import { SpriteLayer } from './sprite-layer.ts';
import { DEFAULT_TEXT_SIZE, TextRenderer, type TextStyle } from './text-renderer.ts';
import { MIN_TEXT_PIXELS } from './text-size.ts';

/** Back to front. Only the HUD is above enemy bullets, so that nothing hides them. */
const LAYER_NAMES = ['background', 'pickups', 'enemies', 'shots', 'ships', 'effects', 'bullets', 'hud'] as const;
export type Layers = Readonly<Record<(typeof LAYER_NAMES)[number], SpriteLayer>>;

/** The part of a game's presentation that is needed to draw it. */
export interface DrawableGame extends GameWithControls {
  readonly rules: GameRules;
  /**
   * For a game whose picture is more than its field: the picture's size in a space where the smallest text is 11 units
   * high. Its renderer gets a context of that size, and draws the field in panes.
   */
  pictureFor?(space: Size, ships: ShipCounts): Picture;
}

export interface Picture extends Size {
  /** The width of the largest copy of the field in it. The page chooses the layout in which that is widest. */
  readonly fieldWidth: number;
}

export interface ShipCounts {
  readonly all: number;
  /** Those that are steered from this browser. */
  readonly own: number;
}

/** Where a pane is in this frame's picture. */
export interface PanePlace {
  readonly area: Area;
  /** The part of the area that shows, if the field is cropped. */
  readonly clip?: Area;
  /** The seat whose own view of the field this is. */
  readonly seat?: Seat;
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
const LINE_HEIGHT = 1.15;
/** A pane at less than this scale uses art that is baked small. */
const REDUCED_PANE_SCALE = 0.42;

/** Everything that a game's renderer uses to draw and play sound. Each match has its own. */
export class DrawContext {
  /** The size of what this context draws. With `pictureFor`, it changes with the screen. */
  readonly field: Size;
  readonly layers: Layers;
  readonly fx: Effects;
  readonly hud = new Hud(this);
  readonly tags = new ShipTags(this);
  readonly sound: Sound;
  readonly hasHud: boolean;
  /** Whether the picture should list the players. It need not where the page has their cards. */
  readonly listsPlayers: boolean;
  readonly drawList: DrawList;
  /** Frame time in ticks, for animation that no rule depends on. Unlike a frame's tick, it never stops or jumps. */
  now = 0;
  elapsedTicks = 0;
  /** CSS pixels for each field pixel, or fewer on a screen that is far away. `GameCanvas` keeps it up to date. */
  screenScale = 1;
  /** The panes of this frame that belong to a seat. */
  readonly seatPanes: (PanePlace & { readonly pane: DrawContext })[] = [];
  /** How much of a pane's left side is cropped, in its own pixels. */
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
  place(pane: DrawContext, place: PanePlace): void {
    const { area, clip = area, seat } = place;
    const scale = area.width / pane.field.width;
    pane.croppedLeft = (clip.x - area.x) / scale;
    pane.screenScale = this.screenScale * scale;
    for (const layer of pane.drawList.layers) layer.isReduced = scale < REDUCED_PANE_SCALE;
    this.drawList.panes.push({ drawList: pane.drawList, area, clip });
    if (seat) this.seatPanes.push({ ...place, pane });
  }

  /** The context that shows a seat's field in this frame: its pane, or else this one. */
  fieldOf(seat: Seat): DrawContext {
    return this.seatPanes.find((place) => place.seat === seat)?.pane ?? this;
  }

  /** The size at which text of this size is drawn: larger, if it would be too small to read on this screen. */
  legible(size: number): number {
    return Math.max(size, Math.ceil(MIN_TEXT_PIXELS / this.screenScale - 1e-6));
  }

  /** Breaks text into lines of at most this width. */
  wrap(text: string, size: number, width: number): string[] {
    return this.textRenderer.wrap(text, this.legible(size), width);
  }

  /** Makes the HUD about the same size for every size of field, and legible where a small screen shrinks it. */
  get hudScale(): number {
    const { width, height } = this.field;
    const usual = clamp(Math.sqrt((width * height) / REFERENCE_FIELD_AREA), 0.8, 1.25);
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

  /** The key, button or gesture for one of the game's actions, on the devices that steer these ships. */
  hint(actionId: string, ships: readonly Pick<Ship, 'seat'>[]): string {
    const names = ships.map(({ seat }) => hintFor(this.game, actionId, devicesOf(seat.index)));
    return [...new Set(names)].join(' / ');
  }

  /** Draws one line of text, and returns its width. */
  write(text: string, x: number, y: number, style: TextStyle = {}, layer = this.layers.hud): number {
    return this.hasHud ? this.textRenderer.write(layer, text, x, y, style, this.legible(0)) : 0;
  }

  /** Draws text in as many lines as its `maxWidth` needs, with their middle at `y`. */
  writeLines(
    text: string,
    x: number,
    y: number,
    style: TextStyle & { maxWidth: number },
    layer = this.layers.hud,
  ): void {
    const size = this.legible(style.size ?? DEFAULT_TEXT_SIZE);
    const lines = this.wrap(text, size, style.maxWidth);
    for (const [row, line] of lines.entries()) {
      this.write(line, x, y + LINE_HEIGHT * size * (row - (lines.length - 1) / 2), style, layer);
    }
  }

  /** The height that `writeLines` takes. */
  measureLines(text: string, size: number, width: number): number {
    return LINE_HEIGHT * this.legible(size) * this.wrap(text, size, width).length;
  }

  measure(text: string, size = DEFAULT_TEXT_SIZE): number {
    return this.textRenderer.measure(text, this.legible(size));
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
    this.drawList.layers.forEach(empty);
    this.drawList.panes.length = this.seatPanes.length = 0;
    for (const pane of this.panes) pane.begin(elapsedMs, particleDensity);
  }

  /** `GameCanvas` calls this after the renderer has drawn. */
  end(): void {
    for (const pane of this.panes) pane.end();
    this.fx.draw();
    this.tags.draw();
    if (!this.hasHud) this.layers.hud.count = 0;
  }
}

function empty(layer: SpriteLayer): void {
  layer.count = 0;
}
