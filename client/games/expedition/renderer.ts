import { runState } from '../../../shared/games/expedition/state.ts';
import type { MatchState } from '../../../shared/protocol/match-state.ts';
import type { StageId } from '../../../shared/shooter/ids.ts';
import type { Tune } from '../../audio/tune.ts';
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
import { tuneOf } from '../../shooter/stage-themes.ts';
import { TeamTasks } from '../../shooter/team-attacks/team-tasks.ts';
import { drawBuilds } from './hud/builds.ts';
import { GoalBar } from './hud/goal-bar.ts';
import { SectorNotices } from './hud/sector-notices.ts';
import { draftTune } from './music.ts';
import { sectorPlace } from './sector-words.ts';
import { Darkness } from './twists/darkness.ts';
import { EXPEDITION_RIGS as rigs } from './twists/rigs.ts';
import { TwistLayer } from './twists/twist-layer.ts';
import { UpgradeLayer } from './upgrades/layer.ts';

export function createRenderer(ctx: DrawContext): GameRenderer {
  const wreckage = new Wreckage(ctx);
  /** Drawn in this order. */
  const parts: readonly GameRenderer[] = [
    new Backdrop(ctx, dueSettingOf),
    new Enemies(ctx, wreckage, { rigs }),
    new Darkness(ctx),
    new TwistLayer(ctx),
    new TeamTasks(ctx),
    new PlayerShips(ctx, new UpgradeLayer(ctx)),
    new Bullets(ctx),
    new CoreMark(ctx),
    new Reactions(ctx, wreckage, { rigs }),
    wreckage,
    new Status(ctx, { titleOf: ({ state }) => ctx.text(...sectorPlace(runState.of(state).sectorNumber)) }),
    new GoalBar(ctx),
    new BossBar(ctx),
    new Notices(ctx),
    new SectorNotices(ctx),
  ];
  return {
    draw(frame) {
      ctx.sound.music(musicOf(frame.view.state));
      drawPickups(ctx, frame);
      for (const part of parts) part.draw(frame);
      drawBuilds(ctx, frame);
      drawRoster(ctx, frame);
    },
  };
}

function dueSettingOf(state: MatchState): StageId | undefined {
  const { next, sector } = runState.of(state);
  return (next ?? sector)?.setting;
}

function musicOf(state: MatchState): Tune | undefined {
  const { runPhase } = runState.of(state);
  const isChoosing = runPhase === 'draft' || runPhase === 'vote' || runPhase === 'onward';
  return isChoosing && !state.outcome ? draftTune : tuneOf(state);
}
