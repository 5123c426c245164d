import { distance } from '../../../math/geometry.ts';
import type { Seat } from '../../../protocol/match-state.ts';
import { seconds } from '../../../protocol/timing.ts';
import { PICKUP_RADIUS, REVIVE_RADIUS } from '../../../shooter/field.ts';
import type { Fight } from '../../../shooter/fight/fight.ts';
import type { FightHooks } from '../../../shooter/fight/hooks.ts';
import type { PlayerShip } from '../../../shooter/fight/player-ship.ts';
import type { Body } from '../../../sim/body.ts';
import { ShotSimulator } from '../../../sim/shots.ts';
import type { World } from '../../../sim/world.ts';
import { isOnField } from '../../../sim/world-view.ts';
import { announceUpgrade, buildOf } from './build.ts';
import { evolutionHint } from './offers.ts';
import { type UpgradeId, upgradeOf } from './table.ts';
import { TeamWeapons } from './team-weapons.ts';
import type { Upgrade } from './upgrade.ts';
import { UpgradedShip } from './upgraded-ship.ts';

const ABSORBED_SAFE_TICKS = seconds(1.5);

/** The upgrades of one match, on the server. It flies the players' shots, and passes on what happens in the fight. */
export class MatchUpgrades {
  /** By seat index. */
  private readonly ships: UpgradedShip[] = [];
  private readonly weapons: TeamWeapons;
  private readonly shots: ShotSimulator;

  constructor(private readonly world: World) {
    this.weapons = new TeamWeapons(world.view);
    this.shots = new ShotSimulator(world.view, this.weapons.gun);
  }

  /** For `createFight`. */
  readonly hooks = {
    onKill: (target, player, tick) => {
      const ship = this.shipOf(player.seat);
      const { x, y } = target.at(tick);
      ship.chargeAll('kill');
      for (const upgrade of ship.build.with('onKill')) upgrade.onKill(ship);
      for (const upgrade of ship.build.with('kill')) upgrade.kill(ship.weapons, { x, y });
    },
    onGraze: (player) => {
      const ship = this.shipOf(player.seat);
      ship.chargeAll('graze');
      for (const upgrade of ship.build.with('onGraze')) upgrade.onGraze(ship);
    },
    absorbsHit: (player, _at, tick) => {
      const victim = this.shipOf(player.seat);
      const isSaved = absorbs(victim, victim) || this.ships.some((ship) => ship !== victim && absorbs(ship, victim));
      if (isSaved) this.world.protect(player.seat, tick + ABSORBED_SAFE_TICKS);
      return isSaved;
    },
    onHit: (player) => {
      const victim = this.shipOf(player.seat);
      for (const ship of this.ships) {
        if (ship !== victim && !isOnField(ship.seat)) continue;
        for (const upgrade of ship.build.with('onHit')) upgrade.onHit(ship, victim);
      }
    },
    onBomb: (player) => {
      const ship = this.shipOf(player.seat);
      for (const upgrade of ship.build.with('onBomb')) upgrade.onBomb(ship);
    },
    pickupRadius: (player) => {
      let radius = PICKUP_RADIUS;
      for (const { pickupRadius = 0 } of this.shipOf(player.seat).build.upgrades)
        radius = Math.max(radius, pickupRadius);
      return radius;
    },
    onPickup: (player, pickup, tick) => {
      const ship = this.shipOf(player.seat);
      for (const upgrade of ship.build.with('onPickup')) upgrade.onPickup(ship, pickup.at(tick));
    },
    reviveRadius: (rescuer, fallen) =>
      this.farReviver(rescuer) && !this.hasRescuerInReach(fallen) ? Number.POSITIVE_INFINITY : REVIVE_RADIUS,
    reviveSpeed: (rescuer, fallen) =>
      isInReach(rescuer, fallen) ? 1 : (this.farReviver(rescuer)?.farReviveSpeed ?? 1),
    onRevive: (rescuer, fallen) => {
      const upgrade = this.farReviver(rescuer);
      if (upgrade && !isInReach(rescuer, fallen)) this.shipOf(rescuer.seat).count(upgrade);
    },
  } satisfies FightHooks;

  /** Call from `spawnPlayer`. */
  add(player: PlayerShip, fight: Fight): void {
    this.ships[player.seat.index] = new UpgradedShip(player, this.weapons.of(player.seat), fight);
  }

  /** Gives a seat an upgrade from `world.scriptTick` on, with the evolution that it completes, if any. */
  grant(seat: Seat, id: UpgradeId): void {
    const { world } = this;
    const build = buildOf(world.state, seat);
    if (upgradeOf(id).evolvesFrom) throw new RangeError(`${id} is an evolution. Grant the two that it comes from.`);
    if (build.has(id)) throw new RangeError(`Seat ${seat.index} already has ${id}`);
    const hint = evolutionHint(build, id);
    announceUpgrade(world, seat.index, id);
    if (hint?.isComplete) announceUpgrade(world, seat.index, hint.evolution);
  }

  /** Call first in the game's `stepPlayer`, also for a seat that is down. */
  stepPlayer(seat: Seat, _from: Body, to: Body, tick: number): void {
    const ship = this.shipOf(seat);
    this.shots.advance(seat, to, tick, ship.onShotHit);
    ship.step();
  }

  /** Syncs what each upgrade has done so far. Until then the tallies cost no bandwidth. */
  publishTallies(): void {
    for (const ship of this.ships) ship.publishTallies();
  }

  shipOf(seat: Seat): UpgradedShip {
    return this.ships[seat.index] as UpgradedShip;
  }

  private farReviver({ seat }: PlayerShip): Upgrade | undefined {
    return this.shipOf(seat).build.upgrades.find(({ farReviveSpeed }) => farReviveSpeed);
  }

  /** A rescuer in reach is faster, so one from afar must not take their place. */
  private hasRescuerInReach(fallen: PlayerShip): boolean {
    return this.ships.some(({ seat, player }) => isOnField(seat) && isInReach(player, fallen));
  }
}

function isInReach(rescuer: PlayerShip, fallen: PlayerShip): boolean {
  return distance(rescuer.seat, fallen.seat) <= REVIVE_RADIUS;
}

function absorbs(ship: UpgradedShip, victim: UpgradedShip): boolean {
  if (!isOnField(ship.seat)) return false;
  const upgrade = ship.build.with('absorbs').find((candidate) => candidate.absorbs(ship, victim));
  if (!upgrade) return false;
  ship.count(upgrade);
  ship.trigger(upgrade, victim.weapons.body);
  return true;
}
