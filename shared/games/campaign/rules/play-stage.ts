import { seconds } from '../../../protocol/timing.ts';
import { BOSS_HOME } from '../../../shooter/field.ts';
import { fightBoss } from '../../../shooter/fight/boss-fight.ts';
import { whenReached } from '../../../shooter/fight/fight.ts';
import { offerShips } from '../../../shooter/fight/pickups.ts';
import { type StagePhase, teamState } from '../../../shooter/fight/state.ts';
import { createStageContext } from '../../../shooter/fight/waves.ts';
import { STAGE_IDS } from '../../../shooter/ids.ts';
import { KINDS, pickups } from '../../../shooter/kinds.ts';
import type { ScriptContext } from '../../../shooter/script/context.ts';
import type { Boss, Stage } from '../../../shooter/script/stage.ts';
import { EventType } from '../../../sim/events.ts';
import type { Script } from '../../../sim/script.ts';
import { CampaignEvent } from '../state.ts';
import type { CampaignContext } from './context.ts';

const WARNING_TICKS = seconds(3);
const VICTORY_TICKS = seconds(3.5);

export function stageNumberOf(stage: Stage): number {
  return STAGE_IDS.indexOf(stage.id) + 1;
}

/** One try at a stage, from its title to the end of its boss. */
export function* playStage(game: CampaignContext, scriptContext: ScriptContext, stage: Stage): Script {
  const { world } = game;
  const { state } = world;
  const enterPhase = (phase: StagePhase): void =>
    whenReached(world, () => {
      teamState.of(state).phase = phase;
    });
  const announceBoss = ({ kind }: Boss): void =>
    whenReached(world, () => world.emit(EventType.boss, state.tick, BOSS_HOME, undefined, KINDS.indexOf(kind)));
  const stageContext = createStageContext(game, scriptContext);

  enterPhase('flight');
  whenReached(world, () => {
    teamState.of(state).stage = stageNumberOf(stage);
    world.emit(CampaignEvent.stage, state.tick, undefined, undefined, stageNumberOf(stage));
  });
  offerShips(world, world.scriptTick);
  for (const formation of stage.opening) yield* formation.play(stageContext);

  announceBoss(stage.midBoss);
  yield* fightBoss(game, scriptContext, stage.midBoss, pickups.life);
  for (const formation of stage.approach) yield* formation.play(stageContext);

  enterPhase('warning');
  announceBoss(stage.boss);
  yield WARNING_TICKS;
  enterPhase('boss');
  yield* fightBoss(game, scriptContext, stage.boss, pickups.bomb);
  yield VICTORY_TICKS;
}
