import { darken, INK } from '../../render/colours.ts';
import { BOTH, fill, hull, lens, line, oval, radially, roundedRect, star } from '../../render/paint.ts';
import { BONE, DRIVE, GUNMETAL, RUBY } from './armada.ts';
import { cannon, exhaust, halo, IRON, neon, SEAM, scar, THIN, vents } from './details.ts';
import { piece, type Rig } from './rig.ts';

const CLAW = { pair: true, pivot: [96, -14], sway: [0.06, 0.025] } as const;

const mothership: Rig = {
  colour: RUBY,
  pieces: [
    exhaust(22, -62, 9, DRIVE, { pair: true }),
    exhaust(62, -52, 7, DRIVE, { pair: true, lostAt: [3, 4] }),
    piece(
      [104, -72, 172, 20],
      (brush) => {
        hull(brush, 'M104-30L150-72L146-40L172-44L152-6L164 20L112 4Z', GUNMETAL);
        neon(brush, 'M128-36L143-54M140-24L161-35M140 0L153 10', DRIVE);
      },
      { ...CLAW, sway: [0.11, 0.025], lostAt: [3, 2] },
    ),
    piece(
      [88, -50, 142, 84],
      (brush) => {
        hull(brush, 'M96 10L122 12L116 50L98 84L102 44Z', IRON);
        hull(brush, 'M90-38L114-50L138-22L142 18L112 74L120 20L92 6Z', BONE);
        hull(brush, 'M100-28L113-35L128-17L129 6L102-2Z', GUNMETAL, THIN);
        vents(brush, 115, -20, 14, 5);
        neon(brush, 'M134-14L135 18L121 48', RUBY, 2);
      },
      { ...CLAW, lostAt: [5, 4] },
    ),
    piece([-108, -68, 108, 66], (brush) => {
      hull(brush, roundedRect(22, -56, 24, 20, 4) + roundedRect(62, -46, 19, 18, 4), IRON, BOTH);
      hull(brush, 'M0-44L70-40L106-24V0L72 22L36 44L0 48Z', darken(GUNMETAL, 0.3), BOTH);
      neon(brush, 'M84-20H104M84-12H104M84-4H102', RUBY, 1.2, true);
      hull(brush, 'M22-50L56-44L84-30L86 8L62 34L34 46L38 8L34-20Z', GUNMETAL, BOTH);
      line(brush, 'M40-20L84-12M38 12L70 24M58-42L60-17', INK, 1, SEAM);
      for (let x = 44; x < 80; x += 6) fill(brush, roundedRect(x, x / 4 - 40, 3, 1.6), 0xffc890, BOTH);
      hull(brush, 'M0-68L12-60L30-30L34 10L24 46L12 66L9 40H0Z', BONE, BOTH);
      hull(brush, 'M0-58L7-53L15-32H0Z', IRON, { ...THIN, mirror: true });
      neon(brush, 'M0-40H8M19 30L15 50', RUBY, 1.6, true);
      hull(brush, oval(0, 0, 29), darken(IRON, 0.5));
      lens(brush, 0, 0, 19, RUBY);
    }),
    piece(
      [38, -14, 84, 44],
      (brush) => {
        hull(brush, 'M42-12L80-6L82 8L60 32L40 42L44 10Z', BONE);
        neon(brush, 'M75 8L57 27L47 32', RUBY);
      },
      { pair: true, lostAt: [2, 1] },
    ),
    cannon(60, 6, 8, GUNMETAL, { pair: true, lostAt: [2, 1] }),
    piece([-8, 20, 8, 29], (brush) => hull(brush, 'M-8 28L-4 20H4L8 28Q0 31-8 28Z', BONE, THIN), {
      around: 6,
      orbit: 0.02,
    }),
    scar(-60, 10, 16, 1),
    scar(58, 14, 15, 2),
    scar(-52, -30, 12, 3),
    scar(20, -36, 12, 4),
    halo(0, 0, 42, RUBY),
  ],
};

const turret: Rig = {
  colour: BONE,
  pieces: [
    piece(21, (brush) => {
      hull(brush, star(4, 21, 21), GUNMETAL);
      neon(brush, oval(0, 0, 16), RUBY, 1.2);
    }),
    cannon(0, 0, 12, BONE),
  ],
};

const generator: Rig = {
  colour: DRIVE,
  pieces: [
    piece(
      28,
      (brush) => {
        hull(brush, oval(0, 0, 21), IRON);
        radially(brush, 3, () => hull(brush, 'M-15 22L-8 13H8L15 22Q0 33-15 22Z', BONE));
      },
      { spin: -0.03 },
    ),
    piece(13, (brush) => lens(brush, 0, 0, 13, DRIVE)),
    halo(0, 0, 26, DRIVE),
  ],
};

export const mothershipRigs = { mothership, turret, generator };
