import { clamp, distance, lerp, type Point } from '../../math/geometry.ts';
import type { Random } from '../../math/random.ts';
import { box, type Shape, sweepHits } from '../../math/sweep.ts';
import { cos, sin, TURN } from '../../math/trig.ts';
import { steerToward } from '../../motion/steer.ts';
import type { BotSkill } from '../../protocol/bot-skill.ts';
import type { Controller } from '../../sim/game-rules.ts';
import type { WorldView } from '../../sim/world-view.ts';
import { CENTRE, clearance, gearAt, PLAYER, PLAYER_BOUNDS } from './entities.ts';

interface Hand {
  readonly speedPerTick: number;
  readonly rethinkTicks: number;
  /** How far from the spot it meant a drag may end. */
  readonly wobblePixels: number;
  /** How often it loses track of one block for one decision, for each gear. */
  readonly lapseChance: number;
}

const HANDS: Record<BotSkill, Hand> = {
  novice: { speedPerTick: 4, rethinkTicks: 14, wobblePixels: 9, lapseChance: 0.1 },
  average: { speedPerTick: 7, rethinkTicks: 9, wobblePixels: 5, lapseChance: 0.03 },
  ace: { speedPerTick: 11, rethinkTicks: 5, wobblePixels: 1, lapseChance: 0 },
};

/** Where a block will be, so many ticks from now. */
interface Sighting extends Point {
  readonly ticks: number;
}

/** One stretch of a block's way. */
interface Glimpse extends Sighting {
  readonly shape: Shape;
  readonly from: Sighting;
}

/** What one decision goes by. */
interface Outlook {
  readonly body: Point;
  readonly home: Point;
  readonly hand: Hand;
  readonly glimpses: readonly Glimpse[];
}

const GLIMPSES = 10;
const DIRECTIONS = 8;
const DRAG_PIXELS = [20, 52, 110];
/** More room than this is no safer. */
const COMFORT_PIXELS = 26;
const CRASH_COST = 100_000;
const ROOMY_PLAYER: Shape = box(2 * PLAYER.halfWidth + 4, 2 * PLAYER.halfHeight + 4);

export function bot(skill: BotSkill, random: Random): Controller {
  const hand = HANDS[skill];
  const wobble = (): number => random.int(-hand.wobblePixels, hand.wobblePixels);
  // Each has a favourite place, or a room of bots would move as one.
  const home = { x: CENTRE.x + random.int(-70, 70), y: CENTRE.y + random.int(-110, 110) };
  let destination: Point = home;
  let rethinkTick = 0;
  return (view, _seat, body, tick) => {
    if (tick >= rethinkTick) {
      rethinkTick = tick + hand.rethinkTicks;
      const overlooked = random.chance(hand.lapseChance * gearAt(tick)) ? random.int(0, view.actors.length - 1) : -1;
      const spot = safestSpot(
        { body, home, hand, glimpses: foresee(view, tick - 1, overlooked) },
        random.int(0, TURN - 1),
      );
      destination = spot === body ? { x: body.x, y: body.y } : { x: spot.x + wobble(), y: spot.y + wobble() };
    }
    const intent = { x: body.x, y: body.y, buttons: 0 };
    steerToward(intent, destination, hand.speedPerTick, PLAYER_BOUNDS);
    return intent;
  };
}

/** The faster the blocks, the less far ahead it can tell where they will be. */
function foresee(view: WorldView, tick: number, overlooked: number): Glimpse[] {
  const stepTicks = 2 + 2 / gearAt(tick);
  const glimpses: Glimpse[] = [];
  view.actors.forEach((actor, index) => {
    if (index === overlooked) return;
    const now = actor.at(tick);
    let from = { x: now.x, y: now.y, ticks: 0 };
    for (let step = 1; step <= GLIMPSES; step++) {
      const ticks = step * stepTicks;
      const { x, y } = actor.at(tick + ticks);
      glimpses.push({ x, y, ticks, shape: actor.kind.shape, from });
      from = { x, y, ticks };
    }
  });
  return glimpses;
}

function safestSpot(outlook: Outlook, firstAngle: number): Point {
  const { body } = outlook;
  const { left, right, top, bottom } = PLAYER_BOUNDS;
  let best = body;
  let bestRisk = riskOf(outlook, body, Number.POSITIVE_INFINITY);
  for (let direction = 0; direction < DIRECTIONS; direction++) {
    const angle = firstAngle + (direction * TURN) / DIRECTIONS;
    for (const pixels of DRAG_PIXELS) {
      const spot = {
        x: clamp(body.x + cos(angle) * pixels, left, right),
        y: clamp(body.y + sin(angle) * pixels, top, bottom),
      };
      const risk = riskOf(outlook, spot, bestRisk);
      if (risk >= bestRisk) continue;
      best = spot;
      bestRisk = risk;
    }
  }
  return best;
}

/** The cost of dragging to a spot and waiting there. Soon counts for more than late. */
function riskOf({ body, home, hand, glimpses }: Outlook, spot: Point, giveUpAt: number): number {
  const dragPixels = distance(body, spot);
  const shareAt = (ticks: number): number => Math.min(1, (ticks * hand.speedPerTick) / (dragPixels || 1));
  const player = { x: 0, y: 0 };
  let risk = distance(spot, home) / 12 + dragPixels / 22;
  for (const glimpse of glimpses) {
    if (risk >= giveUpAt) break;
    const { shape, from, ticks } = glimpse;
    player.x = lerp(body.x, spot.x, shareAt(ticks));
    player.y = lerp(body.y, spot.y, shareAt(ticks));
    const room = clearance(player, shape, glimpse);
    if (room >= COMFORT_PIXELS) continue;
    const fromX = lerp(body.x, spot.x, shareAt(from.ticks)) - from.x;
    const fromY = lerp(body.y, spot.y, shareAt(from.ticks)) - from.y;
    const crashes = sweepHits(ROOMY_PLAYER, shape, fromX, fromY, player.x - glimpse.x, player.y - glimpse.y);
    const squeeze = COMFORT_PIXELS - Math.max(0, room);
    risk += (squeeze * squeeze) / ticks + (crashes ? CRASH_COST / (ticks * ticks) : 0);
  }
  return risk;
}
