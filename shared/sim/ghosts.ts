import { type Seat, SeatStatus } from '../protocol/match-state.ts';
import { seconds } from '../protocol/timing.ts';
import type { Actor } from './actor.ts';
import { EventType } from './events.ts';
import type { GameRules } from './game-rules.ts';
import { declareSeatState, integer } from './game-state.ts';
import type { Address, World } from './world.ts';
import { isOnField, type WorldView } from './world-view.ts';

/** A ghost's hazard has hit somebody. The event's seat is the ghost, and `value` is the victim's index. */
export const GHOST_HIT_EVENT = 'ghostHit';
/** A seat that was down is back in play. */
export const RETURN_EVENT = 'return';
/** A pickup has scored. `value` is the points. */
export const BONUS_EVENT = 'bonus';

export const START_SHIELD_TICKS = seconds(5.5);
/** Longer than the news of a return can take to reach the player. */
export const RETURN_SHIELD_TICKS = seconds(2);

export const ghostState = declareSeatState({ returnTick: integer });

export interface GhostRules {
  /** How long a ghost waits if it earns no earlier return. */
  readonly waitTicks: number;
  readonly returnHp: number;
  /** What a ghost gains the first time that one of its hazards hits. */
  readonly hitPoints: number;
  readonly hitSavesTicks: number;
  onFall?(seat: Seat): void;
}

export function isGhost(seat: Seat): boolean {
  return seat.status === SeatStatus.down;
}

/** Whether a ghost has anybody to hit. */
export function hasVictim(view: WorldView): boolean {
  return view.seats.some(isOnField);
}

export const ghostAwards: GameRules['awards'] = (_view, _seat, events) => ({
  ghostHits: events(GHOST_HIT_EVENT).count,
  returns: events(RETURN_EVENT).count,
});

/** For party rules under which a player with no health is a ghost for some seconds, and sends hazards at the others. */
export class Ghosts {
  private readonly rewarded = new WeakSet<Actor>();

  constructor(
    private readonly world: World,
    private readonly rules: GhostRules,
  ) {}

  /** A ghost's hazard is for everybody else. */
  addressFrom(owner: Seat): Address {
    return { owner, targets: this.world.view.seats.filter((seat) => seat !== owner) };
  }

  hurt(seat: Seat, amount: number, hazard: Actor, tick: number): void {
    if (seat.status !== SeatStatus.playing) return;
    this.world.hurt(seat, amount, tick, SeatStatus.down);
    if (isGhost(seat)) this.startWait(seat, tick);
    this.rewardOwner(hazard, seat, tick);
  }

  /** Nothing hits a seat that is away, so having been away costs as much as a fall. */
  onArrival(seat: Seat, tick: number, isFirst: boolean): void {
    if (isFirst || tick < START_SHIELD_TICKS || !this.world.isUnderWay(tick)) return;
    if (seat.status === SeatStatus.playing) {
      seat.hp = 0;
      seat.status = SeatStatus.down;
      this.world.emit(EventType.down, tick, seat, seat);
    }
    this.startWait(seat, tick);
  }

  shortenWait(seat: Seat, ticks: number): void {
    if (isGhost(seat)) ghostState.of(seat).returnTick -= ticks;
  }

  /** Call on each of a ghost's ticks. */
  returnIfDue(seat: Seat, tick: number): void {
    if (tick < ghostState.of(seat).returnTick) return;
    seat.status = SeatStatus.playing;
    seat.hp = this.rules.returnHp;
    this.world.protect(seat, tick + RETURN_SHIELD_TICKS);
    this.world.emit(RETURN_EVENT, tick, seat, seat);
  }

  private startWait(seat: Seat, tick: number): void {
    ghostState.of(seat).returnTick = tick + this.rules.waitTicks;
    this.rules.onFall?.(seat);
  }

  /** A hazard pays once, so that being a ghost in a crowd is never worth more than staying in. */
  private rewardOwner(hazard: Actor, victim: Seat, tick: number): void {
    const owner = hazard.state.owner === undefined ? undefined : this.world.view.seats[hazard.state.owner];
    if (!owner || this.rewarded.has(hazard)) return;
    this.rewarded.add(hazard);
    owner.score += this.rules.hitPoints;
    this.shortenWait(owner, this.rules.hitSavesTicks);
    this.world.emit(GHOST_HIT_EVENT, tick, victim, owner, victim.index);
  }
}
