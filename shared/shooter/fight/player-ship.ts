import { distance, type Point } from '../../math/geometry.ts';
import { extent } from '../../math/sweep.ts';
import { InputButton } from '../../protocol/input.ts';
import { type Seat, SeatStatus } from '../../protocol/match-state.ts';
import { seconds } from '../../protocol/timing.ts';
import type { Actor } from '../../sim/actor.ts';
import { type Body, isPressed } from '../../sim/body.ts';
import type { World } from '../../sim/world.ts';
import { BOMB_PULSE_TICKS, BOMB_RADII, HIT_BOX, LAST_MOMENT_TICKS } from '../field.ts';
import { GrazeDetector } from '../graze.ts';
import type { Fight } from './fight.ts';
import type { FightHooks } from './hooks.ts';
import { Scorecard } from './scorecard.ts';
import { FightEvent, shipState } from './state.ts';
import type { Tuning } from './tuning.ts';

export const START_BOMBS = 3;
export const ASSIST_LIVES = 2;
const BOMB_SAFE_TICKS = seconds(2.5);
const BOMB_PULSE_DAMAGE = 60;
export const DEATH_SAFE_TICKS = seconds(3.5);

export type DealDamage = (target: Actor, damage: number, player: PlayerShip, tick: number) => void;

export function isBombPressed(from: Body, to: Body): boolean {
  return isPressed(from, to, InputButton.secondary);
}

/** One seat's hits, bombs and grazes. Its ticks are those of the seat's inputs, which may trail the match. */
export class PlayerShip {
  readonly scorecard: Scorecard;
  /** No death and no bomb since the attack began. */
  isFlawless = false;
  reviveTicks = 0;
  /** Bomb presses before this tick are ignored, so that a double press uses only one bomb. */
  nextBombTick = 0;
  private readonly world: World;
  private readonly tuning: Tuning;
  private readonly hooks: FightHooks;
  private readonly grazeDetector = new GrazeDetector(() => {
    this.scorecard.graze();
    this.hooks.onGraze?.(this);
  });
  private struckTick: number | undefined;
  private bomb: (Point & { tick: number }) | undefined;

  constructor(
    readonly seat: Seat,
    { world, tuning, hooks }: Fight,
    private readonly dealDamage: DealDamage,
  ) {
    this.world = world;
    this.tuning = tuning;
    this.hooks = hooks;
    this.scorecard = new Scorecard(seat);
  }

  /** Puts the seat in play, with at least these lives, bombs and power. */
  restore(lives: number, bombs: number, power = 0): void {
    const { seat } = this;
    seat.status = SeatStatus.playing;
    seat.hp = Math.max(seat.hp, lives);
    shipState.of(seat).bombs = Math.max(shipState.of(seat).bombs, bombs);
    shipState.of(seat).power = Math.max(shipState.of(seat).power, power);
    shipState.of(seat).revive = 0;
    this.reviveTicks = 0;
  }

  stepPlayer(from: Body, to: Body, tick: number): void {
    const { seat, world } = this;
    if (isBombPressed(from, to) && this.canBomb(tick)) this.dropBomb(to, tick);
    this.advanceBomb(tick);

    if (this.struckTick === undefined && tick >= seat.safeUntilTick) {
      const isHit = this.grazeDetector.sweep(world.view, seat, from, to, tick);
      const isTouched = isHit || world.view.actorsHitting(seat, HIT_BOX, from, to, tick);
      if (isTouched && !this.hooks.absorbsHit?.(this, to, tick)) {
        this.struckTick = tick;
        if (this.canBomb(tick)) this.offerLastMoment(to, tick);
      }
    }
    if (this.struckTick !== undefined && !this.canBomb(tick + 1)) this.die(this.struckTick, tick);
  }

  /** The assist bombs for the player. */
  private offerLastMoment(at: Point, tick: number): void {
    if (this.seat.assist) {
      this.dropBomb(at, tick);
      this.advanceBomb(tick);
    } else this.world.emit(FightEvent.struck, tick, at, this.seat);
  }

  private canBomb(tick: number): boolean {
    const isTooLate = this.struckTick !== undefined && tick > this.struckTick + LAST_MOMENT_TICKS;
    return !isTooLate && tick >= this.nextBombTick && shipState.of(this.seat).bombs > 0;
  }

  private dropBomb({ x, y }: Point, tick: number): void {
    this.bomb = { x, y, tick };
    this.nextBombTick = tick + BOMB_SAFE_TICKS;
    this.world.emit(FightEvent.bomb, tick, this.bomb, this.seat, this.struckTick === undefined ? 0 : 1);
    shipState.of(this.seat).bombs--;
    this.struckTick = undefined;
    this.isFlawless = false;
    this.world.protect(this.seat, tick + BOMB_SAFE_TICKS);
    this.hooks.onBomb?.(this);
  }

  private advanceBomb(tick: number): void {
    const { bomb, world } = this;
    if (!bomb || (tick - bomb.tick) % BOMB_PULSE_TICKS !== 0) return;
    const radius = BOMB_RADII[(tick - bomb.tick) / BOMB_PULSE_TICKS];
    if (!radius) return;
    world.clear(bomb, radius, tick);
    for (const actor of world.view.actors) {
      const isTarget = actor.kind.hp > 0 && actor.isLive(tick);
      if (isTarget && distance(actor.at(tick), bomb) < radius + extent(actor.kind.shape)) {
        this.dealDamage(actor, BOMB_PULSE_DAMAGE, this, tick);
      }
    }
  }

  /** The hit is recorded on the tick of the touch, which is when the player saw it. */
  private die(struckTick: number, tick: number): void {
    const { seat } = this;
    if (this.tuning.hasEndlessLives) seat.hp++;
    shipState.of(seat).power = Math.round(shipState.of(seat).power * this.tuning.powerKept);
    this.world.hurt(seat, 1, struckTick, SeatStatus.down);
    shipState.of(seat).bombs = Math.max(shipState.of(seat).bombs, this.tuning.bombsAfterDeath);
    this.scorecard.recordDeath();
    this.struckTick = undefined;
    this.isFlawless = false;
    this.world.protect(this.seat, tick + DEATH_SAFE_TICKS);
    this.hooks.onHit?.(this, tick);
  }
}
