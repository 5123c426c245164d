import { distance } from '../../math/geometry.ts';
import type { Seat } from '../../protocol/match-state.ts';
import { INPUT_WAIT_TICKS, seconds } from '../../protocol/timing.ts';
import type { Actor } from '../../sim/actor.ts';
import { EventType } from '../../sim/events.ts';
import type { MatchLogic } from '../../sim/game-rules.ts';
import { type Script, waitUntil } from '../../sim/script.ts';
import { countLandedShot } from '../../sim/shots.ts';
import type { World } from '../../sim/world.ts';
import { isOnField } from '../../sim/world-view.ts';
import {
  BULLETS_PER_ROUND,
  type Crosshair,
  crosshairBody,
  FIELD,
  galleryState,
  instantHit,
  ROUND_COUNT,
  ROUND_TICKS,
  roundSchedule,
  SHARED_HIT_TICKS,
  STOP_SIGN,
  shooterState,
  TARGET_RADIUS,
  target,
} from './entities.ts';

const SOLO_TARGETS = 8;
const TARGETS_PER_EXTRA_PLAYER = 5;
const ASK_TICKS = seconds(10);

export class GalleryLogic implements MatchLogic<Crosshair> {
  readonly script: Script = this.rounds();

  constructor(protected readonly world: World) {}

  spawnPlayer(seat: Seat): void {
    seat.hp = 1;
  }

  stepPlayer(seat: Seat, from: Crosshair, to: Crosshair, tick: number): void {
    const { world } = this;
    if (to.shotTick !== tick) return;

    const deadlineTick = galleryState.of(world.state).askUntilTick;
    if (deadlineTick > 0 && tick > deadlineTick - ASK_TICKS) {
      shooterState.of(seat).answer = distance(to, STOP_SIGN) <= STOP_SIGN.radius ? 'stop' : 'goOn';
    }
    const hit = instantHit(world.view, seat, from, to, tick);
    if (!hit) return;
    countLandedShot(seat);
    // The time counts from the match's tick, so that a shooter whose input is late does not shorten it for the others.
    if (hit.state.takenBy === 0) world.remove(hit, world.state.tick + SHARED_HIT_TICKS + 1);
    world.take(hit, seat);
    seat.score++;
    shooterState.of(seat).roundScore++;
    world.emit(EventType.kill, tick, hit.at(tick), seat, hit.state.kind);
  }

  private *rounds(): Script {
    const { world } = this;
    for (let number = 1; number <= ROUND_COUNT; number++) {
      yield* this.play(number);
      if (number < ROUND_COUNT && !(yield* this.askToGoOn())) break;
    }
    world.finish('won');
  }

  private *play(number: number): Script {
    const { world } = this;
    const { state } = world;
    const startTick = world.scriptTick;
    const actors = this.spawnRound();
    roundSchedule.of(state).startTick = startTick;
    Object.assign(galleryState.of(state), { round: number, roundEndTick: startTick + ROUND_TICKS });
    for (const seat of world.view.seats) shooterState.of(seat).roundScore = 0;

    const hasTargets = (): boolean => actors.some((actor) => actor.kind === target && actor.isLive(state.tick));
    yield* waitUntil(() => state.tick > startTick && (!hasTargets() || this.areBulletsGone(startTick)));
    for (const actor of actors) world.remove(actor, state.tick);
    galleryState.of(state).roundEndTick = state.tick;
  }

  protected spawnRound(): Actor[] {
    const length = SOLO_TARGETS + (this.world.playerCount - 1) * TARGETS_PER_EXTRA_PLAYER;
    return Array.from({ length }, () => this.spawnTarget());
  }

  private spawnTarget(): Actor {
    const { random } = this.world;
    const x = random.int(TARGET_RADIUS, FIELD.width - TARGET_RADIUS);
    const y = random.int(TARGET_RADIUS, FIELD.height - TARGET_RADIUS);
    return this.world.spawn(target, { x, y }, { variant: random.int(0, 0xffff), lifeTicks: ROUND_TICKS });
  }

  private areBulletsGone(startTick: number): boolean {
    const shooters = this.world.view.seats.filter(isOnField);
    const isEmpty = (seat: Seat): boolean =>
      this.nextTickOf(seat) > startTick && crosshairBody.read(seat).shotsFired >= BULLETS_PER_ROUND;
    return shooters.length > 0 && shooters.every(isEmpty);
  }

  /** The tick of the seat's next input. Scripts run before inputs are applied, so here `appliedTick` is one ahead. */
  private nextTickOf(seat: Seat): number {
    return this.world.view.appliedTick(seat);
  }

  /** The match goes on if any person wants it to. Bots are asked only when they play alone. */
  private *askToGoOn(): Generator<number, boolean, void> {
    const { view, state } = this.world;
    for (const seat of view.seats) shooterState.of(seat).answer = 'none';
    // The delay keeps a shot that was meant for the round from counting as an answer.
    const deadlineTick = state.tick + INPUT_WAIT_TICKS + ASK_TICKS;
    galleryState.of(state).askUntilTick = deadlineTick;
    const asked = (): Seat[] => {
      const present = view.seats.filter(isOnField);
      return view.seats.every((seat) => seat.bot) ? present : present.filter((seat) => !seat.bot);
    };
    const isDone = (seat: Seat): boolean =>
      shooterState.of(seat).answer !== 'none' || this.nextTickOf(seat) >= deadlineTick;
    yield* waitUntil(() => {
      const seats = asked();
      return seats.length > 0 ? seats.every(isDone) : state.tick >= deadlineTick;
    });
    galleryState.of(state).askUntilTick = 0;
    return asked().some((seat) => shooterState.of(seat).answer === 'goOn');
  }
}
