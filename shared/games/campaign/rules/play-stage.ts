import { isInside } from '../../../math/geometry.ts';
import { seconds } from '../../../protocol/timing.ts';
import { BOSS_HOME, FIELD } from '../../../shooter/field.ts';
import type { Route } from '../../../shooter/routes.ts';
import { EventType } from '../../../sim/events.ts';
import type { Script } from '../../../sim/script.ts';
import { STAGE_IDS } from '../ids.ts';
import { KINDS, pickups } from '../kinds.ts';
import type { ScriptContext } from '../script/context.ts';
import type { Boss, Stage, StageContext, Troop } from '../script/stage.ts';
import { CampaignEvent, type StagePhase, teamState } from '../state.ts';
import { fightBoss } from './boss-fight.ts';
import { type CampaignContext, whenReached } from './context.ts';
import { offerShips } from './pickups.ts';

const TROOP_HP_PER_PLAYER = 0.35;
/** Small enemies fire only from here, never from out of sight or at point-blank range. */
const FIRING_ZONE = { width: FIELD.width, height: 380 };
const WARNING_TICKS = seconds(3);
const VICTORY_TICKS = seconds(3.5);

export function stageNumberOf(stage: Stage): number {
  return STAGE_IDS.indexOf(stage.id) + 1;
}

/** One try at a stage, from its title to the end of its boss. */
export function* playStage(game: CampaignContext, scriptContext: ScriptContext, stage: Stage): Script {
  const { world, hints } = game;
  const { state } = world;
  const enterPhase = (phase: StagePhase): void =>
    whenReached(world, () => {
      teamState.of(state).phase = phase;
    });
  const announceBoss = ({ kind }: Boss): void =>
    whenReached(world, () => world.emit(EventType.boss, state.tick, BOSS_HOME, undefined, KINDS.indexOf(kind)));
  const stageContext: StageContext = {
    hint: (hint) => whenReached(world, () => hints.show(hint)),
    send(troop, routes, gapTicks = 0) {
      for (const [index, route] of [routes].flat().entries()) {
        scriptContext.after(index * gapTicks, () => spawnEnemy(game, scriptContext, troop, route));
      }
    },
  };

  enterPhase('flight');
  whenReached(world, () => {
    teamState.of(state).stage = stageNumberOf(stage);
    world.emit(CampaignEvent.stage, state.tick, undefined, undefined, stageNumberOf(stage));
  });
  offerShips(world, world.scriptTick);
  yield* stage.opening(stageContext);

  announceBoss(stage.midBoss);
  yield* fightBoss(game, scriptContext, stage.midBoss, pickups.life);
  yield* stage.approach(stageContext);

  enterPhase('warning');
  announceBoss(stage.boss);
  yield WARNING_TICKS;
  enterPhase('boss');
  yield* fightBoss(game, scriptContext, stage.boss, pickups.bomb);
  yield VICTORY_TICKS;
}

function spawnEnemy(
  { world, team }: CampaignContext,
  parent: ScriptContext,
  troop: Troop,
  { from, segments }: Route,
): void {
  const lifeTicks = segments.reduce((sum, segment) => sum + segment.ticks, 0);
  const self = world.spawn(troop.kind, from, { lifeTicks, hp: team.scale(troop.kind.hp, TROOP_HP_PER_PLAYER) });
  for (const segment of segments) world.move(self, segment.to, segment.ticks, segment);

  const scriptContext = parent.branch(self);
  const mayFire = (): boolean => isInside(self.at(world.scriptTick), FIRING_ZONE, 0);
  troop.play({
    ...scriptContext,
    self,
    fire: (...args) => mayFire() && scriptContext.fire(...args),
    aim: (...args) => mayFire() && scriptContext.aim(...args),
  });
}
