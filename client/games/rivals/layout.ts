import type { Size } from '../../../shared/math/geometry.ts';
import { FIELD } from '../../../shared/shooter/field.ts';
import type { Picture, ShipCounts } from '../../render/draw-context.ts';
import type { Area } from '../../render/quad-renderer.ts';

/** The smallest text. A unit of the picture is never less than a CSS pixel. */
export const SMALL_TEXT = 11;
/**
 * The height above a sky. Your own has two rows and a meter. Any other has its name and hearts in one `row`, or
 * `stacked` in two. A `listed` one has only its name there, and its hearts beside it.
 */
export const HEADERS = { own: 36, row: 19, stacked: 28, listed: 14 } as const;
/** Unless exactly one sky is your own, the clock has a row at the bottom. */
export const CLOCK_ROW = 18;
/** A larger space shows the same picture enlarged. */
const LARGEST_PICTURE = { width: 540, height: 720 };
const GAP = 4;
const ASPECT = FIELD.width / FIELD.height;
const MIN_STRIP_HEIGHT = 98;
const MIN_LIST_WIDTH = 86;
/** Small miniatures are spread out up to this far, for the sake of their names. */
const MAX_LABEL_WIDTH = 100;
const MIN_MINIATURE_WIDTH = 36;
/** Narrower miniatures are listed, which leaves their names more room. */
const MIN_STACKED_WIDTH = 64;
/** The miniatures lie on both sides of the large skies if each side is this wide. */
const MIN_SIDE_WIDTH = 150;

/** Where a sky's field goes. Its header is above it, and `labelWidth` wide. */
export interface SkyPlace extends Area {
  readonly header: keyof typeof HEADERS;
  readonly labelWidth: number;
}

export interface SkyLayout {
  readonly large: SkyPlace[];
  readonly small: SkyPlace[];
}

/** A player's picture fills the space, unless that is very wide. A watcher's is as large as its grid of skies. */
export function pictureFor(space: Size, { all, own }: ShipCounts): Picture {
  const zoom = Math.max(1, Math.min(space.width / LARGEST_PICTURE.width, space.height / LARGEST_PICTURE.height));
  const height = space.height / zoom;
  const width = Math.min(space.width / zoom, height * ((own || all) * ASPECT + 0.8));
  const { large } = layOut({ width, height }, own, own > 0 ? all - own : all);
  const [first, last] = [large[0], large.at(-1)];
  if (own > 0 || !first || !last) return { width, height, fieldWidth: first?.width ?? width };
  const skiesHeight = last.y + last.height - first.y + HEADERS.row + GAP;
  return { width: width - 2 * first.x + GAP, height: skiesHeight + CLOCK_ROW, fieldWidth: first.width };
}

/** Your own skies are large, and the others are miniatures. For a watcher, all of them are large. */
export function layOut({ width, height }: Size, ownCount: number, otherCount: number): SkyLayout {
  const whole = { x: 0, y: 0, width, height: height - (ownCount === 1 ? 0 : CLOCK_ROW) };
  if (ownCount === 0) return { large: grid(whole, otherCount, 'row'), small: [] };
  if (otherCount === 0) return { large: grid(whole, ownCount, 'own'), small: [] };
  const beside = layOutBeside(whole, ownCount, otherCount);
  const below = layOutBelowStrip(whole, ownCount, otherCount);
  return widthOf(beside.large) >= widthOf(below.large) && widthOf(beside.small) > MIN_MINIATURE_WIDTH ? beside : below;
}

function layOutBeside(whole: Area, largeCount: number, smallCount: number): SkyLayout {
  const largest = grid({ ...whole, width: whole.width - MIN_LIST_WIDTH }, largeCount, 'own');
  const width = whole.width - MIN_LIST_WIDTH - 2 * (largest[0]?.x ?? 0) + 2 * GAP;
  const spare = whole.width - width;
  const leftCount = spare >= 2 * MIN_SIDE_WIDTH ? Math.floor(smallCount / 2) : 0;
  const side = { ...whole, width: leftCount > 0 ? spare / 2 : Math.min(spare, 0.8 * width) };
  const x = leftCount > 0 ? side.width : (spare - side.width) / 2;
  const right = miniatures({ ...side, x: x + width }, smallCount - leftCount);
  return {
    large: grid({ ...whole, x, width }, largeCount, 'own', widthOf(largest)),
    small: [...grid(side, leftCount, 'stacked', widthOf(right)), ...right],
  };
}

function layOutBelowStrip(whole: Area, largeCount: number, smallCount: number): SkyLayout {
  const largest = grid({ ...whole, height: whole.height - MIN_STRIP_HEIGHT }, largeCount, 'own');
  const y = MIN_STRIP_HEIGHT + 2 * ((largest[0]?.y ?? 0) - HEADERS.own) - GAP;
  return {
    large: grid({ ...whole, y, height: whole.height - y }, largeCount, 'own'),
    small: grid({ ...whole, height: y }, smallCount, 'stacked', 0.7 * widthOf(largest)),
  };
}

function miniatures(area: Area, count: number): SkyPlace[] {
  const stacked = grid(area, count, 'stacked');
  if (widthOf(stacked) >= MIN_STACKED_WIDTH) return stacked;
  const columns = Math.max(1, Math.min(2, Math.floor(area.width / MIN_LIST_WIDTH)));
  const rows = Math.ceil(count / columns);
  const labelWidth = area.width / columns - GAP;
  const step = area.height / rows;
  const height = Math.min(step - HEADERS.listed - 0.5, (0.55 * labelWidth) / ASPECT);
  if (height * ASPECT <= MIN_MINIATURE_WIDTH) return stacked;
  return Array.from({ length: count }, (_, index) => ({
    x: area.x + GAP / 2 + Math.floor(index / rows) * (labelWidth + GAP),
    y: area.y + (index % rows) * step + HEADERS.listed,
    width: height * ASPECT,
    height,
    header: 'listed',
    labelWidth,
  }));
}

function widthOf([first]: readonly SkyPlace[]): number {
  return first?.width ?? 0;
}

/** Centred rows of equal skies, with the number of columns that makes them largest. */
function grid(area: Area, count: number, header: SkyPlace['header'], maxWidth = Number.POSITIVE_INFINITY): SkyPlace[] {
  let columns = 1;
  let width = 1;
  for (let tried = 1; tried <= count; tried++) {
    const rowHeight = area.height / Math.ceil(count / tried) - HEADERS[header] - GAP;
    const fitting = Math.floor(Math.min(maxWidth, area.width / tried - GAP, rowHeight * ASPECT) + 0.01);
    if (fitting > width) [columns, width] = [tried, fitting];
  }
  const height = width / ASPECT;
  const labelWidth =
    header === 'stacked' ? Math.max(width, Math.min(MAX_LABEL_WIDTH, area.width / columns - GAP - 1)) : width;
  const rowStep = HEADERS[header] + height + GAP;
  const top = area.y + (area.height + GAP - Math.ceil(count / columns) * rowStep) / 2;
  return Array.from({ length: count }, (_, index) => {
    const row = Math.floor(index / columns);
    const inRow = Math.min(columns, count - row * columns);
    const x = area.x + (area.width + GAP) / 2 + ((index % columns) - inRow / 2) * (labelWidth + GAP);
    return { x, y: top + row * rowStep + HEADERS[header], width, height, header, labelWidth };
  });
}
