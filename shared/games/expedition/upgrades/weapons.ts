import { isInside, type Point } from '../../../math/geometry.ts';
import { circle } from '../../../math/sweep.ts';
import { angleOf, cos, sin, UP } from '../../../math/trig.ts';
import { type Seat, SeatStatus } from '../../../protocol/match-state.ts';
import { FIELD } from '../../../shooter/field.ts';
import { levelOf, shipState } from '../../../shooter/fight/state.ts';
import { fireShip, SHIPS, type ShipType } from '../../../shooter/ships.ts';
import type { Actor } from '../../../sim/actor.ts';
import type { Body } from '../../../sim/body.ts';
import type { Shot } from '../../../sim/shots.ts';
import { type Build, buildOn, EMPTY_BUILD } from './build.ts';
import { timerOf } from './state.ts';
import type { TeamWeapons } from './team-weapons.ts';
import type { Upgrade } from './upgrade.ts';
import { Mark, type ShotKind, UpgradedShot } from './upgraded-shot.ts';
import { Wingmates } from './wingmates.ts';

/** For each seat, at the end of a tick. It bounds the server's work, and how full the screen gets. */
export const MAX_LIVE_SHOTS = 160;
/** A rate of fire beyond this raises the damage instead. */
const MAX_RATE = 2;
/** Nothing aims at an enemy above this, or a strong build would destroy it before anyone had seen it. */
const TOP_MARGIN = 70;
const VOLLEY_TICKS = 6;
const DRONE_SHOT: ShotKind = { look: 'pellet', shape: circle(4), damage: 2, speed: 14 };

const barrels: Shot[] = [];
const muzzle: Body = { x: 0, y: 0, buttons: 0 };

/** What one seat fires, and the methods with which upgrades fire more. */
export class Weapons {
  tick = 0;
  build: Build = EMPTY_BUILD;
  shots: UpgradedShot[] = [];
  readonly body: Body = { x: 0, y: 0, buttons: 0 };
  readonly wingmates = new Wingmates(this);
  /** The `reactiveTick` of the shot or the weapon in hand. Looking for an enemy sets it, and new shots take it on. */
  reactiveTick: number | undefined;
  private rate = 1;
  /** Other weapons gain damage with the weapon level as the ship's guns do. */
  private levelFactor = 1;
  private surplusRate = 1;
  private isFiring = false;
  private readonly enemies: Actor[] = [];
  private enemiesTick = Number.NaN;

  constructor(
    readonly team: TeamWeapons,
    readonly seat: Seat,
  ) {}

  /** The number of the present volley of the ship's guns. */
  get volley(): number {
    return this.round(VOLLEY_TICKS);
  }

  step(shots: UpgradedShot[], { x, y, buttons }: Body, tick: number): void {
    const { seat, team, body } = this;
    this.shots = shots;
    this.tick = tick;
    this.build = buildOn(team.view.state, seat.index, tick);
    body.x = x;
    body.y = y;
    body.buttons = buttons;
    team.trails.record(seat, body, tick);
    if (seat.status === SeatStatus.playing) this.fire();
    if (shots.length > MAX_LIVE_SHOTS) {
      dropOldest(shots, (shot) => shot.has(Mark.bounced | Mark.fragment));
      dropOldest(shots, (shot) => shot.fliesFreely);
      dropOldest(shots, () => true);
    }
  }

  /**
   * Whether a weapon with this period fires now. It depends on nothing but the tick and the rate of fire, so a page that
   * joins late, or hears late of a change of rate, is in step with the server again at once.
   */
  every(ticks: number): boolean {
    return this.round(ticks) !== Math.floor(((this.tick - 1) * this.rate) / ticks);
  }

  /** How many times a weapon with this period would have fired by now. */
  round(ticks: number): number {
    return Math.floor((this.tick * this.rate) / ticks);
  }

  isTimerRunning(upgrade: Upgrade): boolean {
    return this.tick < timerOf(this.seat, upgrade.id);
  }

  /** Fires the ship's own guns from a point, with a share of their damage. */
  fireGuns(source: Upgrade | undefined, { x, y }: Point, share: number): void {
    const { seat } = this;
    muzzle.x = x;
    muzzle.y = y;
    muzzle.buttons = this.body.buttons;
    barrels.length = 0;
    fireShip(barrels, SHIPS[shipState.of(seat).ship] as ShipType, levelOf(seat), muzzle, 0);
    for (const barrel of barrels) {
      const shot = new UpgradedShot(barrel.type, this, source, barrel);
      shot.velocityX = barrel.velocityX;
      shot.velocityY = barrel.velocityY;
      shot.damage *= share;
      this.add(shot);
    }
  }

  launch(source: Upgrade, kind: ShotKind, from: Point, angle = UP): UpgradedShot {
    const shot = new UpgradedShot(kind, this, source, from);
    shot.velocityX = (kind.speed ?? 0) * cos(angle);
    shot.velocityY = (kind.speed ?? 0) * sin(angle);
    shot.damage *= this.levelFactor;
    return this.add(shot);
  }

  /** An instant shot along a line. */
  beam(source: Upgrade, kind: ShotKind, from: Point, to: Point): UpgradedShot {
    const shot = new UpgradedShot(kind, this, source, from);
    shot.moveTo(to.x, to.y);
    shot.damage *= this.levelFactor;
    return this.add(shot);
  }

  /** Makes a new shot the product of another: it has a share of that one's damage, and its luck and magnification. */
  derive(shot: UpgradedShot, parent: UpgradedShot, share: number): UpgradedShot {
    shot.damage = parent.damage * share;
    shot.marks |= parent.marks & (Mark.lucky | Mark.magnified | Mark.drone);
    shot.isTimed = parent.isTimed;
    return shot;
  }

  /** The enemies to aim at. One may have been destroyed earlier in this tick. */
  enemiesOnField(): readonly Actor[] {
    const { enemies, tick } = this;
    this.reactiveTick ??= tick;
    if (tick === this.enemiesTick) return enemies;
    this.enemiesTick = tick;
    let count = 0;
    for (const actor of this.team.view.actors) {
      if (actor.kind.hp === 0 || !actor.isLive(tick) || !actor.existsFor(this.seat)) continue;
      const at = actor.at(tick);
      if (at.y >= TOP_MARGIN && isInside(at, FIELD, 0)) enemies[count++] = actor;
    }
    enemies.length = count;
    return enemies;
  }

  nearestEnemy(from: Point, reach: number, except?: readonly Actor[]): Actor | undefined {
    let nearest: Actor | undefined;
    let least = reach * reach;
    for (const enemy of this.enemiesOnField()) {
      const { x, y } = enemy.at(this.tick);
      const squaredGap = (x - from.x) * (x - from.x) + (y - from.y) * (y - from.y);
      if (squaredGap >= least || except?.includes(enemy) || enemy.isDestroyed) continue;
      nearest = enemy;
      least = squaredGap;
    }
    return nearest;
  }

  /** The angle to the nearest enemy, or straight up if there is none. */
  aimFrom(from: Point): number {
    const at = this.nearestEnemy(from, Number.POSITIVE_INFINITY)?.at(this.tick);
    return at ? angleOf(at.x - from.x, at.y - from.y) : UP;
  }

  private fire(): void {
    const { build, wingmates } = this;
    let rate = 1;
    for (const upgrade of build.with('rate')) rate *= upgrade.rate(this);
    this.rate = Math.min(MAX_RATE, rate);
    this.surplusRate = rate / this.rate;
    this.isFiring = true;
    this.reactiveTick = undefined;
    if (this.every(VOLLEY_TICKS)) {
      this.levelFactor = (levelOf(this.seat) + 2) / 3;
      this.fireGuns(undefined, this.body, 1);
    }
    for (const upgrade of build.with('fire')) {
      upgrade.fire(this);
      this.reactiveTick = undefined;
    }
    if (build.wingmateUpgrade && this.every(3 * VOLLEY_TICKS) && !wingmates.nearest) {
      const drone = wingmates.position();
      this.launch(build.wingmateUpgrade, DRONE_SHOT, drone, this.aimFrom(drone)).marks |= Mark.drone;
    }
    this.isFiring = false;
  }

  private add(shot: UpgradedShot): UpgradedShot {
    shot.reactiveTick = this.reactiveTick;
    if (this.isFiring) {
      shot.isTimed = true;
      shot.damage *= this.surplusRate;
    }
    for (const upgrade of this.build.with('launch')) upgrade.launch(shot, this);
    this.shots.push(shot);
    if (shot.isInstant) this.team.onInstant?.(shot);
    return shot;
  }
}

/** Drops the oldest shots that pass the test, until few enough are left. */
function dropOldest(shots: UpgradedShot[], mayDrop: (shot: UpgradedShot) => boolean): void {
  let excess = shots.length - MAX_LIVE_SHOTS;
  if (excess <= 0) return;
  let kept = 0;
  for (const shot of shots) {
    if (excess > 0 && mayDrop(shot)) excess--;
    else shots[kept++] = shot;
  }
  shots.length = kept;
}
