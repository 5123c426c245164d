import type { Frame } from '../../../shared/net/frame.ts';
import type { MatchState } from '../../../shared/protocol/match-state.ts';
import { teamState } from '../../../shared/shooter/fight/state.ts';
import type { StageId } from '../../../shared/shooter/ids.ts';
import { PATTERNS } from '../../../shared/shooter/stages/index.ts';
import { settings } from '../../platform/settings.ts';
import type { Art } from '../../render/art.ts';
import { INK } from '../../render/colours.ts';
import type { DrawContext } from '../../render/draw-context.ts';
import { SOLID } from '../../render/sprites.ts';
import { BULLET_LOOKS } from '../bullet-looks.ts';
import { STAGE_THEMES, stageOf } from '../stage-themes.ts';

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

  /** `dueStageOf` names the stage whose art is needed next, if that is known. */
  constructor(
    private readonly ctx: DrawContext,
    private readonly dueStageOf: (state: MatchState) => StageId | undefined = stageOf,
  ) {}

  draw({ view: { state }, tick }: Frame): void {
    const { ctx } = this;
    const stage = stageOf(state);
    this.bakeAhead(this.dueStageOf(state));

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

  private bakeAhead(due: StageId | undefined): void {
    if (due && !this.queued.has(due)) {
      this.queued.add(due);
      const { scenery, enemyRigs } = STAGE_THEMES[due];
      this.unbaked.unshift(
        ...scenery.arts,
        ...Object.values(enemyRigs).flatMap(({ pieces }) => pieces.map(({ art }) => art)),
      );
    }
    const next = this.unbaked.shift();
    if (next) this.ctx.layers.background.preload(next);
  }
}
