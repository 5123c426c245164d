import { charger, melon, pillar } from '../../../shared/games/runner/entities.ts';
import { type Art, art, type Brush } from '../../render/art.ts';
import { darken, GOLD, INK, lighten, WHITE } from '../../render/colours.ts';
import { fill, glow, hull, line, oval, roundedRect, star } from '../../render/paint.ts';
import { placed } from './placed.ts';

export const RIND = 0x6fdc4a;
export const PULP = 0xff4f6a;
export const EMBER = 0xff7a2b;
const HIDE = 0xc23a58;
const IVORY = 0xfff3d6;

/** It has no speed of its own, so it bobs on the spot and scowls. */
export const MELON: readonly Art[] = frames(6, melon.size.width, melon.size.height, (brush, phase) => {
  const squash = 0.045 * (1 + Math.sin(phase));
  brush.translate(0, 24);
  brush.scale(0.94 + 0.6 * squash, 1 - squash);
  brush.translate(0, -22);
  hull(brush, oval(0, 0, 28, 21.5), RIND);
  for (const x of [5, 19, 31]) line(brush, `M${x / 5}-20Q${x * 1.4} 0 ${x / 4} 20`, 0x1c7a35, 3.4, { mirror: true });
  fill(brush, oval(-12, -13, 7, 2.6), WHITE, { alpha: 0.5 });
  line(brush, `M0-20q1-4 ${6 + 2 * Math.cos(phase)}-4`, 0xc9f07a, 2.4);
  for (const x of [-16, -1]) {
    hull(brush, oval(x, -2, 5, 5.5), WHITE, { outline: 0.9 });
    fill(brush, oval(x - 1.8, -1.5 + Math.cos(phase), 2.4), INK);
  }
  line(brush, 'M-22-10l10 3M5-10l-10 3', INK, 2.4);
  hull(brush, `M-18 7H2Q-7 ${19 + 3 * Math.sin(phase)}-18 7Z`, PULP, { outline: 0.9 });
});

/** A boar with a mane of fire. Its hit box is the barrel of its body: snout, tail and flames are harmless. */
export const CHARGER: readonly Art[] = frames(8, charger.size.width, charger.size.height, (brush, phase) => {
  const trunk = { x: 4, y: 42 + 4 * Math.sin(phase) };
  const pitch = 4 * Math.cos(phase);
  glow(brush, 8, 0, 95, EMBER, 0.4);
  paintBoarLegs(brush, trunk.y, phase + 0.8, darken(HIDE, 0.55));
  placed(brush, trunk, pitch, () => {
    paintMane(brush, phase);
    line(brush, `M60-8q14-${10 + 5 * Math.sin(phase)} 20-2t10-8`, INK, 7);
    line(brush, `M60-8q14-${10 + 5 * Math.sin(phase)} 20-2t10-8`, HIDE, 4);
  });
  paintBoarLegs(brush, trunk.y, phase, darken(HIDE, 0.2));
  placed(brush, trunk, pitch, () => {
    hull(brush, 'M-50-18Q-38-48-6-44Q34-40 55-24Q70-8 60 14Q50 33 12 32Q-28 37-46 22Z', HIDE, { outline: 2 });
    for (const x of [4, 21, 38])
      fill(brush, `M${x} ${-33 + x / 4}q9 14 1 32q-1-16-9-30Z`, GOLD, { alpha: 0.85, glow: 4 });
    placed(brush, { x: -42, y: 2 }, -8 - pitch, () => paintBoarHead(brush));
  });
});

export const PILLARS: readonly Art[] = [paintColumn, paintTotem, paintCrystal, paintBamboo].map((paint) =>
  art(pillar.size.width, pillar.size.height, paint),
);

/** It shows at the right edge just before a charger does. */
export const WARNING: Art = art(56, 56, (brush) => {
  hull(brush, 'M0-19L20 16H-20Z', GOLD, { glow: 7, outline: 2 });
  line(brush, 'M0-6V4M0 10.5v.1', INK, 4);
});

export const CHUNK: Art = art(22, 16, (brush) => {
  hull(brush, 'M-9-4H9Q0 14-9-4Z', RIND, { outline: 0.8 });
  fill(brush, 'M-6.5-4H6.5Q0 8-6.5-4Z', PULP);
});

function frames(count: number, width: number, height: number, paint: (brush: Brush, phase: number) => void): Art[] {
  return Array.from({ length: count }, (_, index) =>
    art(width, height, (brush) => paint(brush, (2 * Math.PI * index) / count)),
  );
}

function paintMane(brush: Brush, phase: number): void {
  for (const [colour, size] of [
    [0xff4b2b, 1],
    [0xffa02e, 0.72],
    [0xfff0a0, 0.42],
  ] as const) {
    for (let tongue = 0; tongue < 6; tongue++) {
      const height = size * (66 - 7 * tongue + 11 * Math.sin(phase - 1.9 * tongue));
      const root = { x: -34 + 15 * tongue, y: -34 + (tongue - 1.5) ** 2 };
      const flame = `M-13 4Q-15 ${-height * 0.55} 20 ${-height}Q8 ${-height * 0.45} 15 4Z`;
      placed(brush, root, 6 * tongue, () => fill(brush, flame, colour, { alpha: 0.85, glow: 6 }));
    }
  }
}

function paintBoarLegs(brush: Brush, trunkY: number, phase: number, colour: number): void {
  for (const [x, at] of [
    [-22, phase],
    [44, phase + 2.6],
  ] as const) {
    placed(brush, { x, y: trunkY + 16 }, 42 * Math.sin(at), () => {
      placed(brush, { x: 0, y: 23 }, -30 - 30 * Math.cos(at), () => {
        hull(brush, 'M-6-3H6L5 15H-5Z', colour);
        hull(brush, 'M-6 14H6L7 22H-9Z', 0xf0c070);
      });
      hull(brush, 'M-14-6H14Q12 16 6 26H-6Q-12 14-14-6Z', colour);
    });
  }
}

function paintBoarHead(brush: Brush): void {
  hull(brush, 'M-36 14Q-52 8-50-14Q-44 2-30 4Z', darken(IVORY, 0.3));
  hull(brush, 'M18-22Q0-36-16-20L-42-4L-41 19Q-20 31 4 28Q26 20 18-22Z', lighten(HIDE, 0.1), { outline: 2 });
  hull(brush, 'M2-22Q10-44 28-44Q27-25 14-15Z', HIDE);
  fill(brush, 'M9-23Q14-36 23-39Q21-27 14-21Z', 0xffa3a8);
  hull(brush, oval(-43, 7, 7, 13), 0xff9aa0);
  fill(brush, `${oval(-46, 4, 1.6, 3.2)}${oval(-41, 5, 1.6, 3.2)}`, INK);
  fill(brush, 'M-21-6L-4-13Q-3-1-12-1Z', 0xfff06a, { glow: 7 });
  fill(brush, oval(-13, -5, 2, 3), INK);
  line(brush, 'M-24-6L-1-16', INK, 4);
  line(brush, 'M-36 19Q-20 23-9 15', INK, 2);
  hull(brush, 'M-14 20Q-38 24-34-8Q-28 10-13 11Z', IVORY);
}

// A pillar fills its box from side to side, and ends in a bright edge: that is the line to get under.

function paintColumn(brush: Brush): void {
  const marble = 0xf0dcc4;
  hull(brush, roundedRect(0, -14, 52, 240), marble);
  for (const x of [-19, -9.5, 0, 9.5, 19]) line(brush, `M${x}-130V90`, darken(marble, 0.5), 3, { alpha: 0.55 });
  line(brush, 'M-26-40l14 8l6-9l12 12M26 30l-12 5l-5 10', INK, 1.2, { alpha: 0.7 });
  hull(brush, roundedRect(0, 96, 57, 10, 5), GOLD);
  hull(brush, roundedRect(0, 115, 60, 27, 3), marble);
  line(brush, 'M-24 122v-13h9v7h-4M-9 122v-13h9v7h-4M6 122v-13h9v7h-4M21 122v-13h4M-24 122H25', 0xa5462f, 1.8);
  paintLip(brush, 0xfff4d0);
}

function paintTotem(brush: Brush): void {
  [0xe2663c, 0x2fb5a5, 0xf0b23c, 0xe2663c].forEach((colour, tier) => {
    placed(brush, { x: 0, y: -98 + 65 * tier }, 0, () => {
      hull(brush, roundedRect(0, 0, 60, 64, 7), colour);
      hull(brush, oval(13, -9, 9, 8), IVORY, { mirror: true, outline: 1.1 });
      fill(brush, oval(12, -8, 4), INK, { mirror: true });
      line(brush, `M4 ${tier % 2 ? -24 : -17}L24-22`, INK, 3.5, { mirror: true });
      hull(brush, 'M0-6L6 8H-6Z', darken(colour, 0.3), { outline: 1 });
      hull(brush, roundedRect(0, 19, 38, 11, 4), IVORY, { outline: 1.1 });
      line(brush, 'M0 14v10M9 14v10', INK, 1.1, { mirror: true });
    });
  });
  paintLip(brush, GOLD);
}

function paintCrystal(brush: Brush): void {
  const quartz = 0x62dcff;
  hull(brush, 'M-30-132H30V116L22 129H-22L-30 116Z', quartz);
  fill(brush, 'M-30-132H-13V104L-22 128L-30 116Z', WHITE, { alpha: 0.35 });
  fill(brush, 'M30-132H13V104L22 128L30 116Z', 0x1c2a8a, { alpha: 0.45 });
  line(brush, 'M13-132V104L22 128M13 104H0', WHITE, 1.1, { mirror: true, alpha: 0.8 });
  for (const y of [-84, -24, 36]) fill(brush, `M-13 ${y + 26}L13 ${y}v12l-26 26Z`, WHITE, { alpha: 0.25 });
  glow(brush, 0, 84, 30, WHITE, 0.6);
  placed(brush, { x: 0, y: 84 }, 0, () => fill(brush, star(4, 12, 2.5), WHITE));
  paintLip(brush, 0xd8f8ff);
}

function paintBamboo(brush: Brush): void {
  const cane = 0xb8dc5a;
  [-20, 20, 0].forEach((x, pole) => {
    for (let y = 129; y > -135; y -= 46 + 7 * pole) {
      hull(brush, roundedRect(x, y - 23 - 3.5 * pole, 20, 46 + 7 * pole, 4), darken(cane, x ? 0.15 : 0), {
        outline: 1.1,
      });
    }
    line(brush, `M${x - 5}-130V124`, WHITE, 2, { alpha: 0.3 });
  });
  for (const y of [-62, -55, 84, 91, 98]) hull(brush, roundedRect(0, y, 60, 7, 3.5), 0xd9503a, { outline: 1 });
  paintLip(brush, 0xf2ffc0);
}

function paintLip(brush: Brush, colour: number): void {
  line(brush, 'M-24 128H24', colour, 3, { glow: 8 });
}
