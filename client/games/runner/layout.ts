import { FIELD, RUNNER_X } from '../../../shared/games/runner/entities.ts';
import type { Size } from '../../../shared/math/geometry.ts';
import type { PanePlace, Picture, ShipCounts } from '../../render/draw-context.ts';

// The course is cropped behind the runner, and never ahead, so every player has the same time to react. An upright
// screen has one cropped lane under the HUD. Players who share a screen have a lane each.

const MIN_LANE_WIDTH = FIELD.width - RUNNER_X + 84;
const HUD_HEIGHT = 84;
const LANE_GAP = 6;
const UPRIGHT: Size = { width: MIN_LANE_WIDTH, height: HUD_HEIGHT + FIELD.height };

export function pictureFor(space: Size, { own }: ShipCounts): Picture {
  const { width, height } = own > 1 ? lanesFor(space, own) : own === 1 && suitsUpright(space) ? UPRIGHT : FIELD;
  return { width, height, fieldWidth: FIELD.width };
}

/** A space that is nearly square or taller gets the upright picture, if that shows the course larger. */
function suitsUpright(space: Size): boolean {
  return space.height > 0.7 * space.width && scaleIn(space, UPRIGHT) > scaleIn(space, FIELD);
}

/** One column or two, whichever shows the course larger. The lanes are then widened to fill the space. */
function lanesFor(space: Size, count: number): Size {
  const sizeOf = (columns: number, laneWidth: number): Size => ({
    width: columns * (laneWidth + LANE_GAP) - LANE_GAP,
    height: Math.ceil(count / columns) * (FIELD.height + LANE_GAP) - LANE_GAP,
  });
  const scaleOf = (columns: number): number => scaleIn(space, sizeOf(columns, MIN_LANE_WIDTH));
  const columns = scaleOf(2) > scaleOf(1) ? 2 : 1;
  const widest = sizeOf(columns, FIELD.width);
  return { ...widest, width: Math.min(widest.width, space.width / scaleOf(columns)) };
}

function scaleIn(space: Size, { width, height }: Size): number {
  return Math.min(space.width / width, space.height / height);
}

export function isUpright({ height }: Size): boolean {
  return height === UPRIGHT.height;
}

/** Where one of a picture's lanes is. A last row of one is centred. */
export function lanePlace(picture: Size, index: number, count: number): PanePlace {
  const rows = Math.max(1, Math.round(picture.height / FIELD.height));
  const columns = Math.ceil(count / rows);
  const row = Math.floor(index / columns);
  const step = (picture.width + LANE_GAP) / columns;
  const missing = columns - Math.min(columns, count - row * columns);
  const clip = {
    x: step * ((index % columns) + missing / 2),
    y: isUpright(picture) ? HUD_HEIGHT : row * (FIELD.height + LANE_GAP),
    width: step - LANE_GAP,
    height: FIELD.height,
  };
  return { clip, area: { x: clip.x + clip.width - FIELD.width, y: clip.y, ...FIELD } };
}
