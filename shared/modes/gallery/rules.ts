import { distance } from '../../math/geometry.ts';
import type { Seat } from '../../protocol/match-state.ts';
import { GRACE_TICKS, seconds } from '../../protocol/timing.ts';
import { countLandedShot } from '../../shooter/shots.ts';
import type { Body } from '../../sim/body.ts';
import { EventType } from '../../sim/events.ts';
import type { Figure } from '../../sim/figure.ts';
import type { Rules } from '../../sim/mode.ts';
import { isOnField } from '../../sim/scene.ts';
import { type Script, waitUntil } from '../../sim/script.ts';
import type { World } from '../../sim/world.ts';
import {
  Answer,
  answer,
  askUntilTick,
  BULLETS_PER_ROUND,
  CENTRE,
  FIELD,
  instantHit,
  ROUND_COUNT,
  ROUND_TICKS,
  round,
  roundMarker,
  roundScore,
  STOP_SIGN,
  TARGET_RADIUS,
  target,
} from './cast.ts';

const SOLO_TARGETS = 8;
const TARGETS_PER_EXTRA_PLAYER = 5;
const SHARED_HIT_TICKS = seconds(0.5);
const ASK_TICKS = seconds(10);

export class GalleryRules implements Rules {
  readonly script: Script = this.rounds();

  constructor(private readonly world: World) {}

  enter(seat: Seat): void {
    seat.hp = 1;
  }

  judge(seat: Seat, from: Body, to: Body, tick: number): void {
    const { world } = this;
    if (to.actionTick !== tick) return;

    const lapseTick = askUntilTick.of(world.state);
    if (lapseTick > 0 && tick > lapseTick - ASK_TICKS) {
      answer.set(seat, distance(to, STOP_SIGN) <= STOP_SIGN.radius ? Answer.stop : Answer.goOn);
    }
    const hit = instantHit(world.scene, seat, from, to, tick);
    if (!hit) return;
    countLandedShot(seat);
    // Counted from when the rivals can be told, so that a shooter who trails takes none of their time.
    if (hit.actor.takenBy === 0) world.remove(hit, world.state.tick + SHARED_HIT_TICKS + 1);
    world.take(hit, seat);
    seat.score++;
    roundScore.add(seat, 1);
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
    const marker = world.spawn(roundMarker, CENTRE, { lifeTicks: ROUND_TICKS });
    const length = SOLO_TARGETS + (world.playerCount - 1) * TARGETS_PER_EXTRA_PLAYER;
    const targets = Array.from({ length }, () => this.hangTarget());
    round.set(world.state, number);
    for (const seat of world.scene.seats) roundScore.set(seat, 0);

    const isOver = (tick: number): boolean =>
      tick > marker.startTick && (!targets.some((figure) => figure.isLive(tick)) || this.areBulletsGone(marker));
    yield* waitUntil(() => isOver(world.state.tick));
    for (const figure of [marker, ...targets]) world.remove(figure, world.state.tick);
  }

  private hangTarget(): Figure {
    const { random } = this.world;
    const x = random.int(TARGET_RADIUS, FIELD.width - TARGET_RADIUS);
    const y = random.int(TARGET_RADIUS, FIELD.height - TARGET_RADIUS);
    return this.world.spawn(target, { x, y }, { variant: random.int(0, 0xffff), lifeTicks: ROUND_TICKS });
  }

  private areBulletsGone(marker: Figure): boolean {
    const shooters = this.world.scene.seats.filter(isOnField);
    const isEmpty = (seat: Seat): boolean =>
      this.nextTickOf(seat) > marker.startTick && seat.actions >= BULLETS_PER_ROUND;
    return shooters.length > 0 && shooters.every(isEmpty);
  }

  /** A script runs before the seats have had their turn, so to it `judgedTick` is the tick that is judged next. */
  private nextTickOf(seat: Seat): number {
    return this.world.scene.judgedTick(seat);
  }

  /** The match goes on if any person wants it to. Bots are asked only when they play alone. */
  private *askToGoOn(): Generator<number, boolean, void> {
    const { scene, state } = this.world;
    for (const seat of scene.seats) answer.set(seat, Answer.none);
    // The delay keeps a shot that was meant for the round from counting as an answer.
    const lapseTick = state.tick + GRACE_TICKS + ASK_TICKS;
    askUntilTick.set(state, lapseTick);
    const asked = (): Seat[] => {
      const present = scene.seats.filter(isOnField);
      return scene.seats.every((seat) => seat.bot) ? present : present.filter((seat) => !seat.bot);
    };
    const isDone = (seat: Seat): boolean => answer.of(seat) !== Answer.none || this.nextTickOf(seat) >= lapseTick;
    yield* waitUntil(() => {
      const seats = asked();
      return seats.length > 0 ? seats.every(isDone) : state.tick >= lapseTick;
    });
    askUntilTick.set(state, 0);
    return asked().some((seat) => answer.of(seat) === Answer.goOn);
  }
}
