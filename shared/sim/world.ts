import { ArraySchema } from '@colyseus/schema';
import { type Point, snap } from '../math/geometry.ts';
import { Random } from '../math/random.ts';
import { angleOf, DOWN, TURN } from '../math/trig.ts';
import type { Barrage } from '../motion/barrage.ts';
import type { Pattern } from '../motion/pattern.ts';
import {
  Actor,
  Clearing,
  Ease,
  EVENT_RING_SIZE,
  Leg,
  MatchEvent,
  type MatchState,
  type Outcome,
  type Seat,
  SeatStatus,
  Volley,
} from '../protocol/match-state.ts';
import { AIM_LEAD_TICKS, GRACE_TICKS, HORIZON_TICKS, NEVER } from '../protocol/timing.ts';
import { EventType, NO_SEAT } from './events.ts';
import { Figure } from './figure.ts';
import type { Kind } from './mode.ts';
import { isOnField, type Scene, spentKey } from './scene.ts';
import { after, Scheduler, type Script, type Task } from './script.ts';
import { teamStatus } from './team.ts';

export interface SpawnOptions {
  hp?: number;
  variant?: number;
  parent?: Figure;
  lifeTicks?: number;
  /** Only for harmless kinds, such as a drop: it may start sooner than `now`. */
  startTick?: number;
}

export interface MoveOptions {
  ease?: Ease;
  bend?: number;
}

export interface FireOptions {
  /** From the source's centre to the muzzle. */
  offset?: Point;
  mirrored?: boolean;
}

/** The server's hands on a scene. Everything dangerous that it creates starts at `now`, a lead ahead of the seats. */
export class World {
  readonly state: MatchState;
  /** For the script. */
  readonly random: Random;
  /** For whatever depends on the players, so that their play never changes the stage. */
  readonly dropRandom: Random;
  private readonly scripts = new Scheduler();
  private readonly timers = new Scheduler();
  /** Volleys that have been ordered, and have not taken aim yet. */
  private readonly pendingAims = new Set<Task>();
  private readonly sources = new WeakMap<Barrage, Figure>();
  private nextId = 1;
  private aimTurn = 0;

  constructor(
    readonly scene: Scene,
    seed: number,
    private readonly leadTicks: number,
  ) {
    this.state = scene.state;
    this.random = new Random(seed, 'stage');
    this.dropRandom = new Random(seed, 'drops');
  }

  /** The script's present: the earliest tick that can still be announced. A game's script starts on 0. */
  get now(): number {
    return this.state.tick + this.leadTicks;
  }

  /** How many have not left. At least 1. */
  get playerCount(): number {
    return Math.max(1, this.scene.seats.filter((seat) => seat.status !== SeatStatus.left).length);
  }

  /** Whether nobody is left to revive the fallen. A teammate who is away is not waited for. */
  get isTeamDown(): boolean {
    const { seats } = this.scene;
    const isAnyoneWaiting = seats.some((seat) => seat.status === SeatStatus.down && !seat.away && !seat.bot);
    return teamStatus(seats, !isAnyoneWaiting) !== 'alive';
  }

  /** Whether play has begun before this tick, and has not ended. */
  isUnderWay(tick: number): boolean {
    return tick > 1 && tick <= this.state.endTick;
  }

  /** Starts a script beside the others. With an owner, it stops when that actor ends. */
  run(script: Script, owner?: Figure): Task {
    return this.scripts.start(script, Math.max(0, this.now), owner && (() => owner.isLive(this.now)));
  }

  /** Calls `action` at the end of that tick, after the players have been stepped. */
  at(tick: number, action: () => void): Task {
    return this.timers.start(after(0, action), tick);
  }

  spawn(kind: Kind, at: Point, options: SpawnOptions = {}): Figure {
    const { hp = kind.hp, variant = 0, parent, lifeTicks, startTick = this.now } = options;
    if (kind.harmful && startTick < this.now) throw new Error(`${kind.id} is harmful, and must be announced ahead`);
    const actor = new Actor({
      id: this.nextId++,
      kind: indexIn(this.scene.mode.kinds, kind),
      x: snap(at.x),
      y: snap(at.y),
      parent: parent?.id,
      startTick,
      endTick: Math.min(lifeTicks === undefined ? NEVER : startTick + lifeTicks, parent?.actor.endTick ?? NEVER),
      hp,
      maxHp: hp,
      variant,
    });
    const figure = this.scene.addFigure(actor);
    this.state.actors.set(figure.key, actor);
    return figure;
  }

  /** Adds a leg after the actor's last. Returns the wait until it arrives, so a script can `yield world.move(…)`. */
  move(figure: Figure, to: Point, ticks: number, { ease = Ease.linear, bend = 0 }: MoveOptions = {}): number {
    const isFreshDrop = !figure.kind.harmful && figure.restTick === figure.startTick && figure.id === this.nextId - 1;
    const startTick = isFreshDrop ? figure.startTick : Math.max(figure.restTick, this.now);
    const leg = { startTick, ticks: Math.max(1, Math.round(ticks)), ease, bend: Math.round(bend) + 0 };
    figure.actor.legs ??= new ArraySchema<Leg>();
    figure.actor.legs.push(new Leg({ ...leg, x: snap(to.x), y: snap(to.y) }));
    figure.readLegs();
    return Math.max(0, figure.restTick - this.now);
  }

  /** Brings an actor's end forward, with its parts, its beams and the volleys that it has not fired by then. */
  remove(figure: Figure, tick = this.now): void {
    figure.actor.endTick = Math.min(figure.actor.endTick, tick);
    for (const barrage of this.scene.barrages) {
      if (this.sources.get(barrage) !== figure) continue;
      if (barrage.startTick >= tick || barrage.pattern.beamLength) this.endVolley(barrage, tick);
    }
    for (const part of this.scene.figures) if (part.parent === figure) this.remove(part, tick);
  }

  /** Takes health from an actor, and says whether that destroyed it. */
  damage(figure: Figure, amount: number, seat: Seat, tick: number): boolean {
    figure.actor.hp = Math.max(0, figure.actor.hp - amount);
    if (figure.actor.hp > 0) return false;
    this.emit(EventType.kill, tick, figure.at(tick), seat, figure.actor.kind);
    this.remove(figure, tick);
    return true;
  }

  /** The actor is gone for this seat alone. */
  take(figure: Figure, seat: Seat): void {
    figure.actor.takenBy |= 1 << seat.slot;
  }

  fire(source: Figure | Point, pattern: Pattern, angle = DOWN, options: FireOptions = {}): Barrage {
    return this.addVolley(source, pattern, angle, options, this.now);
  }

  /** Fires at `now` like `fire`, but takes aim as late as fairness allows. The players are aimed at in turn. */
  fireAimed(source: Figure | Point, pattern: Pattern, options: FireOptions = {}): void {
    const startTick = this.now;
    const mayAimLate = (pattern.harmlessTicks ?? 0) >= HORIZON_TICKS - AIM_LEAD_TICKS;
    const aim = (): void => {
      if (source instanceof Figure && !source.isLive(startTick)) return;
      const muzzle = muzzleOf(source, options, startTick);
      const target = this.nextTarget();
      this.addVolley(source, pattern, angleOf(target.x - muzzle.x, target.y - muzzle.y), options, startTick);
    };
    if (!mayAimLate) {
      aim();
      return;
    }
    const task = this.run(
      after(Math.max(0, this.leadTicks - AIM_LEAD_TICKS), () => {
        this.pendingAims.delete(task);
        aim();
      }),
    );
    this.pendingAims.add(task);
  }

  /** Ends every volley, also those that are only announced or have yet to take aim. */
  ceaseFire(): void {
    for (const barrage of this.scene.barrages) this.endVolley(barrage, this.state.tick);
    for (const task of this.pendingAims) task.done = true;
    this.pendingAims.clear();
  }

  /** Where the next player in turn is. */
  nextTarget(): Point {
    const seats = this.scene.seats.filter(isOnField);
    const { x, y } = seats[this.aimTurn++ % seats.length] ?? this.scene.mode.startPoint(0, 1);
    return { x, y };
  }

  endVolley({ volley }: Barrage, tick: number): void {
    volley.endTick = Math.min(volley.endTick, tick);
  }

  /** The bullet is gone for this seat alone. */
  spend({ volley }: Barrage, index: number, seat: Seat): void {
    volley.spent ??= new ArraySchema<number>();
    volley.spent.push(spentKey(seat, index));
  }

  /** Removes, for everyone, the bullets that are inside a circle on one tick. */
  clear(centre: Point, radius: number, tick: number): void {
    let endTick = tick;
    for (const barrage of this.scene.barrages) {
      if (barrage.startTick <= tick) endTick = Math.max(endTick, barrage.volley.endTick);
    }
    const clearing = new Clearing({ x: snap(centre.x), y: snap(centre.y), radius: Math.round(radius), tick, endTick });
    this.state.clearings.push(clearing);
    this.scene.clearings.push(clearing);
  }

  /** Nothing hurts the seat before that tick. */
  protect(seat: Seat, untilTick: number): void {
    seat.safeUntilTick = Math.max(seat.safeUntilTick, untilTick);
  }

  /** Takes health from a seat, which gets `fallen` as its status when none is left. */
  hurt(seat: Seat, amount: number, tick: number, fallen: SeatStatus = SeatStatus.out): void {
    if (seat.status !== SeatStatus.playing) return;
    seat.hp = Math.max(0, seat.hp - amount);
    this.emit(EventType.hit, tick, seat, seat, amount);
    if (seat.hp > 0) return;
    seat.status = fallen;
    this.emit(EventType.down, tick, seat, seat);
  }

  emit(type: string, tick: number, at: Point = { x: 0, y: 0 }, seat?: Seat, value = 0): void {
    const fields = { type, tick, x: snap(at.x), y: snap(at.y), seat: seat?.index ?? NO_SEAT, value };
    const reused = this.state.events[this.state.eventCount++ % EVENT_RING_SIZE];
    if (reused) reused.assign(fields);
    else this.state.events.push(new MatchEvent(fields));
  }

  /** Decides the match. Seats that trail are still judged up to the present tick. */
  finish(outcome: Outcome): void {
    if (this.state.outcome) return;
    this.state.outcome = outcome;
    this.state.endTick = Math.min(this.state.endTick, this.state.tick);
  }

  runScripts(): void {
    this.scripts.run(this.now);
  }

  runTimers(): void {
    this.timers.run(this.state.tick);
  }

  /** Drops the descriptions that not even a trailing seat can need. */
  forgetPast(): void {
    const { scene, state } = this;
    const pastTick = state.tick - GRACE_TICKS - 1;
    scene.figures = scene.figures.filter((figure) => {
      if (figure.actor.endTick < pastTick) return !state.actors.delete(figure.key);
      forgetLegs(figure, pastTick);
      return true;
    });
    scene.barrages = scene.barrages.filter(
      ({ volley, key }) => volley.endTick >= pastTick || !state.volleys.delete(key),
    );
    while ((scene.clearings[0]?.endTick ?? NEVER) < pastTick) {
      scene.clearings.shift();
      state.clearings.shift();
    }
  }

  private addVolley(
    source: Figure | Point,
    pattern: Pattern,
    angle: number,
    options: FireOptions,
    startTick: number,
  ): Barrage {
    const volley = new Volley({
      id: this.nextId++,
      pattern: indexIn(this.scene.mode.patterns, pattern),
      ...muzzleOf(source, options, startTick),
      angle: Math.round(angle) & (TURN - 1),
      mirrored: options.mirrored || undefined,
      startTick,
    });
    const barrage = this.scene.addBarrage(volley);
    volley.endTick = barrage.exitTick(this.scene.mode.field);
    if (source instanceof Figure) {
      this.sources.set(barrage, source);
      if (pattern.beamLength || source.actor.endTick <= startTick) this.endVolley(barrage, source.actor.endTick);
    }
    this.state.volleys.set(barrage.key, volley);
    return barrage;
  }
}

function indexIn<T extends { id: string }>(table: readonly T[], entry: T): number {
  const index = table.indexOf(entry);
  if (index < 0) throw new Error(`${entry.id} is missing from its mode's table`);
  return index;
}

function muzzleOf(source: Figure | Point, { offset }: FireOptions, tick: number): Point {
  const centre = source instanceof Figure ? source.at(tick) : source;
  return { x: snap(centre.x + (offset?.x ?? 0)), y: snap(centre.y + (offset?.y ?? 0)) };
}

/** A long-lived actor keeps gaining legs, so those that are over become its new starting point. */
function forgetLegs(figure: Figure, pastTick: number): void {
  const { actor } = figure;
  if (!actor.legs || actor.legs.length < 3) return;
  const first = actor.legs[0] as Leg;
  if (first.startTick + first.ticks >= pastTick) return;
  actor.x = first.x;
  actor.y = first.y;
  actor.legs.shift();
  figure.readLegs();
}
