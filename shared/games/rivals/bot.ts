import type { Reflexes } from '../../bots/dodger.ts';
import { isInside, type Point } from '../../math/geometry.ts';
import type { Random } from '../../math/random.ts';
import type { BotSkill } from '../../protocol/bot-skill.ts';
import type { Seat } from '../../protocol/match-state.ts';
import { shooterBot } from '../../shooter/bot.ts';
import { FIELD, MIDDLE_X } from '../../shooter/field.ts';
import type { Actor } from '../../sim/actor.ts';
import type { Controller } from '../../sim/game-rules.ts';
import type { WorldView } from '../../sim/world-view.ts';
import { isInBlast } from './chains.ts';
import { isQueuedAttack, isWaveEnemy } from './entities.ts';
import { SHOT_SPEED_PER_TICK } from './gun.ts';
import { FULL_METER, rivalState } from './state.ts';

interface Tactics {
  /** How many pixels further it will fly for each enemy more in the chain. */
  readonly pixelsPerLink: number;
  /** How far off it may aim. */
  readonly aimErrorPixels: number;
  /** How much it wants to shoot down a fireball or a gunship, in pixels of flight. */
  readonly returnPixels: number;
  /** Aiming at the top of the sky takes its eyes off its ship, as it does a person's. */
  readonly reflexes: Partial<Reflexes>;
}

const TACTICS: Record<BotSkill, Tactics> = {
  novice: {
    pixelsPerLink: 4,
    aimErrorPixels: 30,
    returnPixels: 0,
    reflexes: { foresightTicks: 21, lapseChance: 0.3, lapseTicks: 34 },
  },
  average: {
    pixelsPerLink: 18,
    aimErrorPixels: 12,
    returnPixels: 150,
    reflexes: { foresightTicks: 24, lapseChance: 0.2, lapseTicks: 30 },
  },
  ace: { pixelsPerLink: 45, aimErrorPixels: 3, returnPixels: 300, reflexes: { lapseChance: 0.08, lapseTicks: 26 } },
};

const CRUISE_Y = 540;
/** With this much in its queue, it spends its meter rather than dodge. */
const DANGEROUS_POWER = 10;

export function bot(skill: BotSkill, random: Random): Controller {
  const tactics = TACTICS[skill];
  return shooterBot(skill, random, {
    reflexes: tactics.reflexes,
    goalOf(view, seat, ship, tick) {
      const error = tactics.aimErrorPixels * (random.next() - random.next());
      return { x: bestFiringLine(view, seat, ship, tick, tactics) + error, y: CRUISE_Y };
    },
    wantsBomb: (view, seat, tick, isTrapped) =>
      rivalState.of(seat).meter >= FULL_METER && (isTrapped || queuedPower(view, seat, tick) >= DANGEROUS_POWER),
  });
}

function queuedPower(view: WorldView, seat: Seat, tick: number): number {
  const queued = view.actors.filter((actor) => isQueuedAttack(actor) && actor.existsFor(seat) && actor.isLive(tick));
  return queued.reduce((sum, { state }) => sum + state.hp, 0);
}

/** Under the enemy that starts the longest chain for the shortest flight, or under something to return. */
function bestFiringLine(view: WorldView, seat: Seat, ship: Point, tick: number, tactics: Tactics): number {
  const hitTick = tick + Math.round((CRUISE_Y - 200) / SHOT_SPEED_PER_TICK);
  const targets = view.actors.filter(
    (actor) =>
      actor.kind.hp > 0 && isInside(actor.at(hitTick), FIELD, 0) && actor.existsFor(seat) && actor.isLive(hitTick),
  );
  const enemies = targets.filter(isWaveEnemy);
  const chainLengths = chainLengthsOf(enemies, hitTick);
  let best = MIDDLE_X;
  let bestWorth = Number.NEGATIVE_INFINITY;
  for (const target of targets) {
    const { x, y } = target.at(hitTick);
    const links = chainLengths.get(target);
    const worth = (links === undefined ? tactics.returnPixels : links * tactics.pixelsPerLink) - Math.abs(x - ship.x);
    if (y > ship.y - 120 || worth <= bestWorth) continue;
    best = x;
    bestWorth = worth;
  }
  return best;
}

/** How many enemies a hit on each would destroy. */
function chainLengthsOf(enemies: readonly Actor[], tick: number): Map<Actor, number> {
  const neighbours = new Map(enemies.map((enemy) => [enemy, enemies.filter((other) => isInBlast(enemy, other, tick))]));
  return new Map(
    enemies.map((first) => {
      const chain = new Set([first]);
      for (const enemy of chain) for (const next of neighbours.get(enemy) ?? []) chain.add(next);
      return [first, chain.size];
    }),
  );
}
