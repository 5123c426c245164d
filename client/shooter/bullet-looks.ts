import { BULLET_COLOURS, type BulletColour, type BulletShape } from '../../shared/shooter/looks.ts';
import { type BulletLook, beam, bulletArt, dart, orb } from '../render/bullets.ts';
import { star } from '../render/paint.ts';

const COLOURS: Readonly<Record<BulletColour, number>> = {
  red: 0xff4a5e,
  orange: 0xff9430,
  yellow: 0xffdc3c,
  green: 0x3cec7c,
  cyan: 0x30e0ff,
  blue: 0x5890ff,
  violet: 0xb072ff,
  pink: 0xff62c8,
  white: 0xc8d4f0,
};

export const BULLET_SHAPES: Readonly<Record<BulletShape, (colour: number) => BulletLook>> = {
  pellet: (colour) => orb(4.2, colour),
  rice: (colour) => dart(15, 7, colour),
  shard: (colour) => ({ art: bulletArt('M9 0L-2 4.6L-8 0L-2-4.6Z', 9, colour), aimed: true }),
  star: (colour) => ({ art: bulletArt(star(5, 8.5, 4.6), 8.5, colour), spin: 0.07 }),
  orb: (colour) => orb(7.5, colour),
  globe: (colour) => orb(14.5, colour),
  beam,
};

export const BULLET_LOOKS: Readonly<Record<string, BulletLook>> = Object.fromEntries(
  Object.entries(BULLET_SHAPES).flatMap(([shape, look]) =>
    BULLET_COLOURS.map((name) => [`${shape}-${name}`, look(COLOURS[name])]),
  ),
);
