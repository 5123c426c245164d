import { FIELD, RUNNER_X } from '../../../shared/games/runner/entities.ts';
import type { Size } from '../../../shared/math/geometry.ts';
import type { Area } from '../../render/quad-renderer.ts';

// An upright screen crops the course behind the runner, and never ahead, so every player has the same time to react.
// The HUD then lies above the course, and the standings below it.

const CROPPED_PIXELS = RUNNER_X - 80;
const HUD_HEIGHT = 84;
const STANDINGS_HEIGHT = 136;
export const STANDINGS_TOP = HUD_HEIGHT + FIELD.height;
const UPRIGHT: Size = { width: FIELD.width - CROPPED_PIXELS, height: STANDINGS_TOP + STANDINGS_HEIGHT };

/** A space that is nearly square or taller gets the upright picture, if that shows the course larger. */
export function pictureFor(space: Size): Size {
  const scaleOf = ({ width, height }: Size): number => Math.min(space.width / width, space.height / height);
  return space.height > 0.8 * space.width && scaleOf(UPRIGHT) > scaleOf(FIELD) ? UPRIGHT : FIELD;
}

export function isUpright(picture: Size): boolean {
  return picture.width < FIELD.width;
}

/** Where the whole field lies in the picture. */
export function courseArea(picture: Size): Area {
  return isUpright(picture) ? { x: -CROPPED_PIXELS, y: HUD_HEIGHT, ...FIELD } : { x: 0, y: 0, ...FIELD };
}
