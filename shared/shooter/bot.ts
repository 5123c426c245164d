import { Dodger, type GoalOf, type Movement, type Reflexes } from '../bots/dodger.ts';
import { distance } from '../math/geometry.ts';
import type { Random } from '../math/random.ts';
import type { BotSkill } from '../protocol/bot-skill.ts';
import { InputButton } from '../protocol/input.ts';
import type { Seat } from '../protocol/match-state.ts';
import type { Controller } from '../sim/game-rules.ts';
import type { WorldView } from '../sim/world-view.ts';
import { HIT_BOX, SHIP_BOUNDS, SPEED_PER_TICK } from './field.ts';

/** What a game tells its bot. The bot does the dodging. */
export interface ShooterTactics {
  readonly goalOf: GoalOf;
  /** For a game that takes the player's eyes off the bullets. */
  readonly reflexes?: Partial<Reflexes>;
  /** Asked at each decision. `isTrapped` means that a hit is unavoidable and that the bot has realised it in time. */
  wantsBomb(view: WorldView, seat: Seat, tick: number, isTrapped: boolean): boolean;
  /** Whether to hold focus once the ship has reached its destination. Without this, it never does. */
  wantsFocus?(view: WorldView, seat: Seat, tick: number): boolean;
}

export const SHIP_MOVEMENT: Movement = {
  shape: HIT_BOX,
  speedPerTick: SPEED_PER_TICK,
  bounds: SHIP_BOUNDS,
  dashPixels: [12, 30, 60, 110],
  marginPixels: 14,
  stepTicks: 6,
};

const REFLEXES: Record<BotSkill, Reflexes> = {
  novice: {
    rethinkTicks: 15,
    foresightTicks: 27,
    reactionTicks: 29,
    errorPixels: 16,
    lapseChance: 0.12,
    lapseTicks: 17,
  },
  average: {
    rethinkTicks: 12,
    foresightTicks: 30,
    reactionTicks: 19,
    errorPixels: 15,
    lapseChance: 0.08,
    lapseTicks: 13,
  },
  ace: { rethinkTicks: 9, foresightTicks: 36, reactionTicks: 14, errorPixels: 13, lapseChance: 0.02, lapseTicks: 9 },
};

/** How often a trapped bot realises it. */
const BOMB_CHANCE: Record<BotSkill, number> = { novice: 0.1, average: 0.3, ace: 0.6 };
const FOCUS_WITHIN_PIXELS = 14;

/** A bot for any game with these ships. A bomb is a press of one tick. */
export function shooterBot(skill: BotSkill, random: Random, tactics: ShooterTactics): Controller {
  const dodger = new Dodger(SHIP_MOVEMENT, { ...REFLEXES[skill], ...tactics.reflexes }, random, tactics.goalOf);
  const { destination } = dodger;
  return (view, seat, body, tick) => {
    let buttons = 0;
    if (dodger.update(view, seat, body, tick)) {
      const isTrapped = dodger.isTrapped && tick >= seat.safeUntilTick && random.chance(BOMB_CHANCE[skill]);
      if (tactics.wantsBomb(view, seat, tick, isTrapped)) buttons |= InputButton.secondary;
    }
    const hasArrived = distance(destination, body) < FOCUS_WITHIN_PIXELS;
    if (hasArrived && tactics.wantsFocus?.(view, seat, tick)) buttons |= InputButton.focus;
    return { x: destination.x, y: destination.y, buttons };
  };
}
