import type { Frame } from '../../../shared/net/frame.ts';
import { type StagePhase, teamState } from '../../../shared/shooter/fight/state.ts';
import type { WorldView } from '../../../shared/sim/world-view.ts';
import { soundEffects } from '../../audio/sound-effects.ts';
import type { Tune } from '../../audio/tune.ts';
import type { DrawContext } from '../../render/draw-context.ts';
import type { GameRenderer } from '../../render/game-renderer.ts';
import { CoreMark } from '../../shooter/core-mark.ts';
import { Backdrop } from './backdrop.ts';
import { Bullets } from './bullets.ts';
import { Enemies } from './enemies.ts';
import { BossBar } from './hud/boss-bar.ts';
import { Notices } from './hud/notices.ts';
import { drawRoster } from './hud/roster.ts';
import { Status } from './hud/status.ts';
import { drawPickups } from './pickups.ts';
import { PlayerShips } from './player-ships.ts';
import { Reactions } from './reactions.ts';
import { drawRush } from './rush.ts';
import { STAGE_THEMES, stageOf } from './stages.ts';
import { Wreckage } from './wreckage.ts';

class CampaignRenderer implements GameRenderer {
  /** Drawn in this order. */
  private readonly parts: readonly GameRenderer[];
  private phase: StagePhase | undefined;

  constructor(private readonly ctx: DrawContext) {
    const wreckage = new Wreckage(ctx);
    this.parts = [
      new Backdrop(ctx),
      new Enemies(ctx, wreckage),
      new PlayerShips(ctx),
      new Bullets(ctx),
      new CoreMark(ctx),
      new Reactions(ctx, wreckage),
      wreckage,
      new Status(ctx),
      new BossBar(ctx),
      new Notices(ctx),
    ];
  }

  draw(frame: Frame): void {
    const { ctx } = this;
    const phase = teamState.of(frame.view.state).phase;
    ctx.sound.music(tuneOf(frame.view));
    if (phase === 'breakdown' && this.phase === 'boss') ctx.sound.play(soundEffects.win);
    this.phase = phase;

    drawPickups(ctx, frame);
    for (const part of this.parts) part.draw(frame);
    drawRush(ctx, frame);
    drawRoster(ctx, frame);
  }
}

/** No music plays during the warning, the breakdown or the offer to continue. */
function tuneOf({ state }: WorldView): Tune | undefined {
  const { tune, bossTune } = STAGE_THEMES[stageOf(state)];
  const phase = teamState.of(state).phase;
  if (state.outcome) return undefined;
  return phase === 'flight' ? tune : phase === 'boss' ? bossTune : undefined;
}

export function createRenderer(ctx: DrawContext): GameRenderer {
  return new CampaignRenderer(ctx);
}
