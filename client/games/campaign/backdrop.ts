import type { Frame } from '../../../shared/net/frame.ts';
import { teamState } from '../../../shared/shooter/fight/state.ts';
import { STAGE_IDS, type StageId } from '../../../shared/shooter/ids.ts';
import { PATTERNS } from '../../../shared/shooter/stages/index.ts';
import { settings } from '../../platform/settings.ts';
import type { Art } from '../../render/art.ts';
import { INK } from '../../render/colours.ts';
import type { DrawContext } from '../../render/draw-context.ts';
import { SOLID } from '../../render/sprites.ts';
import { BULLET_LOOKS } from '../../shooter/bullet-looks.ts';
import { STAGE_THEMES, stageOf } from './stages.ts';

const DISSOLVE_TICKS = 26;
/** How much the scenery darkens during an attack, so that bullets stand out. */
const ATTACK_DIMMING = 0.22;
/** Keeps the countdown's ticks above zero. */
const TICK_OFFSET = 1000;

/** Draws the stage's scenery, and bakes the art that is coming, one piece on each frame. */
export class Backdrop {
  private shown: { stage: StageId; draw(tick: number): void } | undefined;
  private readonly queued = new Set<StageId>();
  private readonly unbaked: Art[] = [...new Set(PATTERNS.flatMap(({ look }) => BULLET_LOOKS[look]?.art ?? []))];
  private darkness = 0;

  constructor(private readonly ctx: DrawContext) {}

  draw({ view: { state }, tick }: Frame): void {
    const { ctx } = this;
    const stage = stageOf(state);
    this.bakeAhead(stage, teamState.of(state).phase === 'breakdown');

    // Stages change by fading through black.
    if (!this.shown || (this.shown.stage !== stage && this.darkness >= 1)) {
      this.shown = { stage, draw: STAGE_THEMES[stage].scenery.create(ctx) };
    }
    const wanted = this.shown.stage !== stage ? 1 : teamState.of(state).bossId ? ATTACK_DIMMING : 0;
    const step = ctx.elapsedTicks / DISSOLVE_TICKS;
    this.darkness =
      wanted > this.darkness ? Math.min(wanted, this.darkness + step) : Math.max(wanted, this.darkness - step);

    this.shown.draw(TICK_OFFSET + (settings.reducedMotion.value ? tick / 5 : tick));
    if (this.darkness === 0) return;
    ctx.layers.background.stretch(SOLID, 0, 0, ctx.field.width, ctx.field.height, { tint: INK, alpha: this.darkness });
  }

  private bakeAhead(stage: StageId, isOver: boolean): void {
    const due = STAGE_IDS[STAGE_IDS.indexOf(stage) + (isOver ? 1 : 0)];
    if (due && !this.queued.has(due)) {
      this.queued.add(due);
      const { scenery, enemyRigs } = STAGE_THEMES[due];
      this.unbaked.unshift(
        ...scenery.arts,
        ...Object.values(enemyRigs).flatMap(({ pieces }) => pieces.map(({ art }) => art)),
      );
    }
    this.ctx.layers.background.preload(...this.unbaked.splice(0, 1));
  }
}
