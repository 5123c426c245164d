import { distance, type Point } from '../../../math/geometry.ts';
import type { Seat } from '../../../protocol/match-state.ts';
import { seconds } from '../../../protocol/timing.ts';
import { addPoints, breakStreak, extendStreak, reward } from '../../../shooter/party/scoring.ts';
import type { Actor } from '../../../sim/actor.ts';
import { EventType } from '../../../sim/events.ts';
import type { MatchLogic } from '../../../sim/game-rules.ts';
import type { Script } from '../../../sim/script.ts';
import { countLandedShot } from '../../../sim/shots.ts';
import type { World } from '../../../sim/world.ts';
import { type Crosshair, FIELD, goldTarget, instantHit, SHARED_HIT_TICKS, target } from '../entities.ts';
import { BULLSEYE_EVENT, duck, MATCH_TICKS, TARGET_TICKS } from './entities.ts';

const HIT_POINTS = 10;
/** For a hit on the tick on which a target appears. It falls to 0 over the target's life. */
const SPEED_POINTS = 10;
const BULLSEYE_POINTS = 5;
const BULLSEYE_PIXELS = 8;
const GOLD_POINTS = 30;
/** A gold target also gives a random share, up to this, of the shooter's distance behind the leader. */
const MAX_CATCH_UP_SHARE = 2;
const GOLD_EVERY_TICKS = seconds(8);
const OPENING_TARGETS = 3;
const DUCK_TRAVEL = 500;
/** Targets appear clear of the HUD. */
const MARGIN = { side: 60, top: 110, bottom: 70 } as const;

export class PartyGalleryLogic implements MatchLogic<Crosshair> {
  readonly script: Script = this.targets();

  constructor(
    private readonly world: World,
    private readonly hasDucks: boolean,
  ) {}

  spawnPlayer(seat: Seat): void {
    seat.hp = 1;
  }

  stepPlayer(seat: Seat, from: Crosshair, to: Crosshair, tick: number): void {
    const { world } = this;
    if (to.shotTick !== tick) return;
    const hit = instantHit(world.view, seat, from, to, tick);
    if (!hit) {
      breakStreak(seat);
      return;
    }
    countLandedShot(seat);
    world.emit(EventType.kill, tick, hit.at(tick), seat, hit.state.kind);
    if (hit.kind === goldTarget) this.scoreGold(seat, hit, tick);
    else this.scoreHit(seat, hit, to, tick);
    world.take(hit, seat);
  }

  update(tick: number): void {
    if (tick >= MATCH_TICKS) this.world.finish('won');
  }

  private scoreHit(seat: Seat, hit: Actor, crosshair: Point, tick: number): void {
    const { world } = this;
    if (hit.state.takenBy === 0) world.remove(hit, world.state.tick + SHARED_HIT_TICKS + 1);
    const speedPoints = Math.round(SPEED_POINTS * (1 - (tick - hit.startTick) / TARGET_TICKS));
    const isBullseye = distance(hit.at(tick), crosshair) <= BULLSEYE_PIXELS;
    if (isBullseye) world.emit(BULLSEYE_EVENT, tick, hit.at(tick), seat);
    reward(world, seat, HIT_POINTS + speedPoints + (isBullseye ? BULLSEYE_POINTS : 0), hit.at(tick), tick);
  }

  private scoreGold(seat: Seat, hit: Actor, tick: number): void {
    const { world } = this;
    const behind = Math.max(...world.view.seats.map(({ score }) => score)) - seat.score;
    // The product of two draws is usually small, so a jackpot is rare.
    const share = MAX_CATCH_UP_SHARE * world.dropRandom.next() * world.dropRandom.next();
    addPoints(world, seat, GOLD_POINTS + Math.floor(behind * share), hit.at(tick), tick);
    extendStreak(seat);
  }

  private *targets(): Script {
    const { world } = this;
    world.run(this.goldTargets());
    for (let count = OPENING_TARGETS + world.playerCount; count > 0; count--) this.spawnTarget();
    for (;;) {
      yield Math.round(seconds(2) / (2 + world.playerCount));
      this.spawnTarget();
    }
  }

  private *goldTargets(): Script {
    const { world } = this;
    for (;;) {
      yield GOLD_EVERY_TICKS;
      world.spawn(goldTarget, this.randomPlace(), { variant: world.random.int(0, 0xffff), lifeTicks: TARGET_TICKS });
    }
  }

  private spawnTarget(): void {
    const { world } = this;
    const { x, y } = this.randomPlace();
    if (!this.hasDucks) {
      world.spawn(target, { x, y }, { variant: world.random.int(0, 0xffff), lifeTicks: TARGET_TICKS });
      return;
    }
    const startX = world.random.int(MARGIN.side, FIELD.width - MARGIN.side - DUCK_TRAVEL);
    const [from, to] = x < FIELD.width / 2 ? [startX, startX + DUCK_TRAVEL] : [startX + DUCK_TRAVEL, startX];
    world.move(world.spawn(duck, { x: from, y }, { lifeTicks: TARGET_TICKS }), { x: to, y }, TARGET_TICKS);
  }

  private randomPlace(): Point {
    const { random } = this.world;
    return {
      x: random.int(MARGIN.side, FIELD.width - MARGIN.side),
      y: random.int(MARGIN.top, FIELD.height - MARGIN.bottom),
    };
  }
}
