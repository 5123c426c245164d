import { seconds } from '../../../protocol/timing.ts';
import { BOSS_HOME } from '../../../shooter/field.ts';
import type { Actor } from '../../../sim/actor.ts';
import type { ActorKind } from '../../../sim/game-rules.ts';
import type { Script } from '../../../sim/script.ts';
import { isOnField } from '../../../sim/world-view.ts';
import { type EnemyKind, pickups } from '../kinds.ts';
import type { Attack } from '../script/attack.ts';
import type { ScriptContext } from '../script/context.ts';
import type { Boss } from '../script/stage.ts';
import { CampaignEvent, teamState } from '../state.ts';
import { BossPhase } from './boss-phase.ts';
import { type CampaignContext, whenReached } from './context.ts';
import { drop } from './pickups.ts';

const ENTRANCE_TICKS = 55;
const EXIT_TICKS = seconds(1.5);
/** The least time between two attacks. */
const REST_TICKS = seconds(0.5);
const OFFSTAGE = { x: BOSS_HOME.x, y: -140 };
export const PRACTICE_TICKS = seconds(180);

/** Plays a boss's attacks in turn. It falls, leaving its prize, if the last is broken, and otherwise it escapes. */
export function* fightBoss(
  campaign: CampaignContext,
  context: ScriptContext,
  { kind, attacks }: Boss,
  prize: ActorKind,
): Script {
  const { world } = campaign;
  const boss = bringOn(campaign, context, kind);
  yield ENTRANCE_TICKS;
  for (const [index, attack] of attacks.entries()) {
    const attacksLeft = attacks.length - index - 1;
    whenReached(world, () => {
      teamState.of(world.state).attacksLeft = attacksLeft;
    });
    const bossPhase = new BossPhase(campaign, context.branch(), boss, attack);
    campaign.bossPhase = bossPhase;
    yield* bossPhase.round();
    endBossPhase(campaign);

    const { tick } = world.state;
    const { breaker } = bossPhase;
    world.emit(CampaignEvent.attackEnd, tick, boss.at(tick), breaker?.seat, breaker ? 1 : 0);
    if (breaker) drop(world, [pickups.power, attacksLeft > 0 ? pickups.gem : prize, pickups.power], boss.at(tick));
    if (attacksLeft > 0) context.glide(boss, BOSS_HOME, ENTRANCE_TICKS);
    else if (breaker) {
      world.damage(boss, boss.state.hp, breaker.seat, tick);
      for (const { seat, card } of campaign.team.players) if (isOnField(seat)) card.award(kind.points);
    } else {
      context.glide(boss, OFFSTAGE, EXIT_TICKS);
      world.remove(boss, boss.restTick);
    }
    yield* campaign.version.ceaseFire(world, Math.max(world.scriptTick + REST_TICKS, boss.restTick));
  }
  teamState.of(world.state).bossId = 0;
}

/** One attack without a break: each time its health or its time runs out, both start again. */
export function* practiceAttack(
  campaign: CampaignContext,
  context: ScriptContext,
  kind: EnemyKind,
  attack: Attack,
): Script {
  const { world } = campaign;
  whenReached(world, () => {
    teamState.of(world.state).phase = 'boss';
  });
  const bossPhase = new BossPhase(campaign, context.branch(), bringOn(campaign, context, kind), attack);
  campaign.bossPhase = bossPhase;
  while (world.scriptTick < PRACTICE_TICKS) yield* bossPhase.round(PRACTICE_TICKS);
}

export function endBossPhase(campaign: CampaignContext): void {
  campaign.bossPhase?.dismiss();
  campaign.bossPhase = undefined;
}

function bringOn({ world }: CampaignContext, context: ScriptContext, kind: EnemyKind): Actor {
  const boss = world.spawn(kind, OFFSTAGE);
  context.glide(boss, BOSS_HOME, ENTRANCE_TICKS);
  whenReached(world, () => {
    teamState.of(world.state).bossId = boss.id;
  });
  return boss;
}
