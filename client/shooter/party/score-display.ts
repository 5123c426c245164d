import type { Frame, Ship } from '../../../shared/net/frame.ts';
import type { Seat } from '../../../shared/protocol/match-state.ts';
import {
  MAX_MULTIPLIER,
  multiplierOf,
  POINTS_EVENT,
  STREAK_PER_MULTIPLIER,
  streakState,
} from '../../../shared/shooter/party/scoring.ts';
import { soundEffects } from '../../audio/sound-effects.ts';
import { DANGER, GOLD, playerColour, WHITE } from '../../render/colours.ts';
import type { DrawContext } from '../../render/draw-context.ts';
import { ownShipOf, soleShip } from '../../render/own-ships.ts';

const MULTIPLIER_COLOURS: readonly number[] = [WHITE, 0x7fdcff, 0x7dffb0, GOLD, 0xffa04d, 0xff9bf0];
const BAR_WIDTH = 64;
/** Popups float up, so they start clear of the HUD. */
const POPUP_TOP = 90;

/** Shows party scoring: points where they are won or lost, and your own score with its multiplier. */
export class ScoreDisplay {
  private readonly multipliers = new WeakMap<Seat, number>();

  constructor(private readonly ctx: DrawContext) {}

  /** `x` and `top` are the middle of the score's top edge. */
  draw(frame: Frame, x: number, top: number): void {
    this.showPoints(frame);
    for (const ship of frame.ownShips) this.followMultiplier(ship);
    const sole = soleShip(frame);
    if (sole) this.drawScore(sole.seat, x, top);
  }

  private showPoints(frame: Frame): void {
    const { events, ownShips, view } = frame;
    for (const { type, seat, value, x, y } of events) {
      if (type !== POINTS_EVENT) continue;
      const isOwn = ownShipOf(frame, seat) !== undefined;
      // In a crowd, the others' points would bury your own.
      if (ownShips.length > 0 && !isOwn && view.seats.length > 4) continue;
      const isSole = isOwn && ownShips.length === 1;
      const colour = !isSole ? playerColour(view.seats[seat]?.colour ?? 0) : value < 0 ? DANGER : GOLD;
      const size = this.ctx.legible(Math.round((isOwn ? 22 : 14) * this.ctx.hudScale));
      // A loss is shown below the plane, since its count is shown on it.
      const at = { x, y: Math.max(POPUP_TOP, value < 0 ? y + 3 * size : y) };
      this.ctx.fx.popup(at, value < 0 ? `−${-value}` : `+${value}`, colour, size);
    }
  }

  private followMultiplier(own: Ship): void {
    const { ctx } = this;
    const { seat } = own;
    const multiplier = multiplierOf(seat);
    if (multiplier > (this.multipliers.get(seat) ?? multiplier)) {
      const colour = MULTIPLIER_COLOURS[multiplier - 1];
      ctx.fx.ring(own, 60, colour);
      ctx.fx.popup({ x: own.x, y: own.y - 50 }, `×${multiplier}`, colour, Math.round(30 * ctx.hudScale));
      ctx.sound.play(soundEffects.powerUp, { pitch: 0.8 + multiplier / 10 });
    }
    this.multipliers.set(seat, multiplier);
  }

  private drawScore(seat: Seat, x: number, top: number): void {
    const { ctx } = this;
    const { hud, hudScale: scale } = ctx;
    const multiplier = multiplierOf(seat);
    const colour = MULTIPLIER_COLOURS[multiplier - 1] as number;
    const steps = streakState.of(seat).streak % STREAK_PER_MULTIPLIER;
    const share = multiplier === MAX_MULTIPLIER ? 1 : steps / STREAK_PER_MULTIPLIER;
    const y = top + 48 * scale;
    hud.stat(ctx.text('yourScore'), String(seat.score), x, top, 'centre', GOLD);
    ctx.write(`×${multiplier}`, x - (BAR_WIDTH / 2 - 8) * scale, y, {
      size: Math.round(16 * scale),
      colour,
      align: 'right',
    });
    hud.bar(x - (BAR_WIDTH / 2 - 13) * scale, y - 2 * scale, BAR_WIDTH * scale, 5 * scale, share, colour);
  }
}
