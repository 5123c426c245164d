import { type Point, snap } from '../math/geometry.ts';
import { Random } from '../math/random.ts';
import { angleOf, DOWN, TURN } from '../math/trig.ts';
import type { Pattern } from '../motion/pattern.ts';
import { seatMask } from '../motion/targets.ts';
import type { Volley } from '../motion/volley.ts';
import {
  type ActorState,
  type BulletClear,
  Ease,
  EVENT_RING_SIZE,
  type List,
  type MatchState,
  type Outcome,
  type PathSegment,
  type Seat,
  SeatStatus,
  type VolleyState,
} from '../protocol/match-state.ts';
import { AIM_ANNOUNCE_TICKS, INPUT_WAIT_TICKS, MAX_PREDICTION_TICKS, NEVER } from '../protocol/timing.ts';
import { Actor } from './actor.ts';
import { EventType, NO_SEAT } from './events.ts';
import type { ActorKind } from './game-rules.ts';
import { after, Scheduler, type Script, type Task } from './script.ts';
import { teamStatus } from './team.ts';
import { isOnField, keepOnly, SLOT_COUNT, spentKey, type WorldView } from './world-view.ts';

const ALL_SLOTS = (1 << SLOT_COUNT) - 1;

/** Who sent a hazard, and whom it is for. By default the game sent it, to everyone. */
export interface Address {
  owner?: Seat;
  targets?: readonly Seat[];
}

export interface SpawnOptions extends Address {
  hp?: number;
  variant?: number;
  parent?: Actor;
  lifeTicks?: number;
  /** Only for harmless kinds, such as a drop: it may start sooner than `scriptTick`. */
  startTick?: number;
}

export interface MoveOptions {
  ease?: Ease;
  bend?: number;
}

export interface FireOptions extends Address {
  /** From the source's centre to the muzzle. */
  offset?: Point;
  mirrored?: boolean;
}

/** Whoever syncs the match. */
export interface HazardListener {
  onAdd(hazard: Actor | Volley): void;
  /** The rules may also change one that has been deleted. */
  onChange(hazard: Actor | Volley): void;
  onDelete(hazard: Actor | Volley): void;
}

/**
 * The match's state, with the methods that change it. Server only. Every hazard that it creates starts at `scriptTick`,
 * a second ahead of the players, so that clients hear of it in time.
 */
export class World {
  readonly state: MatchState;
  /** The random stream for scripts. */
  readonly random: Random;
  /** The random stream for whatever depends on the players, so that their play never changes the stage. */
  readonly dropRandom: Random;
  listener: HazardListener | undefined;
  private readonly scripts = new Scheduler();
  private readonly timers = new Scheduler();
  /** Volleys that have been ordered, and have not taken aim yet. */
  private readonly pendingAims = new Map<Task, FireOptions>();
  private readonly sources = new WeakMap<Volley, Actor>();
  private nextId = 1;
  private aimTurn = 0;
  private isWinSecured = false;

  constructor(
    readonly view: WorldView,
    seed: number,
    private readonly announceTicks: number,
  ) {
    this.state = view.state;
    this.random = new Random(seed, 'stage');
    this.dropRandom = new Random(seed, 'drops');
  }

  /**
   * The earliest tick that can still be announced. This is the present for scripts, and the first script starts on 0.
   */
  get scriptTick(): number {
    return this.state.tick + this.announceTicks;
  }

  /** How many players have not left. At least 1. */
  get playerCount(): number {
    return Math.max(1, this.view.seats.filter((seat) => seat.status !== SeatStatus.left).length);
  }

  /** Whether nobody is left to revive those who are down. A person who is down does not wait for one who is away. */
  get isTeamDown(): boolean {
    const { seats } = this.view;
    const isAnyoneWaiting = seats.some((seat) => seat.status === SeatStatus.down && !seat.away && !seat.bot);
    return teamStatus(seats, !isAnyoneWaiting) !== 'alive';
  }

  /** Whether play has begun before this tick, and has not ended. */
  isUnderWay(tick: number): boolean {
    return tick > 1 && tick <= this.state.endTick;
  }

  /** Starts a script beside the others. With an owner, it stops when that actor ends. */
  run(script: Script, owner?: Actor): Task {
    return this.scripts.start(script, Math.max(0, this.scriptTick), owner && (() => owner.isLive(this.scriptTick)));
  }

  /** Calls `action` at the end of that tick, after the players have been stepped. */
  at(tick: number, action: () => void): Task {
    return this.timers.start(after(0, action), tick);
  }

  spawn(kind: ActorKind, at: Point, options: SpawnOptions = {}): Actor {
    const { hp = kind.hp, variant = 0, parent, lifeTicks, startTick = this.scriptTick } = options;
    if (kind.harmful && startTick < this.scriptTick)
      throw new Error(`${kind.id} is harmful, and must be announced ahead`);
    const actorState: ActorState = {
      id: this.nextId++,
      kind: indexIn(this.view.rules.kinds, kind),
      x: snap(at.x),
      y: snap(at.y),
      parent: parent?.id,
      segments: undefined,
      startTick,
      endTick: Math.min(lifeTicks === undefined ? NEVER : startTick + lifeTicks, parent?.state.endTick ?? NEVER),
      hp,
      maxHp: hp,
      variant,
      takenBy: 0,
      owner: options.owner?.index,
      targets: options.targets && seatMask(options.targets),
    };
    const actor = this.view.addActor(actorState);
    this.state.actors.push(actorState);
    this.listener?.onAdd(actor);
    return actor;
  }

  /** Adds a segment after the actor's last. Returns the wait until it arrives, so a script can `yield world.move(…)`. */
  move(actor: Actor, to: Point, ticks: number, { ease = Ease.linear, bend = 0 }: MoveOptions = {}): number {
    const isFreshDrop = !actor.kind.harmful && actor.restTick === actor.startTick && actor.id === this.nextId - 1;
    const startTick = isFreshDrop ? actor.startTick : Math.max(actor.restTick, this.scriptTick);
    const actorState = this.edit(actor);
    actorState.segments ??= [];
    actorState.segments.push({
      startTick,
      ticks: Math.max(1, Math.round(ticks)),
      x: snap(to.x),
      y: snap(to.y),
      ease,
      bend: Math.round(bend) + 0,
    });
    this.view.readSegments(actor);
    return Math.max(0, actor.restTick - this.scriptTick);
  }

  /** Ends an actor early, with its parts, its beams and the volleys that it has not fired by then. */
  remove(actor: Actor, tick = this.scriptTick): void {
    this.edit(actor).endTick = Math.min(actor.state.endTick, tick);
    for (const volley of this.view.volleys) {
      if (this.sources.get(volley) !== actor) continue;
      if (volley.startTick >= tick || volley.pattern.beamLength) this.endVolley(volley, tick);
    }
    for (const part of this.view.actors) if (part.parent === actor) this.remove(part, tick);
  }

  /** Takes health from an actor, and says whether that destroyed it. */
  damage(actor: Actor, amount: number, seat: Seat, tick: number): boolean {
    this.setHealth(actor, Math.max(0, actor.state.hp - amount));
    if (actor.state.hp > 0) return false;
    this.emit(EventType.kill, tick, actor.at(tick), seat, actor.state.kind);
    this.remove(actor, tick);
    return true;
  }

  /** Unlike `damage`, it destroys nothing and tells nobody. */
  setHealth(actor: Actor, hp: number, maxHp = actor.state.maxHp): void {
    const actorState = this.edit(actor);
    actorState.hp = hp;
    actorState.maxHp = maxHp;
  }

  /** The actor is gone for every slot but this seat's. */
  reserve(actor: Actor, seat: Seat): void {
    this.edit(actor).takenBy = ALL_SLOTS ^ (1 << seat.slot);
  }

  /** The actor is gone for this seat alone. */
  take(actor: Actor, seat: Seat): void {
    this.edit(actor).takenBy |= 1 << seat.slot;
  }

  fire(source: Actor | Point, pattern: Pattern, angle = DOWN, options: FireOptions = {}): Volley {
    return this.addVolley(source, pattern, angle, options, this.scriptTick);
  }

  /**
   * Like `fire`, but aimed at the first of its targets, or else at each player in turn. It takes aim as late as it can
   * still be announced.
   */
  fireAimed(source: Actor | Point, pattern: Pattern, options: FireOptions = {}): void {
    const startTick = this.scriptTick;
    const mayAimLate = (pattern.harmlessTicks ?? 0) >= MAX_PREDICTION_TICKS - AIM_ANNOUNCE_TICKS;
    const aim = (): void => {
      if (source instanceof Actor && !source.isLive(startTick)) return;
      const muzzle = muzzleOf(source, options, startTick);
      const target = options.targets?.[0] ?? this.nextTarget();
      this.addVolley(source, pattern, angleOf(target.x - muzzle.x, target.y - muzzle.y), options, startTick);
    };
    if (!mayAimLate) {
      aim();
      return;
    }
    const task = this.run(
      after(Math.max(0, this.announceTicks - AIM_ANNOUNCE_TICKS), () => {
        this.pendingAims.delete(task);
        aim();
      }),
    );
    this.pendingAims.set(task, options);
  }

  /** Ends every volley, also those that are only announced or have yet to take aim. */
  ceaseFire(): void {
    for (const volley of this.view.volleys) this.endVolley(volley, this.state.tick);
    this.cancelAims(() => true);
  }

  /** Cancels each volley that has yet to take aim, if its options pass the test. */
  cancelAims(isCancelled: (options: FireOptions) => boolean): void {
    for (const [task, options] of this.pendingAims) {
      if (!isCancelled(options)) continue;
      task.done = true;
      this.pendingAims.delete(task);
    }
  }

  /** Where the next player in turn is. */
  nextTarget(): Point {
    const seats = this.view.seats.filter(isOnField);
    const { x, y } = seats[this.aimTurn++ % seats.length] ?? this.view.rules.startPoint(0, 1);
    return { x, y };
  }

  endVolley(volley: Volley, tick: number): void {
    if (tick < volley.state.endTick) this.edit(volley).endTick = tick;
  }

  /** The bullet is gone for this seat alone. */
  spend(volley: Volley, index: number, seat: Seat): void {
    const volleyState = this.edit(volley);
    volleyState.spent ??= [];
    volleyState.spent.push(spentKey(seat, index));
  }

  /** Removes, for everyone, the bullets that are inside a circle on one tick. */
  clear(centre: Point, radius: number, tick: number): void {
    let endTick = tick;
    for (const volley of this.view.volleys) {
      if (volley.startTick <= tick) endTick = Math.max(endTick, volley.state.endTick);
    }
    const bulletClear: BulletClear = {
      x: snap(centre.x),
      y: snap(centre.y),
      radius: Math.round(radius),
      tick,
      endTick,
    };
    this.state.bulletClears.push(bulletClear);
    this.view.bulletClears.push(bulletClear);
  }

  /** Nothing hurts the seat before that tick. */
  protect(seat: Seat, untilTick: number): void {
    seat.safeUntilTick = Math.max(seat.safeUntilTick, untilTick);
  }

  /** Takes health from a seat. When none is left, the seat's status becomes `fallen`. */
  hurt(seat: Seat, amount: number, tick: number, fallen: SeatStatus = SeatStatus.out): void {
    if (seat.status !== SeatStatus.playing) return;
    seat.hp = Math.max(0, seat.hp - amount);
    this.emit(EventType.hit, tick, seat, seat, amount);
    if (seat.hp > 0) return;
    seat.status = fallen;
    this.emit(EventType.down, tick, seat, seat);
  }

  emit(type: string, tick: number, at: Point = { x: 0, y: 0 }, seat?: Seat, value = 0): void {
    const event = { type, seat: seat?.index ?? NO_SEAT, tick, x: snap(at.x), y: snap(at.y), value };
    this.state.events[this.state.eventCount++ % EVENT_RING_SIZE] = event;
  }

  /** The match goes on, and counts as won however it ends. */
  secureWin(): void {
    this.isWinSecured = true;
  }

  /** Ends the match. Inputs that are late are still applied, up to the present tick. */
  finish(outcome: Outcome): void {
    if (this.state.outcome) return;
    this.state.outcome = this.isWinSecured ? 'won' : outcome;
    this.state.endTick = Math.min(this.state.endTick, this.state.tick);
  }

  runScripts(): void {
    this.scripts.run(this.scriptTick);
  }

  runTimers(): void {
    this.timers.run(this.state.tick);
  }

  /** Deletes the actors and volleys that ended so long ago that no late input can meet them. */
  forgetPast(): void {
    const { view, state } = this;
    const pastTick = state.tick - INPUT_WAIT_TICKS - 1;
    this.deleteEnded(view.actors, state.actors, pastTick);
    this.deleteEnded(view.volleys, state.volleys, pastTick);
    for (const actor of view.actors) this.forgetSegments(actor, pastTick);
    while ((view.bulletClears[0]?.endTick ?? NEVER) < pastTick) {
      view.bulletClears.shift();
      state.bulletClears.shift();
    }
  }

  private deleteEnded<Hazard extends Actor | Volley>(
    hazards: Hazard[],
    states: List<Hazard['state']>,
    pastTick: number,
  ): void {
    keepOnly(hazards, (hazard) => {
      if (hazard.state.endTick >= pastTick) return true;
      states.splice(states.indexOf(hazard.state), 1);
      this.listener?.onDelete(hazard);
      return false;
    });
  }

  /** Every change to a hazard goes through here, so that it reaches the clients. */
  private edit(hazard: Actor): ActorState;
  private edit(hazard: Volley): VolleyState;
  private edit(hazard: Actor | Volley): ActorState | VolleyState {
    this.listener?.onChange(hazard);
    return hazard.state;
  }

  /** A long-lived actor keeps gaining segments, so those that are over become its new starting point. */
  private forgetSegments(actor: Actor, pastTick: number): void {
    const { segments } = actor.state;
    if (!segments || segments.length < 3) return;
    const first = segments[0] as PathSegment;
    if (first.startTick + first.ticks >= pastTick) return;
    Object.assign(this.edit(actor), { x: first.x, y: first.y });
    segments.shift();
    this.view.readSegments(actor);
  }

  private addVolley(
    source: Actor | Point,
    pattern: Pattern,
    angle: number,
    options: FireOptions,
    startTick: number,
  ): Volley {
    const { x, y } = muzzleOf(source, options, startTick);
    const volleyState: VolleyState = {
      id: this.nextId++,
      pattern: indexIn(this.view.rules.patterns, pattern),
      x,
      y,
      angle: Math.round(angle) & (TURN - 1),
      mirrored: options.mirrored || undefined,
      startTick,
      endTick: startTick,
      spent: undefined,
      owner: options.owner?.index,
      targets: options.targets && seatMask(options.targets),
    };
    const volley = this.view.addVolley(volleyState);
    volleyState.endTick = volley.exitTick(this.view.rules.field);
    if (source instanceof Actor) {
      this.sources.set(volley, source);
      if (pattern.beamLength || source.state.endTick <= startTick) this.endVolley(volley, source.state.endTick);
    }
    this.state.volleys.push(volleyState);
    this.listener?.onAdd(volley);
    return volley;
  }
}

function indexIn<T extends { id: string }>(table: readonly T[], entry: T): number {
  const index = table.indexOf(entry);
  if (index < 0) throw new Error(`${entry.id} is missing from its game's table`);
  return index;
}

function muzzleOf(source: Actor | Point, { offset }: FireOptions, tick: number): Point {
  const centre = source instanceof Actor ? source.at(tick) : source;
  return { x: snap(centre.x + (offset?.x ?? 0)), y: snap(centre.y + (offset?.y ?? 0)) };
}
