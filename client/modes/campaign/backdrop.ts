import { STAGE_IDS, type StageId } from '../../../shared/modes/campaign/outline.ts';
import { PATTERNS } from '../../../shared/modes/campaign/stages/index.ts';
import { teamState } from '../../../shared/modes/campaign/state.ts';
import type { Frame } from '../../net/frame.ts';
import type { Art } from '../../render/art.ts';
import { INK } from '../../render/colours.ts';
import type { Kit } from '../../render/kit.ts';
import { SOLID } from '../../render/sprites.ts';
import { settings } from '../../settings.ts';
import { BULLET_LOOKS } from './bullets.ts';
import { SETTINGS, stageOf } from './stages.ts';

const DISSOLVE_TICKS = 26;
/** How far the scenery darkens under an attack, whose bullets need the room. */
const ATTACK_DIMMING = 0.22;
/** Keeps the countdown's ticks above zero. */
const HEAD_START_TICKS = 1000;

/** Draws the stage's scenery, and bakes the art that is coming, one piece on each frame. */
export class Backdrop {
  private shown: { stage: StageId; draw(tick: number): void } | undefined;
  private readonly queued = new Set<StageId>();
  private readonly unbaked: Art[] = [...new Set(PATTERNS.flatMap(({ look }) => BULLET_LOOKS[look]?.art ?? []))];
  private darkness = 0;

  constructor(private readonly kit: Kit) {}

  draw({ scene: { state }, tick }: Frame): void {
    const { kit } = this;
    const stage = stageOf(state);
    this.bakeAhead(stage, teamState.of(state).phase === 'breakdown');

    // One stage gives way to the next through darkness.
    if (!this.shown || (this.shown.stage !== stage && this.darkness >= 1)) {
      this.shown = { stage, draw: SETTINGS[stage].scenery.create(kit) };
    }
    const wanted = this.shown.stage !== stage ? 1 : teamState.of(state).bossId ? ATTACK_DIMMING : 0;
    const step = kit.elapsedTicks / DISSOLVE_TICKS;
    this.darkness =
      wanted > this.darkness ? Math.min(wanted, this.darkness + step) : Math.max(wanted, this.darkness - step);

    this.shown.draw(HEAD_START_TICKS + (settings.reducedMotion.value ? tick / 5 : tick));
    if (this.darkness === 0) return;
    kit.layers.background.stretch(SOLID, 0, 0, kit.field.width, kit.field.height, { tint: INK, alpha: this.darkness });
  }

  private bakeAhead(stage: StageId, isOver: boolean): void {
    const due = STAGE_IDS[STAGE_IDS.indexOf(stage) + (isOver ? 1 : 0)];
    if (due && !this.queued.has(due)) {
      this.queued.add(due);
      const { scenery, cast } = SETTINGS[due];
      this.unbaked.unshift(
        ...scenery.arts,
        ...Object.values(cast).flatMap(({ pieces }) => pieces.map(({ art }) => art)),
      );
    }
    this.kit.layers.background.preload(...this.unbaked.splice(0, 1));
  }
}
