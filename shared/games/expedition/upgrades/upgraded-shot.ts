import { length, type Point } from '../../../math/geometry.ts';
import type { Shape } from '../../../math/sweep.ts';
import type { Seat } from '../../../protocol/match-state.ts';
import type { Actor } from '../../../sim/actor.ts';
import type { Shot, ShotType } from '../../../sim/shots.ts';
import type { WorldView } from '../../../sim/world-view.ts';
import type { Upgrade } from './upgrade.ts';
import type { Weapons } from './weapons.ts';

/** A shot before upgrades change it. Its `damage` is for weapon level 1. */
export interface ShotKind extends ShotType {
  readonly speed?: number;
  readonly lifeTicks?: number;
  readonly pierces?: number;
  /** It keeps its own course, so no upgrade's `fly` changes it. */
  readonly isGuided?: boolean;
  /** It is the result of a hit, and sets off no upgrade's `hit`. So no chain of hits is endless. */
  readonly isSecondary?: boolean;
  /** It hits what it overlaps again after this many ticks. */
  readonly pulseTicks?: number;
  /** Before each move. */
  fly?(shot: UpgradedShot, weapons: Weapons): void;
  hit?(shot: UpgradedShot, target: Actor, weapons: Weapons): void;
}

/** What has happened to a shot. Upgrades and the renderer read these bits. */
export const Mark = { lucky: 1, magnified: 2, explosive: 4, charged: 8, bounced: 16, fragment: 32, drone: 64 } as const;

const LIFE_TICKS = 110;
const MAX_SIZE = 2.6;
const SEEK_EVERY_TICKS = 8;

/** A shot of a ship with upgrades. Its damage and its shape are its own, so it serves as its own type. */
export class UpgradedShot implements Shot, ShotType {
  readonly type: ShotType = this;
  readonly look: string;
  shape: Shape;
  damage: number;
  x: number;
  y: number;
  velocityX = 0;
  velocityY = 0;
  startX: number;
  startY: number;
  startTick: number;
  endTick: number;
  passed: Actor[] | undefined = undefined;
  reactiveTick: number | undefined = undefined;
  size = 1;
  pierces: number;
  bounces = 0;
  marks = 0;
  /** −1 or 1, for a shot that is one of a pair. */
  side = 1;
  /** How far it has flown. It is measured only for an upgrade that needs it. */
  travel = 0;
  /** What it seeks, or is attached to. */
  target: Actor | undefined = undefined;
  /** Whether a higher rate of fire makes more of it. */
  isTimed = false;
  /** A blast or a beam: it does all its work on one tick. */
  readonly isInstant: boolean;
  readonly fliesFreely: boolean;
  /** Most shots need nothing from their kind as they fly, and reading objects of so many shapes is slow. */
  private readonly hasOwnFlight: boolean;

  /** `source` is the upgrade that its damage counts for. The ship's own guns have none. */
  constructor(
    readonly kind: ShotKind,
    readonly weapons: Weapons,
    public source: Upgrade | undefined,
    { x, y }: Point,
  ) {
    this.look = kind.look;
    this.shape = kind.shape;
    this.damage = kind.damage;
    this.x = this.startX = x;
    this.y = this.startY = y;
    this.startTick = weapons.tick;
    this.endTick = weapons.tick + (kind.lifeTicks ?? LIFE_TICKS);
    this.pierces = kind.pierces ?? 0;
    this.isInstant = kind.lifeTicks === 1;
    this.fliesFreely = !kind.isGuided && !this.isInstant;
    this.hasOwnFlight = Boolean(kind.steer ?? kind.fly ?? kind.pulseTicks);
  }

  get age(): number {
    return this.weapons.tick - this.startTick;
  }

  has(mark: number): boolean {
    return (this.marks & mark) !== 0;
  }

  steer(_shot: Shot, view: WorldView, seat: Seat, tick: number): void {
    const { kind, weapons } = this;
    // Shots move before the gun fires, so they are the first to learn of a new tick.
    weapons.tick = tick;
    weapons.reactiveTick = this.reactiveTick;
    if (this.hasOwnFlight) {
      if (kind.pulseTicks && this.age % kind.pulseTicks === 0) this.forgetPassed();
      if (kind.steer) weapons.reactiveTick ??= tick;
      kind.steer?.(this, view, seat, tick);
      kind.fly?.(this, weapons);
    }
    if (this.fliesFreely) for (const fly of weapons.build.flyHooks) fly(this, weapons);
    this.reactiveTick = weapons.reactiveTick;
  }

  afterHit(_shot: Shot, target: Actor): boolean {
    const { kind, weapons } = this;
    this.reactiveTick ??= weapons.tick;
    weapons.reactiveTick = this.reactiveTick;
    weapons.team.hits.note(target, this);
    kind.hit?.(this, target, weapons);
    if (!kind.isSecondary) for (const upgrade of weapons.build.with('hit')) upgrade.hit(this, target, weapons);
    return this.pierces-- > 0;
  }

  forgetPassed(): void {
    if (this.passed) this.passed.length = 0;
  }

  grow(factor: number): void {
    const size = Math.min(MAX_SIZE, this.size * factor);
    if (size === this.size) return;
    const { halfWidth, halfHeight, radius } = this.kind.shape;
    this.size = size;
    this.shape = { halfWidth: halfWidth * size, halfHeight: halfHeight * size, radius: radius * size };
  }

  /** Sets the velocity so that the next move ends on a point. */
  moveTo(x: number, y: number): void {
    this.velocityX = x - this.x;
    this.velocityY = y - this.y;
  }

  /** Keeps its speed. A `pull` of 1 turns it halfway, and a large one at once. */
  turnToward({ x, y }: Point, pull: number): void {
    const speed = length(this.velocityX, this.velocityY);
    const share = (pull * speed) / (length(x - this.x, y - this.y) || 1);
    const velocityX = this.velocityX + (x - this.x) * share;
    const velocityY = this.velocityY + (y - this.y) * share;
    const scale = speed / (length(velocityX, velocityY) || 1);
    this.velocityX = velocityX * scale;
    this.velocityY = velocityY * scale;
  }

  /** Turns toward the nearest enemy in reach that it has not passed through. It looks for one only now and then. */
  seek(reach: number, pull: number): void {
    const { weapons } = this;
    if (this.age % SEEK_EVERY_TICKS === 1) this.target = weapons.nearestEnemy(this, reach, this.passed);
    const { target } = this;
    if (target?.isLive(weapons.tick) && !this.passed?.includes(target)) this.turnToward(target.at(weapons.tick), pull);
  }
}
