import { clamp } from '../../../shared/math/geometry.ts';
import type { Frame } from '../../../shared/net/frame.ts';
import { FIELD, MIDDLE_X } from '../../../shared/shooter/field.ts';
import type { TeamAttackId } from '../../../shared/shooter/ids.ts';
import { zones } from '../../../shared/shooter/kinds.ts';
import { markedSeat, TaskEvent, taskState, zonesOf } from '../../../shared/shooter/team-attacks/state.ts';
import type { Actor } from '../../../shared/sim/actor.ts';
import type { GameEvent } from '../../../shared/sim/events.ts';
import { isOnField, type WorldView } from '../../../shared/sim/world-view.ts';
import { isolated } from '../../i18n/index.ts';
import { DANGER, INK, WHITE } from '../../render/colours.ts';
import type { DrawContext } from '../../render/draw-context.ts';
import { BAND, SOLID, SPARK } from '../../render/sprites.ts';
import { SHIELD_BLUE } from '../fight/enemies.ts';
import { sounds } from '../fight/sounds.ts';
import { ValueTimer } from '../hud/value-timer.ts';
import { GO_GREEN } from './marks.ts';
import { TaskMarks } from './task-marks.ts';

const FADE_TICKS = 12;
/** Between the boss and the highest zone. */
const LINE_Y = 236;
const LINE_SIZE = 20;
const LINE_WIDTH = 456;
const CLOCK_WIDTH = 240;
const HURRY_SHARE = 0.3;
const VERDICT_TICKS = 110;

/** The task of a team attack: its marks on the field, its instruction and clock, and how it ended. */
export class TeamTasks {
  private readonly timer = new ValueTimer();
  private last: { task: TeamAttackId | undefined; count: number; buoys: Actor[] } = {
    task: undefined,
    count: 0,
    buoys: [],
  };
  private verdict: { isDone: boolean; untilTick: number } | undefined;

  constructor(private readonly ctx: DrawContext) {}

  draw(frame: Frame): void {
    const { ctx, verdict } = this;
    const { task } = taskState.of(frame.view.state);
    const alpha = Math.min(1, (this.timer.ticksOf(task, ctx.now) + 4) / FADE_TICKS);
    for (const event of frame.events) this.reactTo(event);
    this.reactToProgress(frame.view);
    if (frame.view.state.outcome) return;
    if (task) {
      new TaskMarks(ctx, frame, alpha).draw(task);
      this.drawClock(frame, this.drawLine(instructionOf(ctx, frame.view, task), WHITE, alpha), alpha);
    } else if (verdict && ctx.now < verdict.untilTick) {
      const fade = Math.min(1, (verdict.untilTick - ctx.now) / FADE_TICKS);
      this.drawLine(ctx.text(verdict.isDone ? 'task.done' : 'task.failed'), verdict.isDone ? GO_GREEN : DANGER, fade);
    }
  }

  /** It is drawn under the bullets. Returns its lower edge. */
  private drawLine(text: string, colour: number, alpha: number): number {
    const { ctx } = this;
    const layer = ctx.layers.effects;
    const height = ctx.measureLines(text, LINE_SIZE, LINE_WIDTH) + 10;
    const top = LINE_Y - height / 2;
    if (ctx.hasHud) layer.stretch(BAND, -120, top, FIELD.width + 240, height, { tint: INK, alpha: 0.75 * alpha });
    ctx.writeLines(
      text,
      MIDDLE_X,
      LINE_Y,
      { size: LINE_SIZE, colour, alpha, align: 'centre', maxWidth: LINE_WIDTH },
      layer,
    );
    return top + height;
  }

  private drawClock({ view, tick }: Frame, top: number, alpha: number): void {
    const { ctx } = this;
    if (!ctx.hasHud) return;
    const layer = ctx.layers.effects;
    const { taskStartTick, taskEndTick, taskCount, taskGoal } = taskState.of(view.state);
    const share = clamp((taskEndTick - tick) / (taskEndTick - taskStartTick), 0, 1);
    const width = CLOCK_WIDTH * share;
    layer.stretch(SOLID, MIDDLE_X - width / 2, top, width, 4, { tint: share < HURRY_SHARE ? DANGER : GO_GREEN, alpha });
    if (taskGoal < 2) return;
    const size = ctx.legible(18);
    const colour = taskCount === taskGoal ? GO_GREEN : WHITE;
    ctx.write(
      `${taskCount} / ${taskGoal}`,
      MIDDLE_X,
      top + 7 + size / 2,
      { size, colour, alpha, align: 'centre' },
      layer,
    );
  }

  private reactTo(event: GameEvent): void {
    const { ctx } = this;
    const isDone = event.type === TaskEvent.done;
    if (!isDone && event.type !== TaskEvent.failed) return;
    this.verdict = { isDone, untilTick: ctx.now + VERDICT_TICKS };
    ctx.sound.play(isDone ? sounds.taskDone : sounds.taskFailed);
    ctx.fx.ring(event, isDone ? 420 : 140, isDone ? GO_GREEN : DANGER, 44);
    if (isDone) ctx.fx.burst(SPARK, event, 30, 9, { lifeTicks: 40, scale: 1.4, endScale: 0.3, tint: SHIELD_BLUE });
    ctx.fx.shake(isDone ? 5 : 3);
  }

  private reactToProgress(view: WorldView): void {
    const { ctx, last } = this;
    const { task, taskCount: count, taskGoal } = taskState.of(view.state);
    const buoys = task === 'trawl' ? zonesOf(view, zones.buoy) : [];
    if (task && !last.task) ctx.sound.play(sounds.task);
    else if (task && count > last.count) {
      ctx.sound.play(sounds.heat, { pitch: 2 ** (count / taskGoal - 0.5) });
      for (const buoy of last.buoys) if (!buoys.includes(buoy)) ctx.fx.ring(buoy.state, 30, GO_GREEN);
    }
    this.last = { task, count, buoys };
  }
}

function instructionOf(ctx: DrawContext, view: WorldView, task: TeamAttackId): string {
  const flying = view.seats.filter(isOnField).length;
  const isShortHanded = flying < Math.max(2, zonesOf(view, zones.lock).length);
  const isLastLeg = zonesOf(view, zones.goal).length > 0;
  const variant = isShortHanded ? '.alone' : isLastLeg ? '.last' : '';
  return ctx.text(`task.${task}${variant}`, { name: isolated(markedSeat(view)?.name ?? '') });
}
