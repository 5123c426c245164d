import { distance, isInside, type Point, snap } from '../math/geometry.ts';
import { extent, type Shape } from '../math/sweep.ts';
import { Barrage } from '../motion/barrage.ts';
import type { Pattern, Placement } from '../motion/pattern.ts';
import type { Input } from '../protocol/input.ts';
import {
  type Actor,
  type Clearing,
  type GameValues,
  type MatchState,
  type Seat,
  SeatStatus,
  type Volley,
} from '../protocol/match-state.ts';
import type { Body } from './body.ts';
import { Figure } from './figure.ts';
import { Lineup } from './lineup.ts';
import type { Kind, Mode, MoveContext, Options } from './mode.ts';

/** How many different people and bots can take part in one match, as they come and go. */
export const MAX_SEATS_PER_MATCH = 120;
/** How many of them can be in it at once. */
export const SLOT_COUNT = 16;

const scratch: Placement = { x: 0, y: 0, heading: 0 };

export function spentKey(seat: Seat, bulletIndex: number): number {
  return bulletIndex * SLOT_COUNT + seat.slot;
}

/** A seat that is down may yet be revived. A game that uses `down` decides for itself when the team has lost. */
export function isStillIn(seat: Seat): boolean {
  return seat.status <= SeatStatus.down;
}

export function isOnField(seat: Seat): boolean {
  return seat.status === SeatStatus.playing && !seat.away;
}

/** What anyone may know of a match, ready to evaluate at any tick. The server, the renderer and the bots all read one. */
export class Scene {
  readonly options: Options;
  private readonly moveContext: MoveContext;
  seats: Seat[] = [];
  /** In the order of their announcement, as are the barrages. */
  figures: Figure[] = [];
  barrages: Barrage[] = [];
  clearings: Clearing[] = [];
  private newestId = 0;
  private readonly lineup = new Lineup();
  private flying = { tick: Number.NaN, source: this.barrages, sourceLength: 0, barrages: this.barrages };

  constructor(
    readonly mode: Mode,
    readonly state: MatchState,
  ) {
    this.options = Object.fromEntries(state.options.entries());
    // A getter, since a decoder may replace the map.
    this.moveContext = {
      options: this.options,
      get announcedState(): GameValues {
        return state.announcedState;
      },
    };
    this.refresh();
  }

  /** The one movement step. The server runs it on each input, and a client runs it to predict. */
  moveBody(body: Body, input: Input): void {
    if (input.tick > 0) this.mode.move(body, input, this.moveContext);
    body.x = snap(body.x);
    body.y = snap(body.y);
    body.buttons = input.buttons;
  }

  /** Catches up with a state that a decoder has patched. */
  refresh(): void {
    const { seats, actors, volleys, clearings } = this.state;
    this.seats = Array.from(seats);
    this.clearings = Array.from(clearings);
    const newestId = this.newestId;
    const announcedSince = <T extends Actor | Volley>(items: Iterable<T>): T[] =>
      Array.from(items)
        .filter(({ id }) => id > newestId)
        .sort((a, b) => a.id - b.id);

    this.figures = this.figures.filter((figure) => actors.has(figure.key));
    for (const figure of this.figures) figure.readLegs();
    if (actors.size > this.figures.length) for (const actor of announcedSince(actors.values())) this.addFigure(actor);
    this.barrages = this.barrages.filter((barrage) => volleys.has(barrage.key));
    if (volleys.size > this.barrages.length)
      for (const volley of announcedSince(volleys.values())) this.addBarrage(volley);
  }

  addFigure(actor: Actor): Figure {
    const parent = actor.parent === undefined ? undefined : this.figures.find(({ id }) => id === actor.parent);
    const figure = new Figure(actor, this.mode.kinds[actor.kind] as Kind, parent);
    this.figures.push(figure);
    this.newestId = Math.max(this.newestId, actor.id);
    return figure;
  }

  addBarrage(volley: Volley): Barrage {
    const barrage = new Barrage(volley, this.mode.patterns[volley.pattern] as Pattern);
    this.barrages.push(barrage);
    this.newestId = Math.max(this.newestId, volley.id);
    return barrage;
  }

  lineupOn(tick: number): Lineup {
    return this.lineup.update(this.figures, tick);
  }

  /** The barrages that can hurt on a whole tick. The list is kept for the next seat, so one may have ended since. */
  barragesOn(tick: number): readonly Barrage[] {
    const { barrages: source, flying } = this;
    if (flying.tick !== tick || flying.source !== source || flying.sourceLength !== source.length) {
      const barrages = source.filter((barrage) => barrage.isHarmful(tick) && barrage.isLive(tick));
      this.flying = { tick, source, sourceLength: source.length, barrages };
    }
    return this.flying.barrages;
  }

  /** Scripts run before the seats are judged, and to them this is one too high. */
  judgedTick(seat: Seat): number {
    return this.state.tick - seat.lagTicks;
  }

  /** Whether a bullet has been cleared by this tick, or has already hit the seat. */
  isBulletGone(barrage: Barrage, index: number, tick: number, seat?: Seat): boolean {
    if (seat && barrage.volley.spent?.includes(spentKey(seat, index))) return true;
    if (barrage.pattern.beamLength) return false;
    for (const clearing of this.clearings) {
      const clearedOn = clearing.tick;
      if (clearedOn <= tick && barrage.place(index, clearedOn, scratch)) {
        if (distance(scratch, clearing) <= clearing.radius) return true;
      }
    }
    return false;
  }

  /** Calls `onHit` for each harmful bullet that overlaps a seat's shape on this tick, and says whether any did. */
  bulletsHitting(
    seat: Seat,
    shape: Shape,
    from: Point,
    to: Point,
    tick: number,
    onHit?: (barrage: Barrage, index: number) => void,
  ): boolean {
    const reach = extent(shape) + distance(from, to);
    let anyHit = false;
    for (const barrage of this.barragesOn(tick)) {
      if (!barrage.mayReach(to, reach, tick) || !barrage.isLive(tick)) continue;
      for (let index = 0; index < barrage.pattern.count; index++) {
        if (!barrage.bulletHits(index, shape, from, to, tick) || this.isBulletGone(barrage, index, tick, seat))
          continue;
        if (!onHit) return true;
        onHit(barrage, index);
        anyHit = true;
      }
    }
    return anyHit;
  }

  /** The same for harmful actors that the seat has not taken. */
  figuresHitting(
    seat: Seat,
    shape: Shape,
    from: Point,
    to: Point,
    tick: number,
    onHit?: (figure: Figure) => void,
  ): boolean {
    let anyHit = false;
    const reach = extent(shape) + distance(from, to);
    for (const figure of this.lineupOn(tick).near(to, reach, reach)) {
      if (!figure.kind.harmful || !figure.hits(shape, from, to, tick)) continue;
      if (!figure.isLive(tick) || figure.isTakenBy(seat)) continue;
      if (!onHit) return true;
      onHit(figure);
      anyHit = true;
    }
    return anyHit;
  }

  isAnythingHitting(seat: Seat, shape: Shape, from: Point, to: Point, tick: number): boolean {
    return this.bulletsHitting(seat, shape, from, to, tick) || this.figuresHitting(seat, shape, from, to, tick);
  }

  /** Enemy bullets on the field. */
  countBullets(tick: number): number {
    let count = 0;
    for (const barrage of this.barrages) {
      if (!barrage.isLive(tick)) continue;
      for (let index = 0; index < barrage.pattern.count; index++) {
        const shows = barrage.place(index, tick, scratch) && isInside(scratch, this.mode.field, 0);
        if (shows && !this.isBulletGone(barrage, index, tick)) count++;
      }
    }
    return count;
  }
}
