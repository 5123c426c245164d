import type { Point } from '../../math/geometry.ts';
import { circle, type Shape } from '../../math/sweep.ts';
import { type Seat, SeatStatus } from '../../protocol/match-state.ts';
import { seconds } from '../../protocol/timing.ts';
import type { Actor } from '../../sim/actor.ts';
import { EventType } from '../../sim/events.ts';
import type { ActorKind, GameRules } from '../../sim/game-rules.ts';
import { declareMatchState, declareSeatState, integer } from '../../sim/game-state.ts';
import { RETURN_EVENT } from '../../sim/ghosts.ts';
import type { World } from '../../sim/world.ts';
import type { WorldView } from '../../sim/world-view.ts';
import { NearMissDetector } from './near-misses.ts';
import { addPoints, breakStreak, dropMultiplier, multiplierOf, reward, streakState } from './scoring.ts';

export const PARTY_HP = 3;
export const CUP_ROUND_TICKS = seconds(60);
const DOWN_TICKS = seconds(3);
const SAFE_AT_START_TICKS = seconds(5);
const SAFE_AFTER_HIT_TICKS = seconds(1);
const SAFE_AFTER_RETURN_TICKS = seconds(3);
const FALL_COST_SHARE = 0.1;
const SPARES_PER_PLAYER = 4;
const POINTS_PER_DAMAGE = 1;
const NEAR_MISS_POINTS = 5;

export const starPickup: ActorKind = { id: 'star', shape: circle(14), harmful: false, hp: 0 };

export const squadronState = declareMatchState({
  /** How many more falls the team can afford. */
  spares: integer,
});

export const downState = declareSeatState({
  /** When a seat that is down comes back. */
  returnTick: integer,
});

/** A cup round always runs its full length, so its spare planes are not counted. */
export function countsSpares({ state }: WorldView): boolean {
  return state.limitTick > CUP_ROUND_TICKS;
}

export const squadronAwards: NonNullable<GameRules['awards']> = (_view, seat, events) => ({
  streak: streakState.of(seat).bestStreak,
  returns: events(RETURN_EVENT).count,
});

export interface SquadronSetup {
  hitBoxOf(seat: Seat): Shape;
  /** The points for each kind of pickup. Every player can take each pickup once. */
  readonly pickups: ReadonlyMap<ActorKind, number>;
}

/** The party rules that the plane games share: health, falling and coming back, spare planes, and the ways to score. */
export class Squadron {
  private readonly nearMisses = new Map<Seat, NearMissDetector>();
  private fallCount = 0;

  constructor(
    private readonly world: World,
    private readonly setup: SquadronSetup,
  ) {}

  spawn(seat: Seat): void {
    const { world } = this;
    seat.hp = PARTY_HP;
    world.protect(seat, SAFE_AT_START_TICKS + 1);
    this.nearMisses.set(seat, new NearMissDetector(world.view, seat, this.setup.hitBoxOf(seat)));
    this.countSpares();
  }

  /** Brings the seat back if its wait is over, and says whether it is flying. */
  isFlying(seat: Seat, tick: number): boolean {
    const { world } = this;
    if (seat.status === SeatStatus.down && tick >= downState.of(seat).returnTick) {
      seat.status = SeatStatus.playing;
      seat.hp = PARTY_HP;
      // Counted from the match's tick, so that late inputs do not shorten the time in which the player knows of it.
      world.protect(seat, world.state.tick + SAFE_AFTER_RETURN_TICKS);
      world.emit(RETURN_EVENT, tick, seat, seat);
    }
    return seat.status === SeatStatus.playing;
  }

  /** Every hit scores, so that whoever lands the last one does not take all. Says whether the target was destroyed. */
  strike(seat: Seat, target: Actor, damage: number, killPoints: number, tick: number): boolean {
    const { world } = this;
    seat.score += Math.min(damage, target.state.hp) * POINTS_PER_DAMAGE * multiplierOf(seat);
    const isDestroyed = world.damage(target, damage, seat, tick);
    if (isDestroyed) reward(world, seat, killPoints, target.at(tick), tick);
    return isDestroyed;
  }

  /** `reach` is the plane's whole outline, which the assist does not shrink. */
  collect(seat: Seat, reach: Shape, from: Point, to: Point, tick: number): void {
    const { world } = this;
    for (const actor of world.view.actors) {
      const points = this.setup.pickups.get(actor.kind);
      if (!points || !actor.isLive(tick) || actor.isTakenBy(seat) || !actor.hits(reach, from, to, tick)) continue;
      world.take(actor, seat);
      world.emit(EventType.pickup, tick, actor.at(tick), seat, actor.state.kind);
      reward(world, seat, points, actor.at(tick), tick);
    }
  }

  /** Resolves hits and near misses, and says whether the plane was hurt. */
  faceHazards(seat: Seat, from: Point, to: Point, tick: number): boolean {
    const { world } = this;
    if (tick < seat.safeUntilTick) return false;
    const hitBox = this.setup.hitBoxOf(seat);
    const nearMisses = this.nearMisses.get(seat) as NearMissDetector;
    if (!world.view.isAnythingHitting(seat, hitBox, from, to, tick)) {
      nearMisses.step(to, tick, (gap) => {
        world.emit(EventType.nearMiss, tick, to, seat, Math.round(10 * gap));
        reward(world, seat, NEAR_MISS_POINTS, to, tick);
      });
      return false;
    }
    world.hurt(seat, 1, tick, SeatStatus.down);
    world.view.bulletsHitting(seat, hitBox, from, to, tick, (volley, index) => world.spend(volley, index, seat));
    world.protect(seat, tick + 1 + SAFE_AFTER_HIT_TICKS);
    nearMisses.reset();
    if (seat.assist) dropMultiplier(seat);
    else breakStreak(seat);
    if (seat.status === SeatStatus.down) this.fall(seat, tick);
    return true;
  }

  /** Call on every tick, since the count follows the size of the team. */
  countSpares(): void {
    const { world } = this;
    const left = SPARES_PER_PLAYER * world.playerCount - this.fallCount;
    squadronState.of(world.state).spares = countsSpares(world.view) ? Math.max(0, left) : 0;
  }

  private fall(seat: Seat, tick: number): void {
    const { world } = this;
    addPoints(world, seat, -Math.floor(seat.score * FALL_COST_SHARE), seat, tick);
    downState.of(seat).returnTick = tick + DOWN_TICKS;
    // The whole team loses at once, so that nobody is left to watch.
    if (countsSpares(world.view) && squadronState.of(world.state).spares === 0) world.finish('lost');
    this.fallCount++;
    this.countSpares();
  }
}
