import { distance } from '../../math/geometry.ts';
import type { Seat } from '../../protocol/match-state.ts';
import { GRACE_TICKS, seconds } from '../../protocol/timing.ts';
import { countLandedShot } from '../../shooter/shots.ts';
import { EventType } from '../../sim/events.ts';
import type { Figure } from '../../sim/figure.ts';
import type { Rules } from '../../sim/mode.ts';
import { isOnField } from '../../sim/scene.ts';
import { type Script, waitUntil } from '../../sim/script.ts';
import type { World } from '../../sim/world.ts';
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
  STOP_SIGN,
  shooterState,
  TARGET_RADIUS,
  target,
} from './cast.ts';

const SOLO_TARGETS = 8;
const TARGETS_PER_EXTRA_PLAYER = 5;
const SHARED_HIT_TICKS = seconds(0.5);
const ASK_TICKS = seconds(10);

export class GalleryRules implements Rules<Crosshair> {
  readonly script: Script = this.rounds();

  constructor(protected readonly world: World) {}

  enter(seat: Seat): void {
    seat.hp = 1;
  }

  judge(seat: Seat, from: Crosshair, to: Crosshair, tick: number): void {
    const { world } = this;
    if (to.shotTick !== tick) return;

    const lapseTick = galleryState.of(world.state).askUntilTick;
    if (lapseTick > 0 && tick > lapseTick - ASK_TICKS) {
      shooterState.of(seat).answer = distance(to, STOP_SIGN) <= STOP_SIGN.radius ? 'stop' : 'goOn';
    }
    const hit = instantHit(world.scene, seat, from, to, tick);
    if (!hit) return;
    countLandedShot(seat);
    // Counted from when the rivals can be told, so that a shooter who trails takes none of their time.
    if (hit.actor.takenBy === 0) world.remove(hit, world.state.tick + SHARED_HIT_TICKS + 1);
    world.take(hit, seat);
    seat.score++;
    shooterState.of(seat).roundScore++;
    world.emit(EventType.kill, tick, hit.at(tick), seat, hit.actor.kind);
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
    const startTick = world.now;
    const actors = this.spawnRound();
    roundSchedule.of(state).startTick = startTick;
    Object.assign(galleryState.of(state), { round: number, roundEndTick: startTick + ROUND_TICKS });
    for (const seat of world.scene.seats) shooterState.of(seat).roundScore = 0;

    const hasTargets = (): boolean => actors.some((figure) => figure.kind === target && figure.isLive(state.tick));
    yield* waitUntil(() => state.tick > startTick && (!hasTargets() || this.areBulletsGone(startTick)));
    for (const figure of actors) world.remove(figure, state.tick);
    galleryState.of(state).roundEndTick = state.tick;
  }

  protected spawnRound(): Figure[] {
    const length = SOLO_TARGETS + (this.world.playerCount - 1) * TARGETS_PER_EXTRA_PLAYER;
    return Array.from({ length }, () => this.hangTarget());
  }

  private hangTarget(): Figure {
    const { random } = this.world;
    const x = random.int(TARGET_RADIUS, FIELD.width - TARGET_RADIUS);
    const y = random.int(TARGET_RADIUS, FIELD.height - TARGET_RADIUS);
    return this.world.spawn(target, { x, y }, { variant: random.int(0, 0xffff), lifeTicks: ROUND_TICKS });
  }

  private areBulletsGone(startTick: number): boolean {
    const shooters = this.world.scene.seats.filter(isOnField);
    const isEmpty = (seat: Seat): boolean =>
      this.nextTickOf(seat) > startTick && crosshairBody.read(seat).shotsFired >= BULLETS_PER_ROUND;
    return shooters.length > 0 && shooters.every(isEmpty);
  }

  /** A script runs before the seats have had their turn, so to it `judgedTick` is the tick that is judged next. */
  private nextTickOf(seat: Seat): number {
    return this.world.scene.judgedTick(seat);
  }

  /** The match goes on if any person wants it to. Bots are asked only when they play alone. */
  private *askToGoOn(): Generator<number, boolean, void> {
    const { scene, state } = this.world;
    for (const seat of scene.seats) shooterState.of(seat).answer = 'none';
    // The delay keeps a shot that was meant for the round from counting as an answer.
    const lapseTick = state.tick + GRACE_TICKS + ASK_TICKS;
    galleryState.of(state).askUntilTick = lapseTick;
    const asked = (): Seat[] => {
      const present = scene.seats.filter(isOnField);
      return scene.seats.every((seat) => seat.bot) ? present : present.filter((seat) => !seat.bot);
    };
    const isDone = (seat: Seat): boolean =>
      shooterState.of(seat).answer !== 'none' || this.nextTickOf(seat) >= lapseTick;
    yield* waitUntil(() => {
      const seats = asked();
      return seats.length > 0 ? seats.every(isDone) : state.tick >= lapseTick;
    });
    galleryState.of(state).askUntilTick = 0;
    return asked().some((seat) => shooterState.of(seat).answer === 'goOn');
  }
}
