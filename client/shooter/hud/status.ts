import type { Frame } from '../../../shared/net/frame.ts';
import type { Seat } from '../../../shared/protocol/match-state.ts';
import { FIELD, SHIP_BOUNDS } from '../../../shared/shooter/field.ts';
import {
  HEAT_PER_MULTIPLIER,
  levelOf,
  MAX_LEVEL,
  MAX_MULTIPLIER,
  multiplierOf,
  POWER_PER_LEVEL,
  shipState,
} from '../../../shared/shooter/fight/state.ts';
import { teamScore } from '../../../shared/sim/result.ts';
import type { WorldView } from '../../../shared/sim/world-view.ts';
import { formatNumber } from '../../i18n/index.ts';
import type { Art } from '../../render/art.ts';
import { GOLD, INK, mix, WHITE } from '../../render/colours.ts';
import type { DrawContext } from '../../render/draw-context.ts';
import { CAPTION } from '../../render/hud.ts';
import { soleShip } from '../../render/own-ships.ts';
import { ASSIST_MARK } from '../../render/seat-label.ts';
import { Sprite } from '../../render/sprite-layer.ts';
import { FADE } from '../../render/sprites.ts';
import { PICKUP_ARTS, POWER_GREEN } from '../fight/pickups.ts';
import { sounds } from '../fight/sounds.ts';

export const MARGIN = 10;
const HUD_RIGHT = FIELD.width - MARGIN;
const SCORE_WIDTH = 172;
const MULTIPLIER_X = 218;
const POWER_LEFT = 264;
const STOCK_LEFT = 366;
const SWELL_TICKS = 14;
const BACKING = { tint: INK, alpha: 0.85 };
const SCORE_STYLE = { size: 24, maxWidth: SCORE_WIDTH };
const stock = new Sprite();

export interface LabelledScore {
  readonly label: string;
  readonly score: number;
}

export interface StatusText {
  /** Shown to those who watch or share a screen, in place of a ship's status. */
  titleOf(view: WorldView): string;
  /** The score to show in place of the team's. */
  scoreOf?(view: WorldView, own: Seat | undefined): LabelledScore | undefined;
}

/** The top row: the score, and your own multiplier, weapon, lives and bombs. */
export class Status {
  private multiplier: number | undefined;
  private swellTick = Number.NEGATIVE_INFINITY;

  constructor(
    private readonly ctx: DrawContext,
    private readonly text: StatusText,
  ) {}

  draw(frame: Frame): void {
    const { ctx } = this;
    const { view } = frame;
    const ship = soleShip(frame);
    ctx.hud.shade(84);
    // No ship flies this high, so the HUD may cover the bullets behind it.
    ctx.layers.hud.stretch(FADE, 0, 0, ctx.field.width, SHIP_BOUNDS.top + 14, BACKING);
    const { label, score } = this.text.scoreOf?.(view, ship?.seat) ?? this.teamScoreOf(view);
    const size = ctx.legible(11);
    ctx.write(label.toUpperCase(), MARGIN, 5 + size / 2, { size, colour: CAPTION, maxWidth: SCORE_WIDTH });
    ctx.write(formatNumber(score), MARGIN, Math.max(33, 17 + size), SCORE_STYLE);
    if (!ship) {
      ctx.write(this.text.titleOf(view), HUD_RIGHT, 30, {
        size: 16,
        align: 'right',
        maxWidth: HUD_RIGHT - SCORE_WIDTH - 2 * MARGIN,
      });
      return;
    }
    const { seat } = ship;
    this.drawMultiplier(seat);
    this.drawPower(seat);
    this.drawStock(PICKUP_ARTS.life, seat.hp, 13);
    this.drawStock(PICKUP_ARTS.bomb, shipState.of(seat).bombs, 33);
    if (seat.assist)
      ctx.write(`${ASSIST_MARK} ${ctx.text('assist.mark')}`, HUD_RIGHT, 50, {
        size: 13,
        colour: POWER_GREEN,
        align: 'right',
      });
  }

  private teamScoreOf({ seats }: WorldView): LabelledScore {
    return { label: this.ctx.text(seats.length > 1 ? 'teamScore' : 'scoreLabel'), score: teamScore(seats) };
  }

  private drawMultiplier(seat: Seat): void {
    const { ctx } = this;
    const multiplier = multiplierOf(seat);
    if (multiplier > (this.multiplier ?? multiplier)) {
      this.swellTick = ctx.now;
      ctx.sound.play(sounds.heat, { pitch: 2 ** (multiplier / 12) });
    }
    this.multiplier = multiplier;
    const colour = multiplier === 1 ? WHITE : mix(GOLD, 0xff8a4a, multiplier / MAX_MULTIPLIER);
    const scale = 1 + 0.4 * Math.max(0, 1 - (ctx.now - this.swellTick) / SWELL_TICKS);
    const heat = (shipState.of(seat).heat % HEAT_PER_MULTIPLIER) / (HEAT_PER_MULTIPLIER - 1);
    ctx.write(`×${multiplier}`, MULTIPLIER_X, 19, { size: 30, colour, scale, align: 'centre' });
    ctx.hud.bar(MULTIPLIER_X - 28, 37, 56, 4, heat, GOLD);
  }

  /** A cell for each level of the weapon. */
  private drawPower(seat: Seat): void {
    const { ctx } = this;
    const level = levelOf(seat);
    const text = level === MAX_LEVEL ? ctx.text('maxLevel') : ctx.text('level', { level });
    const hasCaption = ctx.legible(13) === 13;
    if (hasCaption) ctx.hud.caption(ctx.text('power'), POWER_LEFT, 5);
    ctx.write(text, POWER_LEFT, hasCaption ? 27 : 21, { size: 13, maxWidth: STOCK_LEFT - POWER_LEFT - 14 });
    const filledCells = shipState.of(seat).power / POWER_PER_LEVEL + 1;
    for (let cell = 0; cell < MAX_LEVEL; cell++) {
      ctx.hud.bar(POWER_LEFT + 17 * cell, 37, 14, 4, filledCells - cell, POWER_GREEN);
    }
  }

  private drawStock(icon: Art, count: number, y: number): void {
    const { hud } = this.ctx.layers;
    const scale = Math.min(0.85, 0.66 * this.ctx.hudScale);
    const step = Math.min(27 * scale, (HUD_RIGHT - STOCK_LEFT) / count);
    if (count === 0) hud.draw(icon, STOCK_LEFT + 4, y, { scale, tint: mix(WHITE, INK, 0.7) });
    stock.y = y;
    stock.scale = scale;
    for (let index = 0; index < count; index++) {
      stock.x = STOCK_LEFT + 4 + step * index;
      hud.drawSprite(icon, stock);
    }
  }
}
