import { art, artBy, type Brush } from '../../render/art.ts';
import { type BulletLook, orb } from '../../render/bullets.ts';
import { darken, INK, lighten, playerColour, WHITE } from '../../render/colours.ts';
import { fill, glow, hull, line, oval, roundedRect } from '../../render/paint.ts';
import { type ShotLook, tracer } from '../../render/shots.ts';

/** 0 is whole, 1 is scarred and 2 is about to fall. */
export type Wear = 0 | 1 | 2;

const STEEL = 0x4a5a7c;
const GLASS = 0x12305c;
const EMBER = 0xff8a2b;
export const RAIDER_RED = 0xf4545e;
const RAIDER_IRON = 0x7a628c;
const BOTH = { mirror: true };

const WING = 'M0-16L12-12L38 6L39 21L26 19L12 23L0 23Z';
const TORN_WING = 'M0-16L12-12L29 0L25 4L31 8L25 12L28 19L12 23L0 23Z';

export function planeWear(hp: number): Wear {
  return hp >= 5 ? 0 : hp >= 3 ? 1 : 2;
}

function scorch(brush: Brush, x: number, y: number, radius: number): void {
  brush.save();
  brush.globalCompositeOperation = 'source-atop';
  glow(brush, x, y, 2.6 * radius, INK);
  brush.translate(x, y);
  brush.scale(radius / 5, radius / 5);
  fill(brush, 'M-4-2L-1-2.5L1-5L2.5-1.5L5 0L2 2L1 5L-1.5 2.5L-5 3Z', INK);
  fill(brush, 'M-2-1L1-2.5L2.5 0L0 2.5Z', EMBER, { glow: 4 });
  brush.restore();
}

function paintWing(brush: Brush, side: number, colour: number, isTorn: boolean): void {
  brush.save();
  brush.scale(side, 1);
  if (!isTorn) hull(brush, 'M35 22V-2L37-12L39-2V22Z', lighten(colour, 0.3), { outline: 1.1 });
  hull(brush, roundedRect(24, -6, 3.4, 20, 1.5), STEEL, { outline: 1.1 });
  hull(brush, isTorn ? TORN_WING : WING, isTorn ? darken(colour, 0.3) : colour);
  fill(brush, 'M19-5L23-2V18L19 19.5Z', darken(colour, 0.6));
  line(brush, isTorn ? 'M14 15L24 13' : 'M14 15L26 13L37 15', INK, 0.8, { alpha: 0.45 });
  if (!isTorn) {
    fill(brush, 'M25.5 0L27.5 1.5V18L25.5 18Z', WHITE, { alpha: 0.5 });
    fill(brush, oval(37, 8, 1.3), WHITE, { glow: 4 });
  }
  brush.restore();
}

function paintPlane(brush: Brush, colour: number, wear: Wear): void {
  const body = darken(lighten(colour, 0.12), 0.14 * wear);
  hull(brush, 'M4 24L12 25L26 37V43L6 39Z', darken(colour, 0.2), BOTH);
  hull(brush, 'M3-30L15-21V-17L3-19Z', darken(colour, 0.1), BOTH);
  paintWing(brush, -1, colour, wear > 0);
  paintWing(brush, 1, colour, wear > 1);
  hull(brush, roundedRect(8.5, 37, 8, 9, 2), darken(STEEL, 0.4), BOTH);
  hull(brush, 'M3-10L13-7L14.5 12L13 35H4Z', STEEL, BOTH);
  fill(brush, 'M7-6L12-4.5L12.3 0L7-1Z', lighten(colour, 0.5), { mirror: true, glow: 3 });
  line(brush, 'M7 24H12M7 28H12', INK, 1, { mirror: true, alpha: 0.6 });
  hull(brush, 'M0-44Q5-37 6.5-20L7.5 4L4.5 30L0 41Z', body, { mirror: true, rim: WHITE });
  fill(brush, 'M0-43Q2.5-39.5 3.5-35H0Z', darken(colour, 0.55), BOTH);
  fill(brush, 'M0 2L3 5L1.5 28L0 33Z', darken(colour, 0.55), BOTH);
  hull(brush, 'M0-28Q4.5-23 4.2-11L2.5-4L0-3Z', GLASS, { mirror: true, outline: 0.8, rim: 0x9fe6ff });
  line(brush, 'M-1.5-22Q-2.5-17-2-11', 0xc9f2ff, 1.1, { alpha: 0.8 });
  if (wear > 0) {
    scorch(brush, -20, 8, 4.5);
    scorch(brush, 14, 33, 3);
  }
  if (wear > 1) {
    scorch(brush, 19, 4, 5.5);
    scorch(brush, -4, 17, 4.5);
    line(brush, 'M-3-20L1-15L-1-12L3-8', WHITE, 0.7);
  }
}

/** The hull fills the 80 × 88 box that can be hit. */
export const planeArt = artBy((colour: number, wear: Wear) =>
  art(88, 96, (brush) => paintPlane(brush, playerColour(colour), wear)),
);

function paintRaiderWing(brush: Brush, side: number, isTorn: boolean): void {
  brush.save();
  brush.scale(side, 1);
  if (isTorn) {
    line(brush, 'M14-6L26-1M14 1L24 7', lighten(RAIDER_IRON, 0.3), 1.6);
    hull(brush, 'M0-13L12-16L20-11L16-7L21-2L15 0L17 4L0 7Z', darken(RAIDER_RED, 0.3));
  } else {
    hull(brush, 'M0-13L12-16L27-7L28 8L24 20L20 5L0 7Z', RAIDER_RED);
    fill(brush, 'M13-11L23-5L24 0L13-6Z', INK, { alpha: 0.55 });
    line(brush, 'M25.5 3L24 13', 0xffd9a0, 1.2, { glow: 3 });
  }
  brush.restore();
}

/** It flies down, and fills 56 × 44. */
export const raiderArt = artBy((wear: Wear) =>
  art(64, 56, (brush) => {
    hull(brush, 'M3-12L6-22L11-21L10-10Z', RAIDER_IRON, BOTH);
    hull(brush, roundedRect(11, 8, 3, 13, 1.2), RAIDER_IRON, { mirror: true, outline: 1 });
    paintRaiderWing(brush, 1, wear > 0);
    paintRaiderWing(brush, -1, wear > 1);
    hull(brush, 'M0-19L5-17L8.5-4L5 12L0 22Z', RAIDER_IRON, { mirror: true, rim: 0xffb9c4 });
    line(brush, 'M0-14V-6', RAIDER_RED, 2);
    fill(brush, 'M0-1L4-3L3 6L0 12Z', wear > 1 ? EMBER : 0xffc75e, { mirror: true, glow: 4 });
    if (wear > 0) scorch(brush, 12, -6, 3.5);
    if (wear > 1) scorch(brush, -8, -8, 4.5);
  }),
);

export const BULLET: BulletLook = orb(6.5, 0xff7a3c);
export const TRACER: ShotLook = tracer(6, 14);
