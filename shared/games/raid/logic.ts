import { type Seat, SeatStatus } from '../../protocol/match-state.ts';
import { seconds, TICKS_PER_SECOND } from '../../protocol/timing.ts';
import type { Actor } from '../../sim/actor.ts';
import type { Body } from '../../sim/body.ts';
import type { ActorKind, MatchLogic } from '../../sim/game-rules.ts';
import { type Script, waitUntil } from '../../sim/script.ts';
import { ShotSimulator } from '../../sim/shots.ts';
import type { World } from '../../sim/world.ts';
import { isOnField, type WorldView } from '../../sim/world-view.ts';
import {
  bomber,
  diver,
  gun,
  hitBoxOf,
  PLANE_HP,
  planeState,
  type RaidBody,
  raidState,
  spinner,
  upgrade,
  WAVE_COUNT,
  WAVE_EVENT,
  WORTH,
} from './entities.ts';
import { Ufo } from './ufo.ts';
import { drop, takeUpgrades, UPGRADE_CHANCE } from './upgrades.ts';

const SAFE_AFTER_HIT_TICKS = seconds(1);
const SAFE_AFTER_REVIVAL_TICKS = seconds(3);
const REVIVED_HP = 2;
const PAR_TICKS = seconds(300);
const BONUS_PER_HP = 100;
const BONUS_PER_SECOND = 5;
/** A wave enters in squads, which grow with the wave and the team. */
const SQUAD_GAP_TICKS = seconds(3);
const MAX_UFOS_AT_ONCE = 20;
const REST_TICKS = seconds(1);
/** Waves cycle through this list. Spinners are rare because their rings stay on the field for long. */
export const UFO_ORDER: readonly ActorKind[] = [bomber, spinner, diver, diver, bomber, diver, bomber];

export function isTouched(view: WorldView, seat: Seat, from: Body, to: Body, tick: number): boolean {
  return view.isAnythingHitting(seat, hitBoxOf(seat), from, to, tick);
}

export class RaidLogic implements MatchLogic<RaidBody> {
  readonly script: Script = this.waves();
  private readonly shotSimulator: ShotSimulator;
  private ufos: Ufo[] = [];

  constructor(private readonly world: World) {
    this.shotSimulator = new ShotSimulator(world.view, gun);
  }

  spawnPlayer(seat: Seat): void {
    seat.hp = PLANE_HP;
  }

  stepPlayer(seat: Seat, from: RaidBody, to: RaidBody, tick: number): void {
    if (seat.status !== SeatStatus.playing) return;
    const { world } = this;
    this.shotSimulator.advance(seat, to, tick, (shot, target) => this.shoot(target, shot.type.damage, seat, tick));
    takeUpgrades(world, seat, from, to, tick);

    if (tick < seat.safeUntilTick || !isTouched(world.view, seat, from, to, tick)) return;
    world.view.bulletsHitting(seat, hitBoxOf(seat), from, to, tick, (volley, index) =>
      world.spend(volley, index, seat),
    );
    world.hurt(seat, 1, tick, SeatStatus.down);
    seat.safeUntilTick = tick + 1 + SAFE_AFTER_HIT_TICKS;
    planeState.of(seat).isUpgraded = false;
  }

  update(): void {
    if (this.world.isTeamDown) this.world.finish('lost');
  }

  private shoot(target: Actor, damage: number, seat: Seat, tick: number): void {
    const { world } = this;
    const destroyed = world.damage(target, damage, seat, tick);
    for (const ufo of this.ufos) ufo.shareDamage(target, tick);
    if (!destroyed) return;
    seat.score += WORTH.get(target.kind) ?? 0;
    if (world.dropRandom.chance(UPGRADE_CHANCE)) drop(world, upgrade, target.at(tick), tick);
  }

  private *waves(): Script {
    const { world } = this;
    let ufoCount = 3;
    for (let number = 1; ; number++) {
      // The script is a second ahead, so the wave is named just before it enters.
      raidState.of(world.state).wave = number;
      world.emit(WAVE_EVENT, world.state.tick, undefined, undefined, number);
      this.ufos = [];
      for (let index = 0; index < ufoCount; index++) {
        this.ufos.push(new Ufo(world, UFO_ORDER[index % UFO_ORDER.length] as ActorKind));
        if ((index + 1) % (2 + number + Math.floor(world.playerCount / 2)) === 0) yield SQUAD_GAP_TICKS;
        yield* waitUntil(() => this.ufos.filter((ufo) => !ufo.isDestroyed).length < MAX_UFOS_AT_ONCE);
      }
      yield* waitUntil(() => this.ufos.every((ufo) => ufo.isDestroyed));
      if (number === WAVE_COUNT) return this.win();
      this.healTeam();
      ufoCount += 1 + world.playerCount;
      yield REST_TICKS;
    }
  }

  /** Every win has the same kills, so remaining health and time decide between them. */
  private win(): void {
    const { view, state } = this.world;
    const secondsToSpare = Math.max(0, Math.floor((PAR_TICKS - state.tick) / TICKS_PER_SECOND));
    for (const seat of view.seats.filter(isOnField))
      seat.score += seat.hp * BONUS_PER_HP + secondsToSpare * BONUS_PER_SECOND;
    this.world.finish('won');
  }

  /** Between waves, players who are down come back, and the others regain 1 HP. */
  private healTeam(): void {
    for (const seat of this.world.view.seats) {
      if (isOnField(seat)) seat.hp = Math.min(PLANE_HP, seat.hp + 1);
      if (seat.status !== SeatStatus.down) continue;
      seat.status = SeatStatus.playing;
      seat.hp = REVIVED_HP;
      seat.safeUntilTick = this.world.state.tick + SAFE_AFTER_REVIVAL_TICKS;
    }
  }
}
