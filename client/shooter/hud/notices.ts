import type { Frame } from '../../../shared/net/frame.ts';
import type { MatchState } from '../../../shared/protocol/match-state.ts';
import { MIDDLE_X } from '../../../shared/shooter/field.ts';
import { teamState } from '../../../shared/shooter/fight/state.ts';
import type { HintId } from '../../../shared/shooter/ids.ts';
import { STAGES } from '../../../shared/shooter/stages/index.ts';
import { device } from '../../input/device.ts';
import { hintsFor } from '../../input/hints.ts';
import { devicesOf } from '../../input/player-devices.ts';
import { type Art, art } from '../../render/art.ts';
import { DANGER, INK } from '../../render/colours.ts';
import type { DrawContext } from '../../render/draw-context.ts';
import { fill } from '../../render/paint.ts';
import { BAND, SOLID } from '../../render/sprites.ts';
import { ValueTimer } from './value-timer.ts';

const FADE_TICKS = 16;
const HINT_Y = 332;
const HINT_WIDTH = 456;
const STRIPE_PIXELS = 28;
const STRIPE: Art = art(STRIPE_PIXELS, 10, (brush) => fill(brush, 'M-4-5H12L4 5H-12Z', DANGER));

function stageBossOf(state: MatchState): string | undefined {
  return STAGES[teamState.of(state).stage - 1]?.boss.kind.id;
}

/** The boss warning and the hints. They are drawn under the bullets, and depend only on the team's state. */
export class Notices {
  private readonly phaseTimer = new ValueTimer();
  private readonly hintTimer = new ValueTimer();

  /** `bossOf` gives the id of the kind that a warning announces. */
  constructor(
    private readonly ctx: DrawContext,
    private readonly bossOf: (state: MatchState) => string | undefined = stageBossOf,
  ) {}

  draw(frame: Frame): void {
    const { ctx } = this;
    const { state } = frame.view;
    if (!ctx.hasHud || state.outcome) return;
    const phase = teamState.of(state).phase;
    const age = this.phaseTimer.ticksOf(phase, ctx.now);
    if (phase === 'warning') this.drawWarning(frame, Math.min(1, age / FADE_TICKS));

    const hintAge = this.hintTimer.ticksOf(teamState.of(state).hint, ctx.now);
    const hint = teamState.of(state).hint;
    const isInPlay = phase === 'flight' || phase === 'boss';
    if (hint && frame.ownShips.length > 0 && isInPlay) this.drawHint(hint, frame, Math.min(1, hintAge / FADE_TICKS));
  }

  private drawWarning({ view }: Frame, alpha: number): void {
    const { ctx } = this;
    const layer = ctx.layers.effects;
    const y = 250;
    const boss = this.bossOf(view.state);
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

  private drawHint(hint: HintId, { ownShips }: Frame, alpha: number): void {
    const { ctx } = this;
    const layer = ctx.layers.pickups;
    // Players who share a screen have different devices, so they get the words that name each one's keys.
    const on = ownShips.length > 1 ? 'keyboard' : device.value;
    const steering = ownShips.map(({ seat }) => hintsFor(ctx.game, devicesOf(seat.index))[0]?.inputs[0]);
    const text = ctx.text([`hint.${hint}.${on}`].find((key) => key in ctx.game.text) ?? `hint.${hint}`, {
      keys: [...new Set(steering)].join(' / '),
      focus: ctx.hint('focus', ownShips),
      bomb: ctx.hint('bomb', ownShips),
    });
    const height = ctx.measureLines(text, 17, HINT_WIDTH) + 12;
    layer.stretch(BAND, -80, HINT_Y - height / 2, ctx.field.width + 160, height, { tint: INK, alpha: 0.7 * alpha });
    ctx.writeLines(text, MIDDLE_X, HINT_Y, { size: 17, align: 'centre', alpha, maxWidth: HINT_WIDTH }, layer);
  }
}
