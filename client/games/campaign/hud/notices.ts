import { continueState } from '../../../../shared/games/campaign/state.ts';
import type { Frame } from '../../../../shared/net/frame.ts';
import { MIDDLE_X } from '../../../../shared/shooter/field.ts';
import { teamState } from '../../../../shared/shooter/fight/state.ts';
import type { HintId } from '../../../../shared/shooter/ids.ts';
import { STAGES } from '../../../../shared/shooter/stages/index.ts';
import { device } from '../../../input/device.ts';
import { hintsFor } from '../../../input/hints.ts';
import { type Art, art } from '../../../render/art.ts';
import { DANGER, GOLD, INK, WHITE } from '../../../render/colours.ts';
import type { DrawContext } from '../../../render/draw-context.ts';
import { CAPTION } from '../../../render/hud.ts';
import { fill } from '../../../render/paint.ts';
import { BAND, SOLID } from '../../../render/sprites.ts';
import { drawBreakdown } from './breakdown.ts';
import { secondsUntil } from './seconds-until.ts';

const FADE_TICKS = 16;
const HINT_Y = 332;
const STRIPE_PIXELS = 28;
const STRIPE: Art = art(STRIPE_PIXELS, 10, (brush) => fill(brush, 'M-4-5H12L4 5H-12Z', DANGER));

/** Measures how long a value has stayed the same, in frame time. */
class ValueTimer {
  private value: string | undefined;
  private sinceTick = 0;

  ticksOf(value: string | undefined, now: number): number {
    if (value !== this.value) this.sinceTick = now;
    this.value = value;
    return now - this.sinceTick;
  }
}

/** Messages across the field. They are drawn under the bullets, and depend only on the team's state. */
export class Notices {
  private readonly phaseTimer = new ValueTimer();
  private readonly hintTimer = new ValueTimer();

  constructor(private readonly ctx: DrawContext) {}

  draw(frame: Frame): void {
    const { ctx } = this;
    const { state } = frame.view;
    if (!ctx.hasHud || state.outcome) return;
    const phase = teamState.of(state).phase;
    const age = this.phaseTimer.ticksOf(phase, ctx.now);
    if (phase === 'warning') this.drawWarning(frame, Math.min(1, age / FADE_TICKS));
    else if (phase === 'breakdown') drawBreakdown(ctx, frame, age);
    else if (phase === 'continue') this.drawOffer(frame);

    const hintAge = this.hintTimer.ticksOf(teamState.of(state).hint, ctx.now);
    const hint = teamState.of(state).hint;
    const isInPlay = phase === 'flight' || phase === 'boss';
    if (hint && frame.own && isInPlay) this.drawHint(hint, Math.min(1, hintAge / FADE_TICKS));
  }

  private drawWarning({ view }: Frame, alpha: number): void {
    const { ctx } = this;
    const layer = ctx.layers.effects;
    const y = 250;
    const boss = STAGES[teamState.of(view.state).stage - 1]?.boss.kind.id;
    layer.stretch(SOLID, -20, y - 58, ctx.field.width + 40, 116, { tint: 0x2a0412, alpha: 0.7 * alpha });
    for (const side of [-1, 1]) {
      const slide = ctx.mayShake ? (side * ctx.now) % STRIPE_PIXELS : 0;
      for (let x = slide - STRIPE_PIXELS; x < ctx.field.width + 2 * STRIPE_PIXELS; x += STRIPE_PIXELS) {
        layer.draw(STRIPE, x, y + 52 * side, { alpha });
      }
    }
    const throb = 0.92 + 0.08 * Math.cos(ctx.now / 6);
    ctx.write(
      ctx.text('warning'),
      MIDDLE_X,
      y - 14,
      { size: 46, colour: DANGER, align: 'centre', alpha: alpha * throb },
      layer,
    );
    ctx.write(
      ctx.text('approaching', { boss: ctx.text(`boss.${boss}`) }),
      MIDDLE_X,
      y + 26,
      { size: 18, align: 'centre', alpha },
      layer,
    );
  }

  private drawOffer({ view: { state }, tick, own }: Frame): void {
    const { ctx } = this;
    const write = (text: string, y: number, size: number, colour = WHITE): void =>
      void ctx.write(text, MIDDLE_X, y, { size, colour, align: 'centre', maxWidth: 440 });
    ctx.layers.effects.stretch(SOLID, -20, -20, ctx.field.width + 40, ctx.field.height + 40, { tint: INK, alpha: 0.6 });
    write(ctx.text('continue'), 210, 40, GOLD);
    write(String(secondsUntil(continueState.of(state).offerEndTick, tick)), 285, 72);
    if (own) write(ctx.text('continue.how', { bomb: ctx.hint('bomb') }), 352, 20);
    write(ctx.text('continue.left', { count: continueState.of(state).continues }), 384, 16, GOLD);
    write(ctx.text('continue.cost'), 408, 16, CAPTION);
  }

  private drawHint(hint: HintId, alpha: number): void {
    const { ctx } = this;
    const layer = ctx.layers.pickups;
    const on = device.value;
    const text = ctx.text([`hint.${hint}.${on}`].find((key) => key in ctx.game.text) ?? `hint.${hint}`, {
      keys: hintsFor(ctx.game, on)[0]?.inputs[0] ?? '',
      focus: ctx.hint('focus'),
      bomb: ctx.hint('bomb'),
    });
    layer.stretch(BAND, -80, HINT_Y - 16, ctx.field.width + 160, 32, { tint: INK, alpha: 0.7 * alpha });
    ctx.write(text, MIDDLE_X, HINT_Y, { size: 17, align: 'centre', alpha, maxWidth: 456 }, layer);
  }
}
