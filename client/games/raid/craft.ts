import { type Art, art, artBy, type Brush } from '../../render/art.ts';
import { type BulletLook, bulletArt } from '../../render/bullets.ts';
import { darken, GOLD, INK, lighten, playerColour, WHITE } from '../../render/colours.ts';
import { fill, glow, hull, line, oval, roundedRect, star } from '../../render/paint.ts';
import { type ShotLook, tracer } from '../../render/shots.ts';

export const ALIEN_GREEN = 0x7dffa8;
export const BOMBER_STEEL = 0x7f8fb8;
export const SPINNER_TEAL = 0x2fb5b0;
export const DIVER_ORANGE = 0xf0703a;
const DARK_METAL = 0x39365c;
const BOTH = { mirror: true };

/** A twin-boom interceptor that fills the 51 × 51 box. The upgrade shows as two gold cannons. */
export const fighterArt = artBy((colourIndex: number, isUpgraded: boolean) =>
  art(62, 60, (brush) => {
    const colour = playerColour(colourIndex);
    if (isUpgraded) hull(brush, 'M16-3L24-19L27-17.5L21 0Z', GOLD, { mirror: true, outline: 1, glow: 3 });
    hull(brush, 'M0 19H16L18 25H0Z', darken(colour, 0.25), BOTH);
    hull(brush, 'M0-7L21-4Q26-2 25.5 4L23 8L0 10Z', colour, BOTH);
    fill(brush, 'M18-3.5L21-3V7.5L18 8Z', darken(colour, 0.6), BOTH);
    hull(brush, 'M11-15Q14.5-11 14.5-3L13 24H9L7.5-3Q7.5-11 11-15Z', darken(colour, 0.12), {
      mirror: true,
      outline: 1.1,
    });
    fill(brush, 'M11-14.5Q13-12 13.6-9H8.4Q9-12 11-14.5Z', lighten(colour, 0.6), BOTH);
    hull(brush, 'M0-25.5Q5-18 5-4L3 11L0 15Z', lighten(colour, 0.12), { mirror: true, rim: WHITE });
    hull(brush, 'M0-14Q3.2-11 3-3L0 1Z', 0x15335f, { mirror: true, outline: 0.7, rim: 0x9fe6ff });
  }),
);

function paintPilot(brush: Brush, y: number, size: number): void {
  brush.save();
  brush.translate(0, y);
  brush.scale(size, size);
  hull(brush, 'M0-11Q11-11 10-1Q8 8 3 10V15H0Z', 0x5fd68a, { mirror: true, outline: 0.8 });
  fill(brush, 'M2 2Q2-3 8-4Q8 2 2 2Z', INK, BOTH);
  fill(brush, oval(5.6, -1.8, 0.9), WHITE, BOTH);
  brush.restore();
}

function paintDome(brush: Brush, baseY: number, radius: number): void {
  const dome = `M${-radius} ${baseY}a${radius} ${radius * 1.1} 0 0 1 ${2 * radius} 0Z`;
  hull(brush, dome, 0x1c4f66, { rim: 0xb9fbff });
  glow(brush, 0, baseY - radius * 0.3, radius, ALIEN_GREEN, 0.7);
  paintPilot(brush, baseY - radius * 0.48, radius / 25);
  line(
    brush,
    `M${-radius * 0.75} ${baseY - radius * 0.4}q1 ${-radius * 0.4} ${radius * 0.4} ${-radius * 0.52}`,
    WHITE,
    1.6,
    { alpha: 0.6 },
  );
}

/** 100 × 100, with the bomb bay where its bombs appear. */
export const BOMBER: Art = art(112, 112, (brush) => {
  line(brush, 'M34-12L44-44', DARK_METAL, 3, BOTH);
  hull(brush, oval(44, -45, 4), 0xff5a7a, { mirror: true, glow: 4, outline: 1 });
  hull(brush, 'M26 14L41 16L46 42H39Z', DARK_METAL, BOTH);
  hull(brush, roundedRect(42, 46, 16, 7, 3), BOMBER_STEEL, BOTH);
  hull(brush, 'M-27 14H23L14 42H-22Z', DARK_METAL, { rim: 0xa79ee0 });
  fill(brush, roundedRect(-4, 38, 24, 7, 3), 0xff5a7a, { glow: 6 });
  line(brush, 'M-20 28H14', INK, 1.2, { alpha: 0.6 });
  paintDome(brush, -16, 29);
  hull(brush, 'M0-20Q34-20 50 0V8Q34 24 0 24Z', BOMBER_STEEL, BOTH);
  fill(brush, 'M0 4Q34 4 50 0V8Q34 17 0 17Z', DARK_METAL, BOTH);
  line(brush, 'M10-19L14 3M28-15L37 1', INK, 0.9, { mirror: true, alpha: 0.35 });
});

/** 80 × 100: a spinning top. */
export const SPINNER: Art = art(92, 112, (brush) => {
  hull(brush, 'M0-50L3-44V-30H0Z', 0xcfe9ee, BOTH);
  hull(brush, 'M0 6H33L12 36L0 50Z', darken(SPINNER_TEAL, 0.25), BOTH);
  line(brush, 'M-25 17H25M-17 28H17', 0xffe07a, 2, { glow: 3 });
  paintDome(brush, -18, 20);
  hull(brush, 'M0-21H20L40-4V6L0 10Z', SPINNER_TEAL, BOTH);
  fill(brush, 'M0-2L40-4V6L0 10Z', DARK_METAL, BOTH);
  fill(brush, oval(-4, 36, 3.5), ALIEN_GREEN, { glow: 6 });
});

/** The spinner's blades, seen almost edge on: the view squashes and turns them. */
export const SPINNER_ROTOR: Art = art(88, 88, (brush) => {
  fill(brush, star(5, 40, 13), lighten(SPINNER_TEAL, 0.5), { glow: 2, alpha: 0.8 });
});

/** 70 × 70, pointing down. */
export const DIVER: Art = art(82, 82, (brush) => {
  hull(brush, 'M8-16L33-35L35-8L30 26L22 6L8 12Z', DIVER_ORANGE, BOTH);
  line(brush, 'M30-24L31-6L29 12', 0xffe9b0, 1.4, { mirror: true, glow: 3 });
  hull(brush, 'M0-30L9-25L21-6L13 16L0 35Z', DARK_METAL, { mirror: true, rim: 0xffc9a8 });
  hull(brush, oval(0, -2, 12), 0x14352c, { rim: ALIEN_GREEN });
  fill(brush, oval(0, -1, 8.5), ALIEN_GREEN, { glow: 6 });
  fill(brush, oval(0, 0, 2.4, 7), INK);
});

/** Three arrows on a gold badge. */
export const UPGRADE: Art = art(52, 52, (brush) => {
  glow(brush, 0, 0, 26, GOLD, 0.8);
  hull(brush, star(3, 17, 17), GOLD);
  line(brush, 'M0 9V-10M-3-6L0-10L3-6M0 9L-9-5M0 9L9-5', INK, 2.4);
});

export const SPORE: BulletLook = { art: bulletArt(star(6, 8, 5.6), 8, 0x4dff8f), spin: 0.06 };
export const BOLT: ShotLook = tracer(6, 24);
