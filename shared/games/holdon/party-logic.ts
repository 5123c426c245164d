import type { Point } from '../../math/geometry.ts';
import { steerToward } from '../../motion/steer.ts';
import type { Seat } from '../../protocol/match-state.ts';
import { seconds } from '../../protocol/timing.ts';
import type { Actor } from '../../sim/actor.ts';
import { EventType } from '../../sim/events.ts';
import type { ActorKind, MatchLogic } from '../../sim/game-rules.ts';
import { BONUS_EVENT, Ghosts, isGhost, START_SHIELD_TICKS } from '../../sim/ghosts.ts';
import type { Script } from '../../sim/script.ts';
import type { World } from '../../sim/world.ts';
import { BLOCKS, boundsFor, clearance, Heading, hitBoxOf, hundredthsAt, PLAYER, PLAYER_BOUNDS } from './entities.ts';
import { chooseOpening } from './opening.ts';
import {
  babyBlock,
  CLOCK_LIFE_TICKS,
  chaser,
  clock,
  clockPoints,
  GHOST_HIT_POINTS,
  GHOST_WAIT_TICKS,
  isBlock,
  NEAR_MISS_PIXELS,
  nearMissPoints,
} from './party-entities.ts';

const MATCH_TICKS = seconds(120);
const SWARM_SIZE = 9;
const CLOCK_EVERY_TICKS = seconds(3);
/** A clock lies where a block will be this long after it appears. */
const CLOCK_AHEAD_TICKS = seconds(1);
/** Slower than the arrow keys, so that anybody can outrun a chaser. */
const CHASER_PIXELS_PER_TICK = 3;
const CHASER_SEGMENT_TICKS = 12;
/** Shaking beside a block earns no more than one near miss in this time. */
const NEAR_MISS_GAP_TICKS = seconds(1);

/** A player's present pass by a hazard. */
interface Pass {
  closestPixels: number;
  nextRewardTick: number;
}

export class PartyLogic implements MatchLogic {
  readonly script: Script = this.announce();
  private readonly ghosts: Ghosts;
  private readonly chasers = new Map<Seat, Actor>();
  private readonly passes = new Map<Seat, Pass>();

  constructor(private readonly world: World) {
    const { state } = world;
    state.limitTick = state.endTick = Math.min(state.limitTick, MATCH_TICKS);
    this.ghosts = new Ghosts(world, {
      waitTicks: GHOST_WAIT_TICKS,
      returnHp: 1,
      hitPoints: GHOST_HIT_POINTS,
      hitSavesTicks: GHOST_WAIT_TICKS,
      onFall: (seat) => this.launchChaser(seat),
    });
  }

  spawnPlayer(seat: Seat): void {
    seat.hp = 1;
    this.world.protect(seat, START_SHIELD_TICKS);
    this.passes.set(seat, { closestPixels: Infinity, nextRewardTick: 0 });
  }

  onArrival(seat: Seat, tick: number, isFirst: boolean): void {
    this.ghosts.onArrival(seat, tick, isFirst);
  }

  stepPlayer(seat: Seat, from: Point, to: Point, tick: number): void {
    const pass = this.passes.get(seat) as Pass;
    if (isGhost(seat)) {
      pass.closestPixels = Infinity;
      this.ghosts.returnIfDue(seat, tick);
      return;
    }
    if (tick >= seat.safeUntilTick) {
      this.world.view.actorsHitting(seat, hitBoxOf(seat), from, to, tick, (actor) => this.hit(seat, actor, tick));
      if (isGhost(seat)) return;
      this.rewardNearMiss(seat, pass, to, tick);
    }
    seat.score += hundredthsAt(tick) - hundredthsAt(tick - 1);
    this.takeClocks(seat, from, to, tick);
  }

  update(tick: number): void {
    if (tick === this.world.state.limitTick) this.world.finish('won');
  }

  private hit(seat: Seat, hazard: Actor, tick: number): void {
    if (isGhost(seat)) return;
    this.ghosts.hurt(seat, 1, hazard, tick);
    if (hazard.kind === chaser) this.world.remove(hazard, tick + 1);
  }

  private rewardNearMiss(seat: Seat, pass: Pass, at: Point, tick: number): void {
    let room = Infinity;
    for (const actor of this.world.view.actors) {
      if (!actor.kind.harmful || !actor.isLive(tick) || !actor.existsFor(seat)) continue;
      room = Math.min(room, clearance(at, actor.kind.shape, actor.at(tick), hitBoxOf(seat)));
    }
    pass.closestPixels = Math.min(pass.closestPixels, room);
    if (room < 2 * NEAR_MISS_PIXELS) return;
    if (pass.closestPixels < NEAR_MISS_PIXELS && tick >= pass.nextRewardTick) {
      const gapTenths = Math.max(0, Math.floor(10 * pass.closestPixels));
      seat.score += nearMissPoints(gapTenths);
      pass.nextRewardTick = tick + NEAR_MISS_GAP_TICKS;
      this.world.emit(EventType.nearMiss, tick, at, seat, gapTenths);
    }
    pass.closestPixels = Infinity;
  }

  /** The assist's small hit box does not shorten a player's reach. */
  private takeClocks(seat: Seat, from: Point, to: Point, tick: number): void {
    const { world } = this;
    for (const actor of world.view.actors) {
      if (actor.kind !== clock || !actor.isLive(tick) || !actor.existsFor(seat)) continue;
      if (!actor.hits(PLAYER, from, to, tick)) continue;
      const points = clockPoints(actor, seat, tick);
      world.take(actor, seat);
      seat.score += points;
      world.emit(EventType.pickup, tick, actor.at(tick), seat, actor.state.kind);
      world.emit(BONUS_EVENT, tick, actor.at(tick), seat, points);
    }
  }

  private launchChaser(seat: Seat): void {
    const { world } = this;
    const earlier = this.chasers.get(seat);
    if (earlier) world.remove(earlier);
    const actor = world.spawn(chaser, seat, { ...this.ghosts.addressFrom(seat), lifeTicks: GHOST_WAIT_TICKS });
    this.chasers.set(seat, actor);
    world.run(this.steerChaser(actor, seat), actor);
  }

  /** What has been announced never changes: the ghost steers the path's far end, a second ahead. */
  private *steerChaser(actor: Actor, seat: Seat): Script {
    const end = { x: actor.state.x, y: actor.state.y };
    for (;;) {
      steerToward(end, seat, CHASER_PIXELS_PER_TICK * CHASER_SEGMENT_TICKS, PLAYER_BOUNDS);
      yield this.world.move(actor, end, CHASER_SEGMENT_TICKS);
    }
  }

  private *announce(): Script {
    const { world } = this;
    if (world.view.options.twist === 'swarm') this.launchSwarm();
    else this.launchBlocks();
    const blocks = world.view.actors.filter(isBlock);
    for (;;) {
      yield CLOCK_EVERY_TICKS;
      const spot = world.random.pick(blocks).at(world.scriptTick + CLOCK_AHEAD_TICKS);
      world.spawn(clock, spot, { lifeTicks: CLOCK_LIFE_TICKS });
    }
  }

  private launchBlocks(): void {
    const { world } = this;
    for (const { kind, origin, heading } of chooseOpening(world.random)) {
      world.spawn(world.view.rules.kinds[BLOCKS.indexOf(kind)] as ActorKind, origin, { variant: heading });
    }
  }

  /** One block in each band of the field's height, by the left and right walls in turn. */
  private launchSwarm(): void {
    const { world } = this;
    const { left, right, top, bottom } = boundsFor(babyBlock.shape);
    for (let index = 0; index < SWARM_SIZE; index++) {
      const inset = world.random.int(0, 70);
      const y = top + ((bottom - top) * (index + world.random.next())) / SWARM_SIZE;
      const variant = world.random.int(0, Heading.left | Heading.up);
      world.spawn(babyBlock, { x: index % 2 ? right - inset : left + inset, y }, { variant });
    }
  }
}
