import { clamp, type Size } from '../math/geometry.ts';
import { extent } from '../math/sweep.ts';
import type { Placement } from '../motion/pattern.ts';
import type { Volley } from '../motion/volley.ts';
import type { WorldView } from '../sim/world-view.ts';

export const NO_BULLET = -1;

const CELL_PIXELS = 32;
/** Cells around the field. Bullets further out share the outermost, which no player is near. */
const BORDER_CELLS = 3;
/** More than the steps of any forecast. */
const KEPT_STEPS = 16;
const gridsByView = new WeakMap<WorldView, BulletGrid[]>();
const bullet: Placement = { x: 0, y: 0, heading: 0 };

/** One volley in a grid. Its bullets have the numbers from `first` on. */
export interface GridVolley {
  readonly volley: Volley;
  /** Counts the grid's volleys from 0. */
  readonly place: number;
  readonly extent: number;
  readonly first: number;
}

/** The lines along which bullets fly during one forecast step, sorted into cells. All the bots of a match share it. */
export class BulletGrid {
  /** For each bullet: x and y at the step's start, and then at its end. They are NaN while it does not exist. */
  readonly lines: number[] = [];
  /** For each bullet, its volley. */
  readonly volleyOf: GridVolley[] = [];
  /** Each cell's bullets are a linked list. */
  readonly firstInCell: Int32Array;
  readonly nextInCell: number[] = [];
  readonly columns: number;
  /** No part of a bullet gets further than this, on either axis, from the middle of its line, which decides its cell. */
  reach = 0;
  private readonly rows: number;
  private readonly volleys = new Map<Volley, GridVolley>();
  private bulletCount = 0;
  private startTick = Number.NaN;
  private endTick = Number.NaN;

  /** For the step that ends on `endTick`, a multiple of `stepTicks`. */
  static of(view: WorldView, endTick: number, stepTicks: number): BulletGrid {
    let grids = gridsByView.get(view);
    if (!grids) {
      grids = [];
      gridsByView.set(view, grids);
    }
    const place = (endTick / stepTicks) & (KEPT_STEPS - 1);
    grids[place] ??= new BulletGrid(view.rules.field);
    return grids[place].reset(endTick - stepTicks, endTick);
  }

  private constructor(field: Size) {
    this.columns = Math.ceil(field.width / CELL_PIXELS) + 2 * BORDER_CELLS;
    this.rows = Math.ceil(field.height / CELL_PIXELS) + 2 * BORDER_CELLS;
    this.firstInCell = new Int32Array(this.columns * this.rows);
  }

  columnAt(x: number): number {
    return clamp(Math.floor(x / CELL_PIXELS) + BORDER_CELLS, 0, this.columns - 1);
  }

  rowAt(y: number): number {
    return clamp(Math.floor(y / CELL_PIXELS) + BORDER_CELLS, 0, this.rows - 1);
  }

  /** Adds a volley, unless another bot has. The grid of the step before may know where its bullets start. */
  include(volley: Volley, before: BulletGrid | undefined): GridVolley {
    let entry = this.volleys.get(volley);
    if (entry) return entry;
    entry = { volley, place: this.volleys.size, extent: extent(volley.pattern.shape), first: this.bulletCount };
    this.volleys.set(volley, entry);
    const { count } = volley.pattern;
    this.bulletCount += count;
    while (this.nextInCell.length < this.bulletCount) {
      this.lines.push(Number.NaN, Number.NaN, Number.NaN, Number.NaN);
      this.nextInCell.push(NO_BULLET);
      this.volleyOf.push(entry);
    }
    const earlier = before?.volleys.get(volley);
    if (before && earlier) this.copyStarts(entry, before, earlier);
    else this.placeBullets(entry, this.startTick, 0);
    this.placeBullets(entry, this.endTick, 2);
    this.sortIntoCells(entry);
    return entry;
  }

  private reset(startTick: number, endTick: number): this {
    if (startTick === this.startTick && endTick === this.endTick) return this;
    this.startTick = startTick;
    this.endTick = endTick;
    this.volleys.clear();
    this.firstInCell.fill(NO_BULLET);
    this.bulletCount = 0;
    this.reach = 0;
    return this;
  }

  private copyStarts({ volley, first }: GridVolley, before: BulletGrid, earlier: GridVolley): void {
    for (let index = 0; index < volley.pattern.count; index++) {
      const from = 4 * (earlier.first + index);
      this.lines[4 * (first + index)] = before.lines[from + 2] as number;
      this.lines[4 * (first + index) + 1] = before.lines[from + 3] as number;
    }
  }

  private placeBullets({ volley, first }: GridVolley, tick: number, offset: number): void {
    for (let index = 0; index < volley.pattern.count; index++) {
      const exists = volley.place(index, tick, bullet);
      this.lines[4 * (first + index) + offset] = exists ? bullet.x : Number.NaN;
      this.lines[4 * (first + index) + offset + 1] = exists ? bullet.y : Number.NaN;
    }
  }

  private sortIntoCells(entry: GridVolley): void {
    const { lines, firstInCell } = this;
    const { count } = entry.volley.pattern;
    let longest = 0;
    for (let number = entry.first; number < entry.first + count; number++) {
      const at = 4 * number;
      const x1 = lines[at + 2] as number;
      const y1 = lines[at + 3] as number;
      if (Number.isNaN(x1)) continue;
      // A bullet that appears during the step stands still in it.
      if (Number.isNaN(lines[at])) {
        lines[at] = x1;
        lines[at + 1] = y1;
      }
      const x0 = lines[at] as number;
      const y0 = lines[at + 1] as number;
      longest = Math.max(longest, Math.abs(x1 - x0), Math.abs(y1 - y0));
      const cell = this.rowAt((y0 + y1) / 2) * this.columns + this.columnAt((x0 + x1) / 2);
      this.volleyOf[number] = entry;
      this.nextInCell[number] = firstInCell[cell] as number;
      firstInCell[cell] = number;
    }
    this.reach = Math.max(this.reach, longest / 2 + entry.extent);
  }
}
