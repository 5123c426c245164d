import { CampaignEvent, continueState } from '../../../shared/games/campaign/state.ts';
import type { Frame } from '../../../shared/net/frame.ts';
import { MIDDLE_X } from '../../../shared/shooter/field.ts';
import { teamState } from '../../../shared/shooter/fight/state.ts';
import { STAGE_IDS } from '../../../shared/shooter/ids.ts';
import { GOLD, INK, WHITE } from '../../render/colours.ts';
import type { DrawContext } from '../../render/draw-context.ts';
import { CAPTION } from '../../render/hud.ts';
import { SOLID } from '../../render/sprites.ts';
import { secondsUntil } from '../../shooter/hud/seconds-until.ts';
import { ValueTimer } from '../../shooter/hud/value-timer.ts';
import { STAGE_THEMES } from '../../shooter/stage-themes.ts';
import { drawBreakdown } from './breakdown.ts';

/** A stage's title, its breakdown, and the offer to continue. */
export class StageNotices {
  private readonly phaseTimer = new ValueTimer();

  constructor(private readonly ctx: DrawContext) {}

  draw(frame: Frame): void {
    const { ctx } = this;
    const { state } = frame.view;
    for (const { type, value } of frame.events) if (type === CampaignEvent.stage) this.showTitle(value);
    if (!ctx.hasHud || state.outcome) return;
    const { phase } = teamState.of(state);
    const age = this.phaseTimer.ticksOf(phase, ctx.now);
    if (phase === 'breakdown') drawBreakdown(ctx, frame, age);
    else if (phase === 'continue') this.drawOffer(frame);
  }

  private showTitle(number: number): void {
    const { ctx } = this;
    const stage = STAGE_IDS[number - 1];
    if (!stage) return;
    const subtitle = ctx.text('stage', { number });
    ctx.fx.banner(ctx.text(`stage.${stage}`), { subtitle, colour: STAGE_THEMES[stage].accent, ticks: 170, y: 264 });
  }

  private drawOffer({ view: { state }, tick, ownShips }: Frame): void {
    const { ctx } = this;
    const write = (text: string, y: number, size: number, colour = WHITE): void =>
      ctx.writeLines(text, MIDDLE_X, y, { size, colour, align: 'centre', maxWidth: 440 });
    ctx.layers.effects.stretch(SOLID, -20, -20, ctx.field.width + 40, ctx.field.height + 40, { tint: INK, alpha: 0.6 });
    write(ctx.text('continue'), 210, 40, GOLD);
    write(String(secondsUntil(continueState.of(state).offerEndTick, tick)), 285, 72);
    if (ownShips.length > 0) write(ctx.text('continue.how', { bomb: ctx.hint('bomb', ownShips) }), 352, 20);
    write(ctx.text('continue.left', { count: continueState.of(state).continues }), 394, 16, GOLD);
    write(ctx.text('continue.cost'), 432, 16, CAPTION);
  }
}
