import { noise } from '../../../math/random.ts';
import { cos, degrees, sin, UP } from '../../../math/trig.ts';
import { steerToward } from '../../../motion/steer.ts';
import { type Input, InputButton } from '../../../protocol/input.ts';
import { POINTS_EVENT, streakState } from '../../../shooter/party/scoring.ts';
import { isPressed } from '../../../sim/body.ts';
import type { RulesVariant } from '../../../sim/game-rules.ts';
import { aim, BOUNDS } from '../aim.ts';
import { type Crosshair, goldTarget, isStanding, target } from '../entities.ts';
import { BULLSEYE_EVENT, duck, RELOAD_TICKS } from './entities.ts';
import { PartyGalleryLogic } from './logic.ts';

const KICK_TICKS = 8;
const KICK_SPEED_PER_TICK = 24;
const KICK_SPREAD_DEGREES = 200;

/** One long round with endless bullets. Quick, central and unbroken hits score more. */
export function partyRules(twist: string | undefined): RulesVariant<Crosshair> {
  return {
    kinds: [target, goldTarget, duck],
    move: (body, input) => move(body, input, twist === 'recoil'),
    start: (world) => new PartyGalleryLogic(world, twist === 'ducks'),
    awards: (_view, seat, events) => ({
      bullseyes: events(BULLSEYE_EVENT).count,
      streak: streakState.of(seat).bestStreak,
      jackpot: events(POINTS_EVENT).max,
    }),
    isIdle: ({ actors, state }, seat) =>
      !actors.some((actor) => isStanding(actor, state.tick) && !actor.isTakenBy(seat)),
  };
}

/** A press that comes too soon after a shot waits for the gun. */
function move(body: Crosshair, input: Input, hasRecoil: boolean): void {
  if (isPressed(body, input, InputButton.primary)) body.pressTick = input.tick;
  const ticksSinceShot = body.shotTick === 0 ? Number.POSITIVE_INFINITY : input.tick - body.shotTick;
  if (hasRecoil && ticksSinceShot <= KICK_TICKS) kick(body);
  else if (aim(body, input) && ticksSinceShot >= RELOAD_TICKS) {
    body.pressTick = 0;
    body.shotTick = input.tick;
    body.shotsFired++;
  }
}

/** Throws the crosshair upward or sideways. The direction follows from the shot's tick, so clients predict it. */
function kick(body: Crosshair): void {
  const angle = UP + degrees(Math.round((noise(0, body.shotTick) - 0.5) * KICK_SPREAD_DEGREES));
  const goal = { x: body.x + KICK_SPEED_PER_TICK * cos(angle), y: body.y + KICK_SPEED_PER_TICK * sin(angle) };
  steerToward(body, goal, KICK_SPEED_PER_TICK, BOUNDS);
}
