import { clamp } from '../../../math/geometry.ts';
import type { Seat } from '../../../protocol/match-state.ts';
import { seconds } from '../../../protocol/timing.ts';
import { countsSpares, Squadron, starPickup } from '../../../shooter/party/squadron.ts';
import type { Actor } from '../../../sim/actor.ts';
import type { ActorKind, MatchLogic } from '../../../sim/game-rules.ts';
import { type Script, waitUntil } from '../../../sim/script.ts';
import { type Gun, ShotSimulator } from '../../../sim/shots.ts';
import type { World } from '../../../sim/world.ts';
import {
  FIELD,
  hitBoxOf,
  PLANE,
  planeState,
  type RaidBody,
  raidState,
  upgrade,
  WAVE_EVENT,
  WORTH,
} from '../entities.ts';
import { UFO_ORDER } from '../logic.ts';
import { Ufo } from '../ufo.ts';
import { drop, takeUpgrades, UPGRADE_CHANCE } from '../upgrades.ts';
import { cow, MATCH_TICKS, PARTY_WAVE_COUNT } from './entities.ts';

const PICKUP_POINTS: ReadonlyMap<ActorKind, number> = new Map([
  [starPickup, 25],
  [cow, 50],
]);
/** Of a UFO's worth under the original rules. */
const KILL_POINTS_SHARE = 1 / 5;
const STAR_CHANCE = 0.5;
const STAR_TICKS = seconds(3);
/** Keeps a star on the field and clear of the HUD. */
const STAR_MARGIN = 70;
/** A wave's UFOs enter one by one over this time, if there is room for them. */
const WAVE_TICKS = seconds(22);
const MAX_UFOS_AT_ONCE = 14;
/** The next wave does not wait for the last UFO, since a team cannot all shoot at one. */
const STRAGGLERS = 1;

export class PartyRaidLogic implements MatchLogic<RaidBody> {
  readonly script: Script = this.waves();
  private readonly squadron: Squadron;
  private readonly shotSimulator: ShotSimulator;
  private ufos: Ufo[] = [];

  constructor(
    private readonly world: World,
    gun: Gun,
    private readonly dropsCows: boolean,
  ) {
    this.squadron = new Squadron(world, { hitBoxOf, pickups: PICKUP_POINTS });
    this.shotSimulator = new ShotSimulator(world.view, gun);
  }

  spawnPlayer(seat: Seat): void {
    this.squadron.spawn(seat);
  }

  stepPlayer(seat: Seat, from: RaidBody, to: RaidBody, tick: number): void {
    const { squadron } = this;
    if (!squadron.isFlying(seat, tick)) return;
    this.shotSimulator.advance(seat, to, tick, (shot, target) => this.shoot(target, shot.type.damage, seat, tick));
    takeUpgrades(this.world, seat, from, to, tick);
    squadron.collect(seat, PLANE, from, to, tick);
    if (squadron.faceHazards(seat, from, to, tick)) planeState.of(seat).isUpgraded = false;
  }

  update(tick: number): void {
    const { world } = this;
    this.squadron.countSpares();
    if (tick >= Math.min(MATCH_TICKS, world.state.limitTick)) world.finish(countsSpares(world.view) ? 'lost' : 'won');
  }

  private shoot(target: Actor, damage: number, seat: Seat, tick: number): void {
    const { world } = this;
    const killPoints = Math.round((WORTH.get(target.kind) ?? 0) * KILL_POINTS_SHARE);
    const isDestroyed = this.squadron.strike(seat, target, damage, killPoints, tick);
    for (const ufo of this.ufos) ufo.shareDamage(target, tick);
    if (!isDestroyed) return;
    this.ufos = this.ufos.filter((ufo) => !ufo.isDestroyed);

    const { x, y } = target.at(tick);
    if (this.dropsCows) drop(world, cow, { x, y }, tick);
    else if (world.dropRandom.chance(UPGRADE_CHANCE)) drop(world, upgrade, { x, y }, tick);
    else if (world.dropRandom.chance(STAR_CHANCE)) {
      // A star stays up among the UFOs, so fetching it is a risk.
      const at = { x: clamp(x, STAR_MARGIN, FIELD.width - STAR_MARGIN), y: Math.max(STAR_MARGIN, y) };
      world.spawn(starPickup, at, { startTick: tick, lifeTicks: STAR_TICKS });
    }
  }

  private *waves(): Script {
    const { world } = this;
    for (let number = 1; number <= PARTY_WAVE_COUNT; number++) {
      raidState.of(world.state).wave = number;
      world.emit(WAVE_EVENT, world.state.tick, undefined, undefined, number);
      const ufoCount = 16 + 4 * number + Math.ceil((number * world.playerCount) / 2);
      // The first few enter together, so that everybody has a target at once.
      const leaderCount = 1 + Math.ceil(world.playerCount / 2);
      for (let index = 0; index < ufoCount; index++) {
        yield* waitUntil(() => this.ufos.length < MAX_UFOS_AT_ONCE);
        this.ufos.push(new Ufo(world, UFO_ORDER[index % UFO_ORDER.length] as ActorKind));
        if (index + 1 >= leaderCount) yield Math.round(WAVE_TICKS / ufoCount);
      }
      yield* waitUntil(() => this.ufos.length <= (number < PARTY_WAVE_COUNT ? STRAGGLERS : 0));
    }
    world.finish('won');
  }
}
