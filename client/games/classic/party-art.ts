import { fighter } from '../../../shared/games/classic/entities.ts';
import { giant, PLANE_SCALE } from '../../../shared/games/classic/party/entities.ts';
import { type Art, art, artBy, stamp } from '../../render/art.ts';
import { INK, WHITE } from '../../render/colours.ts';
import { BOTH, fill, hull, line, oval } from '../../render/paint.ts';
import { planeArt, RAIDER_RED, raiderArt, type Wear } from './planes.ts';

export const GIANT_SCALE = giant.shape.halfWidth / fighter.shape.halfWidth;

/** Painted again at its new size, so that it stays sharp. */
function resized(picture: Art, scale: number): Art {
  return art(picture.width * scale, picture.height * scale, (brush) => stamp(brush, picture, 0, 0, scale));
}

export const smallPlaneArt = artBy((colour: number, wear: Wear) => resized(planeArt(colour, wear), PLANE_SCALE));
export const giantArt = artBy((wear: Wear) => resized(raiderArt(wear), GIANT_SCALE));

/** A raider-shaped balloon with a worried face. */
export const BALLOON: Art = art(68, 72, (brush) => {
  line(brush, 'M0-22q-5-4 0-7t0-6', WHITE, 1.2, { alpha: 0.8 });
  hull(brush, oval(19, 0, 10, 8), 0xffb3c7, BOTH);
  hull(brush, 'M0-19L5-25H0Z', RAIDER_RED, BOTH);
  hull(brush, oval(0, 1, 19, 21), RAIDER_RED, { rim: WHITE });
  fill(brush, oval(-9, -11, 4, 2.5), WHITE, { alpha: 0.7 });
  hull(brush, oval(7, -1, 5.5, 6.5), WHITE, { ...BOTH, outline: 0.8 });
  fill(brush, oval(6.5, 1.5, 2.4), INK, BOTH);
  fill(brush, oval(0, 13, 3.5, 4), INK);
});
