import { seconds } from '../../../protocol/timing.ts';
import { BOSS_HOME, MIDDLE_X } from '../../../shooter/field.ts';
import { endBossPhase } from '../../../shooter/fight/boss-fight.ts';
import { BossPhase } from '../../../shooter/fight/boss-phase.ts';
import { whenReached } from '../../../shooter/fight/fight.ts';
import { drop } from '../../../shooter/fight/pickups.ts';
import { teamState } from '../../../shooter/fight/state.ts';
import { pickups } from '../../../shooter/kinds.ts';
import type { Attack, BossContext } from '../../../shooter/script/attack.ts';
import type { Script } from '../../../sim/script.ts';
import { runState } from '../state.ts';
import type { Twist } from './twist.ts';

const HIDDEN_Y = -160;
const GLIDE_TICKS = seconds(1);
const ATTACK_TICKS = seconds(9);
/** For its beams to burn out, and its last move to end. */
const SETTLE_TICKS = seconds(2);
const HIDE_TICKS = seconds(4.5);
const HP_SCALE = 1.35;

/** An elite makes three passes, each in another place, and keeps its damage. The goal is to destroy it. */
export const hunt: Twist = {
  restTicks: seconds(5),
  start({ fight, scripts, random, stage, endTick, addProgress }) {
    const { world } = fight;
    const { state } = world;
    const { kind, attacks } = stage.midBoss;
    const attack = attacks[0] as Attack;
    const lanes = random.shuffled([-110, 0, 110]).map((offset) => MIDDLE_X + offset);
    const elite = world.spawn(kind, { x: lanes[0] as number, y: HIDDEN_Y });

    function* makePasses(context: BossContext): Script {
      for (const x of lanes) {
        world.move(elite, { x, y: HIDDEN_Y }, 1);
        context.glide(elite, { x, y: BOSS_HOME.y }, GLIDE_TICKS);
        yield GLIDE_TICKS;
        const pass = context.branch();
        attack.play({ ...context, ...pass });
        yield ATTACK_TICKS;
        pass.stop();
        yield SETTLE_TICKS;
        context.glide(elite, { x, y: HIDDEN_Y }, GLIDE_TICKS);
        yield GLIDE_TICKS + HIDE_TICKS;
      }
    }

    function* pursue(): Script {
      const passes: Attack = {
        ...attack,
        hp: attack.hp * HP_SCALE,
        play: (context) => context.run(makePasses(context)),
      };
      const untimed = { ...fight, tuning: { ...fight.tuning, attackTicks: endTick } };
      const phase = new BossPhase(untimed, scripts.branch(), elite, passes);
      fight.bossPhase = phase;
      whenReached(world, () => Object.assign(teamState.of(state), { bossId: elite.id, attacksLeft: 0 }));
      yield* phase.round(endTick);
      if (!phase.defeatedBy) return;
      const { seat, scorecard } = phase.defeatedBy;
      endBossPhase(fight);
      teamState.of(state).bossId = 0;
      addProgress(100 - runState.of(state).progress);
      drop(world, [pickups.power, pickups.bomb, pickups.power], elite.at(state.tick));
      world.damage(elite, elite.state.hp, seat, state.tick);
      scorecard.award(kind.points);
    }

    scripts.run(pursue());
    return {
      goal: 100,
      focus: elite,
      onDamage(target, dealt, { seat }) {
        // The last percent is the kill.
        if (target === elite) addProgress((99 * dealt) / elite.state.maxHp, seat);
      },
    };
  },
};
