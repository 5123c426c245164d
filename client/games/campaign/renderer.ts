import { isRush } from '../../../shared/games/campaign/rush/state.ts';
import type { Frame } from '../../../shared/net/frame.ts';
import type { MatchState } from '../../../shared/protocol/match-state.ts';
import { type StagePhase, teamState } from '../../../shared/shooter/fight/state.ts';
import { STAGE_IDS, type StageId } from '../../../shared/shooter/ids.ts';
import { soundEffects } from '../../audio/sound-effects.ts';
import type { DrawContext } from '../../render/draw-context.ts';
import type { GameRenderer } from '../../render/game-renderer.ts';
import { CoreMark } from '../../shooter/core-mark.ts';
import { Backdrop } from '../../shooter/fight/backdrop.ts';
import { Bullets } from '../../shooter/fight/bullets.ts';
import { Enemies } from '../../shooter/fight/enemies.ts';
import { drawPickups } from '../../shooter/fight/pickups.ts';
import { PlayerShips } from '../../shooter/fight/player-ships.ts';
import { Reactions } from '../../shooter/fight/reactions.ts';
import { Wreckage } from '../../shooter/fight/wreckage.ts';
import { BossBar } from '../../shooter/hud/boss-bar.ts';
import { Notices } from '../../shooter/hud/notices.ts';
import { drawRoster } from '../../shooter/hud/roster.ts';
import { Status } from '../../shooter/hud/status.ts';
import { stageOf, tuneOf } from '../../shooter/stage-themes.ts';
import { TeamTasks } from '../../shooter/team-attacks/team-tasks.ts';
import { bossCount, drawRush, rushScore } from './rush.ts';
import { StageNotices } from './stage-notices.ts';
import { wearOf } from './wear.ts';

class CampaignRenderer implements GameRenderer {
  /** Drawn in this order. */
  private readonly parts: readonly GameRenderer[];
  private phase: StagePhase | undefined;

  constructor(private readonly ctx: DrawContext) {
    const wreckage = new Wreckage(ctx);
    this.parts = [
      new Backdrop(ctx, dueStageOf),
      new Enemies(ctx, wreckage, { wearOf }),
      new TeamTasks(ctx),
      new PlayerShips(ctx),
      new Bullets(ctx),
      new CoreMark(ctx),
      new Reactions(ctx, wreckage, { showsPoints: ({ options }) => !isRush(options) }),
      wreckage,
      new Status(ctx, {
        titleOf: (view) =>
          isRush(view.options) ? bossCount(ctx, view) : ctx.text(`option.practice.${stageOf(view.state)}`),
        scoreOf: (view, own) => (isRush(view.options) ? rushScore(ctx, view, own) : undefined),
      }),
      new BossBar(ctx),
      new Notices(ctx),
      new StageNotices(ctx),
    ];
  }

  draw(frame: Frame): void {
    const { ctx } = this;
    const phase = teamState.of(frame.view.state).phase;
    ctx.sound.music(tuneOf(frame.view.state));
    if (phase === 'breakdown' && this.phase === 'boss') ctx.sound.play(soundEffects.win);
    this.phase = phase;

    drawPickups(ctx, frame);
    this.parts.forEach((part) => void part.draw(frame));
    drawRush(ctx, frame);
    drawRoster(ctx, frame);
  }
}

/** During the breakdown it is the next stage. */
function dueStageOf(state: MatchState): StageId | undefined {
  const { stage, phase } = teamState.of(state);
  return phase === 'breakdown' ? STAGE_IDS[stage] : stageOf(state);
}

export function createRenderer(ctx: DrawContext): GameRenderer {
  return new CampaignRenderer(ctx);
}
