import { isInside } from '../../../math/geometry.ts';
import { seconds } from '../../../protocol/timing.ts';
import { EventType } from '../../../sim/events.ts';
import type { Script } from '../../../sim/script.ts';
import { BOSS_HOME, FIELD } from '../field.ts';
import { KINDS, pickups } from '../kinds.ts';
import { STAGE_IDS } from '../outline.ts';
import type { Cue } from '../script/cue.ts';
import type { Route } from '../script/routes.ts';
import type { Boss, Stage, StageCue, Troop } from '../script/stage.ts';
import { CampaignEvent, type StagePhase, teamState } from '../state.ts';
import { fight } from './boss-fight.ts';
import { type Mission, whenReached } from './mission.ts';
import { offerShips } from './supplies.ts';

const TROOP_HP_PER_PLAYER = 0.35;
/** Small enemies fire only from here, never from out of sight or at point-blank range. */
const FIRING_ZONE = { width: FIELD.width, height: 380 };
const WARNING_TICKS = seconds(3);
const VICTORY_TICKS = seconds(3.5);

export function numberOf(stage: Stage): number {
  return STAGE_IDS.indexOf(stage.id) + 1;
}

/** One try at a stage, from its title to the end of its boss. */
export function* sortie(mission: Mission, cue: Cue, stage: Stage): Script {
  const { world, hints } = mission;
  const { state } = world;
  const enterPhase = (phase: StagePhase): void =>
    whenReached(world, () => {
      teamState.of(state).phase = phase;
    });
  const herald = ({ kind }: Boss): void =>
    whenReached(world, () => world.emit(EventType.boss, state.tick, BOSS_HOME, undefined, KINDS.indexOf(kind)));
  const stageCue: StageCue = {
    hint: (hint) => whenReached(world, () => hints.show(hint)),
    send(troop, routes, gapTicks = 0) {
      for (const [index, route] of [routes].flat().entries()) {
        cue.after(index * gapTicks, () => launch(mission, cue, troop, route));
      }
    },
  };

  enterPhase('flight');
  whenReached(world, () => {
    teamState.of(state).stage = numberOf(stage);
    world.emit(CampaignEvent.stage, state.tick, undefined, undefined, numberOf(stage));
  });
  offerShips(world, world.now);
  yield* stage.opening(stageCue);

  herald(stage.midBoss);
  yield* fight(mission, cue, stage.midBoss, pickups.life);
  yield* stage.approach(stageCue);

  enterPhase('warning');
  herald(stage.boss);
  yield WARNING_TICKS;
  enterPhase('boss');
  yield* fight(mission, cue, stage.boss, pickups.bomb);
  yield VICTORY_TICKS;
}

function launch({ world, squadron }: Mission, stageCue: Cue, troop: Troop, { from, legs }: Route): void {
  const lifeTicks = legs.reduce((sum, leg) => sum + leg.ticks, 0);
  const self = world.spawn(troop.kind, from, { lifeTicks, hp: squadron.scale(troop.kind.hp, TROOP_HP_PER_PLAYER) });
  for (const leg of legs) world.move(self, leg.to, leg.ticks, leg);

  const cue = stageCue.branch(self);
  const mayFire = (): boolean => isInside(self.at(world.now), FIRING_ZONE, 0);
  troop.play({
    ...cue,
    self,
    fire: (...volley) => mayFire() && cue.fire(...volley),
    aim: (...volley) => mayFire() && cue.aim(...volley),
  });
}
