import { STOP_SIGN, TARGET_RADIUS } from '../../../shared/games/gallery/entities.ts';
import { type Art, art, artBy } from '../../render/art.ts';
import { GOLD, INK, WHITE } from '../../render/colours.ts';
import { fill, glow, hull, line, oval, roundedRect, star } from '../../render/paint.ts';

export const TARGET_COLOURS: readonly number[] = [0xff4057, 0xff9330, 0xe84fd0];

export const targetArt = artBy((colour: number) =>
  art(64, 64, (brush) => {
    glow(brush, 0, 0, 32, colour, 0.8);
    hull(brush, oval(0, 0, TARGET_RADIUS), colour, { rim: WHITE });
    fill(brush, oval(0, 0, 14.5), 0xfff4e0);
    hull(brush, oval(0, 0, 9.5), colour, { outline: 0 });
    fill(brush, star(5, 6.5, 2.8), 0xfff4e0);
    line(brush, 'M-15-8A17 17 0 0 1-5-16', WHITE, 1.6, { alpha: 0.7 });
  }),
);

/** White, to be tinted. A rival's is a small diamond, so that your own differs by more than colour. */
export const crosshairArt = artBy((isLarge: boolean) =>
  art(isLarge ? 68 : 36, isLarge ? 68 : 36, (brush) => {
    const shape = isLarge ? `${oval(0, 0, 21)}M0-29V-12M0 12V29M-29 0H-12M12 0H29` : 'M0-14L14 0L0 14L-14 0Z';
    line(brush, shape, INK, isLarge ? 7 : 5.5);
    line(brush, shape, WHITE, isLarge ? 4 : 3);
    hull(brush, oval(0, 0, isLarge ? 2.4 : 1.6), WHITE, { outline: 1 });
  }),
);

export const CARTRIDGE: Art = art(16, 40, (brush) => {
  hull(brush, 'M0-17Q4.5-13 4.5-5H0Z', 0xd9814f, { mirror: true, outline: 1 });
  hull(brush, 'M0-5H5V13H6V17H0Z', GOLD, { mirror: true, outline: 1 });
});

export const HOLE: Art = art(24, 24, (brush) => {
  fill(brush, star(7, 9, 4), 0xc8d6ea, { alpha: 0.5 });
  fill(brush, oval(0, 0, 3.6), INK);
});

export const signArt = artBy((colour: number, corners: number) =>
  art(2 * STOP_SIGN.radius + 24, 2 * STOP_SIGN.radius + 24, (brush) => {
    brush.rotate(Math.PI / corners);
    hull(brush, star(corners / 2, STOP_SIGN.radius, STOP_SIGN.radius), colour, { glow: 8 });
    line(brush, star(corners / 2, STOP_SIGN.radius - 7, STOP_SIGN.radius - 7), WHITE, 2.5);
  }),
);

export const BOARD: Art = art(440, 240, (brush) => {
  hull(brush, roundedRect(0, 0, 420, 220, 22), 0x241838, { glow: 8, rim: 0xb98a45 });
  line(brush, roundedRect(0, 0, 400, 200, 14), 0xb98a45, 2);
  for (let x = -180; x <= 180; x += 30) for (const y of [-100, 100]) fill(brush, oval(x, y, 3), 0xffe1a6, { glow: 5 });
});

export const GOLD_TARGET: Art = art(80, 80, (brush) => {
  glow(brush, 0, 0, 40, GOLD);
  hull(brush, star(12, 22, 17), GOLD, { rim: WHITE });
  hull(brush, star(5, 12, 5.5), WHITE, { outline: 1 });
});

export const DUCK_YELLOW = 0xffe23d;

/** It faces right. */
export const DUCK: Art = art(68, 64, (brush) => {
  hull(brush, 'M-24-6Q-14 1-2-1H14Q23 3 21 12Q18 21 0 21Q-23 21-24-6Z', DUCK_YELLOW);
  hull(brush, 'M17-13Q29-14 29-9Q25-4 16-6Z', 0xff7a2b, { outline: 1 });
  hull(brush, oval(8, -11, 11), DUCK_YELLOW);
  line(brush, 'M-12 6Q-4 17 7 8', 0xc98f12, 2);
  fill(brush, oval(12, -14, 2.4), INK);
  fill(brush, oval(12.7, -14.8, 0.8), WHITE);
});
