import type { Size } from '../../../shared/math/geometry.ts';
import { FIELD } from '../../../shared/shooter/field.ts';
import type { Area } from '../../render/quad-renderer.ts';

/** Above each sky, for its name and hearts. */
export const LARGE_HEADER = 36;
export const SMALL_HEADER = 28;
const GAP = 4;
const ASPECT = FIELD.width / FIELD.height;
const MIN_STRIP_HEIGHT = 98;
/** What the page's touch buttons take, as a column on the left or as a row at the bottom. */
const BUTTON_ROOM = 78;
/** The page changes from the column to the row somewhere between these heights, for a width of 1. */
const BUTTON_ROW_FROM = 1.55;
const BUTTON_COLUMN_TO = 1.75;

/** Where each sky's field goes. Its header is above it. */
export interface SkyLayout {
  readonly large: Area[];
  readonly small: Area[];
}

export function layOut(picture: Size, largeCount: number, smallCount: number, hasButtons: boolean): SkyLayout {
  const whole = { x: 0, y: 0, width: picture.width, height: picture.height };
  return picture.width > picture.height
    ? layOutWide(whole, largeCount, smallCount, hasButtons)
    : layOutUpright(whole, largeCount, smallCount, hasButtons);
}

/** The large skies are in the middle, with the miniatures on both sides. A single miniature is on the right. */
function layOutWide(whole: Area, largeCount: number, smallCount: number, hasButtons: boolean): SkyLayout {
  if (smallCount === 0) return { large: grid(whole, largeCount, LARGE_HEADER), small: [] };
  const fullWidth = largeCount * ((whole.height - LARGE_HEADER) * ASPECT + 2 * GAP);
  const width = Math.min(fullWidth, whole.width * (largeCount > 1 ? 0.78 : 0.6));
  const spare = whole.width - width;
  // The page's margin holds most of a column of buttons.
  const left = hasButtons ? BUTTON_ROOM / 3 : 0;
  if (smallCount === 1) {
    const smallWidth = Math.min(spare - left, (0.8 * width) / largeCount);
    const x = left + (spare - left - smallWidth) / 2;
    return {
      large: grid({ ...whole, x, width }, largeCount, LARGE_HEADER),
      small: grid({ ...whole, x: x + width, width: smallWidth }, 1, SMALL_HEADER),
    };
  }
  const side = { ...whole, width: (spare - left) / 2 };
  const rightCount = Math.ceil(smallCount / 2);
  const right = grid({ ...side, x: left + side.width + width }, rightCount, SMALL_HEADER);
  return {
    large: grid({ ...whole, x: left + side.width, width }, largeCount, LARGE_HEADER),
    small: [...grid({ ...side, x: left }, smallCount - rightCount, SMALL_HEADER, right[0]?.width), ...right],
  };
}

/** The miniatures are in a strip above the large skies. */
function layOutUpright(whole: Area, largeCount: number, smallCount: number, hasButtons: boolean): SkyLayout {
  const tallness = whole.height / whole.width;
  const x = hasButtons && tallness < BUTTON_COLUMN_TO ? BUTTON_ROOM : 0;
  const bottom = whole.height - (hasButtons && tallness > BUTTON_ROW_FROM ? BUTTON_ROOM : 0);
  const width = whole.width - x;
  const spare = bottom - width / ASPECT - LARGE_HEADER;
  const y = smallCount > 0 ? Math.max(MIN_STRIP_HEIGHT, spare) : 0;
  return {
    large: grid({ x, y, width, height: bottom - y }, largeCount, LARGE_HEADER),
    small: grid({ ...whole, height: y }, smallCount, SMALL_HEADER),
  };
}

/** Centred rows of equal skies, with the number of columns that makes them largest. */
function grid(area: Area, count: number, header: number, maxWidth = Number.POSITIVE_INFINITY): Area[] {
  const gap = Math.min(3 * GAP, Math.max(GAP, area.width / 30 / count));
  let columns = 1;
  let width = 1;
  for (let tried = 1; tried <= count; tried++) {
    const rowHeight = area.height / Math.ceil(count / tried) - header - GAP;
    const fitting = Math.floor(Math.min(maxWidth, area.width / tried - gap, rowHeight * ASPECT));
    if (fitting > width) [columns, width] = [tried, fitting];
  }
  const height = width / ASPECT;
  const rowStep = header + height + GAP;
  const top = area.y + (area.height - Math.ceil(count / columns) * rowStep) / 2;
  return Array.from({ length: count }, (_, index) => {
    const row = Math.floor(index / columns);
    const inRow = Math.min(columns, count - row * columns);
    const x = area.x + (area.width + gap) / 2 + ((index % columns) - inRow / 2) * (width + gap);
    return { x, y: top + row * rowStep + header, width, height };
  });
}
