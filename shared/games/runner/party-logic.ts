import type { Seat } from '../../protocol/match-state.ts';
import { seconds } from '../../protocol/timing.ts';
import type { Actor } from '../../sim/actor.ts';
import { isPressed } from '../../sim/body.ts';
import { EventType } from '../../sim/events.ts';
import type { MatchLogic } from '../../sim/game-rules.ts';
import { BONUS_EVENT, Ghosts, isGhost, START_SHIELD_TICKS } from '../../sim/ghosts.ts';
import type { Script } from '../../sim/script.ts';
import type { World } from '../../sim/world.ts';
import {
  charger,
  damageTo,
  FIELD,
  FINISH_EVENT,
  type Obstacle,
  obstacleOf,
  POINTS_PER_HP,
  pillar,
} from './entities.ts';
import { DUCK, hitBoxCentre, hitBoxOf, JUMP, obstaclesHitting, type RunnerBody, STANDING } from './movement.ts';
import { closingTick, entryFor, generateSlots } from './party-course.ts';
import {
  coin,
  coinPoints,
  DROP_COOLDOWN_TICKS,
  DROP_EVENT,
  distancePointsAt,
  GHOST_HIT_POINTS,
  GHOST_WAIT_TICKS,
  NEAR_MISS_PIXELS,
  nearMissPoints,
  PARTY_HP,
  runnerState,
  SNACK_POINTS,
} from './party-entities.ts';

const MATCH_TICKS = seconds(150);
/** How much sooner a ghost is back for a hit, and for a pickup. */
const HIT_SAVES_TICKS = seconds(2);
const PICKUP_SAVES_TICKS = seconds(1);

export class PartyLogic implements MatchLogic<RunnerBody> {
  readonly script: Script = this.announceCourse();
  private readonly ghosts: Ghosts;
  /** Drops that wait for a slot, oldest first. A ghost has at most one. */
  private readonly drops = new Map<Seat, Obstacle>();
  /** The obstacle that each runner is passing closely, and the least gap so far. */
  private readonly passes = new Map<Seat, { actor: Actor; gapPixels: number }>();

  constructor(private readonly world: World) {
    const { state } = world;
    state.limitTick = state.endTick = Math.min(state.limitTick, MATCH_TICKS);
    this.ghosts = new Ghosts(world, {
      waitTicks: GHOST_WAIT_TICKS,
      returnHp: PARTY_HP,
      hitPoints: GHOST_HIT_POINTS,
      hitSavesTicks: HIT_SAVES_TICKS,
      onFall: (seat) => this.passes.delete(seat),
    });
  }

  spawnPlayer(seat: Seat): void {
    seat.hp = PARTY_HP;
    this.world.protect(seat, START_SHIELD_TICKS);
  }

  onArrival(seat: Seat, tick: number, isFirst: boolean): void {
    this.ghosts.onArrival(seat, tick, isFirst);
  }

  stepPlayer(seat: Seat, from: RunnerBody, to: RunnerBody, tick: number): void {
    this.takePickups(seat, from, to, tick);
    if (isGhost(seat)) {
      this.orderDrop(seat, from, to, tick);
      this.ghosts.returnIfDue(seat, tick);
      return;
    }
    obstaclesHitting(this.world.view, seat, from, to, tick, (actor) => {
      // An obstacle that met a shield cannot hurt when the shield ends.
      this.world.take(actor, seat);
      if (tick >= seat.safeUntilTick) this.ghosts.hurt(seat, damageTo(seat, obstacleOf(actor)), actor, tick);
    });
    if (isGhost(seat)) return;
    if (tick >= seat.safeUntilTick) this.rewardNearMiss(seat, to, tick);
    seat.score += distancePointsAt(tick) - distancePointsAt(tick - 1);
    if (tick !== this.world.state.limitTick) return;
    const bonus = seat.hp * POINTS_PER_HP;
    seat.score += bonus;
    this.world.emit(FINISH_EVENT, tick, seat, seat, bonus);
  }

  update(tick: number): void {
    if (tick === this.world.state.limitTick) this.world.finish('won');
  }

  private takePickups(seat: Seat, from: RunnerBody, to: RunnerBody, tick: number): void {
    const { world } = this;
    for (const actor of world.view.actors) {
      if (actor.kind.harmful || !actor.isLive(tick) || !actor.existsFor(seat)) continue;
      if (!actor.hits(STANDING, from, to, tick)) continue;
      world.take(actor, seat);
      world.emit(EventType.pickup, tick, actor.at(tick), seat, actor.state.kind);
      if (isGhost(seat)) this.ghosts.shortenWait(seat, PICKUP_SAVES_TICKS);
      else {
        const points = actor.kind === coin ? coinPoints(actor, seat, to) : SNACK_POINTS;
        seat.score += points;
        world.emit(BONUS_EVENT, tick, actor.at(tick), seat, points);
      }
    }
  }

  private rewardNearMiss(seat: Seat, body: RunnerBody, tick: number): void {
    const { world, passes } = this;
    const hitBox = hitBoxOf(seat, body);
    const centre = hitBoxCentre(body);
    for (const actor of world.view.actors) {
      if (!actor.kind.harmful || !actor.isLive(tick) || !actor.existsFor(seat)) continue;
      const { x, y } = actor.at(tick);
      const { halfWidth, halfHeight } = actor.kind.shape;
      const gapX = Math.abs(x - centre.x) - halfWidth - hitBox.halfWidth;
      const gapPixels = Math.max(gapX, Math.abs(y - centre.y) - halfHeight - hitBox.halfHeight);
      const pass = passes.get(seat);
      const closestPixels = pass?.actor === actor ? pass.gapPixels : NEAR_MISS_PIXELS;
      if (gapPixels < closestPixels) passes.set(seat, { actor, gapPixels });
      else if (pass?.actor === actor && x < centre.x && gapX >= NEAR_MISS_PIXELS) {
        const gapTenths = Math.max(0, Math.floor(10 * closestPixels));
        passes.delete(seat);
        seat.score += nearMissPoints(gapTenths);
        world.emit(EventType.nearMiss, tick, body, seat, gapTenths);
      }
    }
  }

  /** A ghost's buttons choose what the others will have to jump over, or duck under. */
  private orderDrop(seat: Seat, from: RunnerBody, to: RunnerBody, tick: number): void {
    const kind = isPressed(from, to, JUMP) ? charger : isPressed(from, to, DUCK) ? pillar : undefined;
    const state = runnerState.of(seat);
    if (!kind || tick < state.dropTick) return;
    state.dropTick = tick + DROP_COOLDOWN_TICKS;
    this.drops.set(seat, kind);
    this.world.emit(DROP_EVENT, tick, seat, seat, this.world.view.rules.kinds.indexOf(kind));
  }

  private *announceCourse(): Script {
    const { world } = this;
    for (const slot of generateSlots(world.random, world.state.limitTick, world.view.options.twist)) {
      yield closingTick(slot) - world.scriptTick;
      const [[owner, droppedKind] = []] = this.drops;
      if (owner) this.drops.delete(owner);
      const { kind, look, enterTick, exitTick } = entryFor(slot, droppedKind ?? slot.kind);
      const options = { variant: look, startTick: enterTick, lifeTicks: exitTick - enterTick };
      world.spawn(kind, { x: FIELD.width, y: kind.y }, { ...options, ...(owner && this.ghosts.addressFrom(owner)) });
    }
  }
}
