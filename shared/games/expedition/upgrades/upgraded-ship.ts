import { distance, isInside, type Point } from '../../../math/geometry.ts';
import type { Placement } from '../../../motion/pattern.ts';
import type { Seat } from '../../../protocol/match-state.ts';
import { FIELD } from '../../../shooter/field.ts';
import { dealDamage } from '../../../shooter/fight/damage.ts';
import type { Fight } from '../../../shooter/fight/fight.ts';
import type { PlayerShip } from '../../../shooter/fight/player-ship.ts';
import type { Actor } from '../../../sim/actor.ts';
import type { OnHit } from '../../../sim/shots.ts';
import type { World } from '../../../sim/world.ts';
import { isOnField } from '../../../sim/world-view.ts';
import { type Build, EMPTY_BUILD } from './build.ts';
import { CHARGE_STEPS, isShown, syncCharge, syncTally, syncTimer, UpgradeEvent } from './state.ts';
import { UPGRADES } from './table.ts';
import type { Charge, Upgrade } from './upgrade.ts';
import type { UpgradedShot } from './upgraded-shot.ts';
import type { Weapons } from './weapons.ts';

/** A timer ends on a multiple of this, so that one which keeps being restarted is not in every patch. */
const TIMER_STEP_TICKS = 15;
const bullet: Placement = { x: 0, y: 0, heading: 0 };

/** The server's side of one seat's upgrades: damage, charges and tallies. */
export class UpgradedShip {
  readonly seat: Seat;
  readonly world: World;
  /** The upgrades that have taken effect. */
  build: Build = EMPTY_BUILD;
  private readonly charges = new Map<Upgrade, number>();
  private readonly tallies = new Map<Upgrade, number>();
  /** Health is a whole number, so the fraction of a hit is carried to the next. */
  private carriedDamage = 0;
  private readonly boosts: number[] = [];

  constructor(
    readonly player: PlayerShip,
    readonly weapons: Weapons,
    private readonly fight: Fight,
  ) {
    this.seat = player.seat;
    this.world = fight.world;
  }

  /** The tick of the seat's latest input. */
  get tick(): number {
    return this.weapons.tick;
  }

  readonly onShotHit: OnHit = (shot, target) => this.damage(shot as UpgradedShot, target);

  /** Call on each of the seat's ticks, after its shots. */
  step(): void {
    const { build } = this.weapons;
    if (build !== this.build) this.equip(build);
    if (!isOnField(this.seat)) return;
    this.chargeAll('tick');
    for (const upgrade of build.with('onStep')) upgrade.onStep(this);
  }

  /** Runs the upgrade's `burst`, here and in every page. */
  trigger(upgrade: Upgrade, at: Point = this.weapons.body): void {
    const index = (UPGRADES as readonly Upgrade[]).indexOf(upgrade);
    this.world.emit(UpgradeEvent.trigger, this.tick, at, this.seat, index);
    upgrade.burst?.(this.weapons, at, this.tick);
  }

  /** Removes the bullets in a circle, and returns how many there were. An empty circle costs no bandwidth. */
  clearBullets(centre: Point, radius: number): number {
    const { world, tick } = this;
    let count = 0;
    for (const volley of world.view.volleys) {
      if (volley.pattern.beamLength || !volley.isLive(tick) || !volley.mayReach(centre, radius, tick)) continue;
      for (let index = 0; index < volley.pattern.count; index++) {
        const isIn = volley.place(index, tick, bullet) && distance(bullet, centre) <= radius;
        if (isIn && isInside(bullet, FIELD, 0) && !world.view.isBulletGone(volley, index, tick)) count++;
      }
    }
    if (count > 0) world.clear(centre, radius, tick);
    return count;
  }

  startTimer({ id }: Upgrade, ticks: number): void {
    syncTimer(this.seat, id, Math.ceil((this.tick + ticks) / TIMER_STEP_TICKS) * TIMER_STEP_TICKS);
  }

  chargeAll(by: Charge['by']): void {
    for (const upgrade of this.build.upgrades) if (upgrade.charge && upgrade.charge.by === by) this.addCharge(upgrade);
  }

  addCharge(upgrade: Upgrade): void {
    if (!this.isCharged(upgrade)) this.setCharge(upgrade, (this.charges.get(upgrade) ?? 0) + 1);
  }

  isCharged(upgrade: Upgrade): boolean {
    return this.charges.get(upgrade) === upgrade.charge?.full;
  }

  /** Empties the charge if it is full, and says whether it was. */
  spendCharge(upgrade: Upgrade): boolean {
    if (!this.isCharged(upgrade)) return false;
    this.setCharge(upgrade, 0);
    return true;
  }

  count(upgrade: Upgrade, amount = 1): void {
    this.tallies.set(upgrade, (this.tallies.get(upgrade) ?? 0) + amount);
  }

  publishTallies(): void {
    for (const [{ id }, tally] of this.tallies) syncTally(this.seat, id, Math.round(tally));
  }

  private equip(build: Build): void {
    const added = build.upgrades.filter(({ id }) => !this.build.has(id));
    this.build = build;
    for (const upgrade of added) if (upgrade.charge?.startsFull) this.setCharge(upgrade, upgrade.charge.full);
  }

  private setCharge(upgrade: Upgrade, charge: number): void {
    this.charges.set(upgrade, charge);
    if (isShown(upgrade.charge))
      syncCharge(this.seat, upgrade.id, Math.floor((charge * CHARGE_STEPS) / upgrade.charge.full));
  }

  /** Each factor is credited with the part that it added, and the shot's source with the rest. */
  private damage(shot: UpgradedShot, target: Actor): void {
    const { weapons, boosts } = this;
    const boosters = weapons.build.with('boost');
    let { damage } = shot;
    let place = 0;
    for (const upgrade of boosters) {
      const factor = upgrade.boost(shot, target, this);
      boosts[place++] = factor;
      damage *= factor;
    }
    const whole = Math.floor(damage + this.carriedDamage);
    this.carriedDamage += damage - whole;
    let rest = whole > 0 ? dealDamage(this.fight, target, whole, this.player, this.tick) : 0;
    if (rest === 0) return;
    place = 0;
    for (const upgrade of boosters) rest = this.credit(upgrade, rest, boosts[place++] as number);
    if (shot.isTimed)
      for (const upgrade of weapons.build.with('rate')) rest = this.credit(upgrade, rest, upgrade.rate(weapons));
    if (shot.source?.tally === 'damage') this.count(shot.source, rest);
  }

  private credit(upgrade: Upgrade, damage: number, factor: number): number {
    if (factor !== 1) this.count(upgrade, damage - damage / factor);
    return damage / factor;
  }
}
