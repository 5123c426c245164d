import type { Point } from '../../math/geometry.ts';
import type { Random } from '../../math/random.ts';
import type { BotSkill } from '../../protocol/bot-skill.ts';
import { withChoice } from '../../protocol/input.ts';
import { type Seat, SeatStatus } from '../../protocol/match-state.ts';
import { seconds } from '../../protocol/timing.ts';
import { shooterBot } from '../../shooter/bot.ts';
import { goalOf, homeOf } from '../../shooter/fight/bot.ts';
import { teamState } from '../../shooter/fight/state.ts';
import type { Controller } from '../../sim/game-rules.ts';
import type { WorldView } from '../../sim/world-view.ts';
import { Onward, type Question, questionFor } from './choices.ts';
import { isBetweenSectors, runState } from './state.ts';
import { twists } from './twists/index.ts';
import { buildOf, evolutionHint, UPGRADE_IDS, type UpgradeId } from './upgrades/index.ts';

const THINK_TICKS: Record<Question['kind'], number> = { draft: seconds(2.5), vote: seconds(1.5), onward: seconds(1.5) };
/** A bot with at least this many lives votes for the risky sector, this often. */
const LIVES_TO_DARE = 3;
const DARE_CHANCE: Record<BotSkill, number> = { novice: 0.3, average: 0.5, ace: 0.8 };

/** It takes its `favourite` upgrade whenever that is offered. */
export function bot(skill: BotSkill, random: Random, favourite?: string): Controller {
  const fly = shooterBot(skill, random, {
    goalOf: (view, seat, ship, tick) =>
      twistGoalOf(view, seat, ship, tick) ?? goalOf(view, seat, ship, tick, homeOf(view, seat)),
    wantsBomb: (_view, _seat, _tick, isTrapped) => isTrapped,
    wantsFocus: ({ state }) => teamState.of(state).attack !== undefined,
  });

  function decide({ state }: WorldView, seat: Seat, { kind, offers }: Question): number {
    if (kind === 'onward') return Onward.goHome;
    if (kind === 'vote') return Number(seat.hp >= LIVES_TO_DARE && random.chance(DARE_CHANCE[skill]));
    const ids = offers.map((offer) => UPGRADE_IDS[offer] as UpgradeId);
    const anyOne = random.pick(ids);
    const evolving = skill !== 'novice' && ids.find((id) => evolutionHint(buildOf(state, seat), id)?.isComplete);
    return ids.indexOf(ids.find((id) => id === favourite) ?? (evolving || anyOne));
  }

  let answer = { question: 0, choice: 0, tick: 0 };
  return (view, seat, body, tick) => {
    const intent = fly(view, seat, body, tick);
    const question = questionFor(view.state, seat);
    if (!question) return intent;
    if (question.number !== answer.question) {
      const choice = question.choices[decide(view, seat, question)] as number;
      const isCatchingUp = !isBetweenSectors(view.state);
      answer = {
        question: question.number,
        choice,
        tick: tick + (isCatchingUp ? seconds(0.5) : THINK_TICKS[question.kind]),
      };
    }
    return tick < answer.tick ? intent : { ...intent, buttons: withChoice(intent.buttons, answer.choice) };
  };
}

/** A revival comes before the twist, and so does shooting once the goal is met. */
function twistGoalOf(view: WorldView, seat: Seat, ship: Point, tick: number): Point | undefined {
  const { sector, progress, goal } = runState.of(view.state);
  if (!sector || sector.twist === 'boss') return undefined;
  const twist = twists[sector.twist];
  const isAnyoneDown = view.seats.some(({ status, away }) => status === SeatStatus.down && !away);
  return isAnyoneDown || (progress >= goal && !twist.lastsToTheEnd)
    ? undefined
    : twist.goalOf?.(view, seat, ship, tick);
}
