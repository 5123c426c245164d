import { type Family, type UpgradeId, upgradeOf } from '../../../../shared/games/expedition/upgrades/index.ts';
import { type Art, art, artBy } from '../../../render/art.ts';
import { darken, GOLD } from '../../../render/colours.ts';
import { glow, hull, line, oval, roundedRect, star } from '../../../render/paint.ts';
import { GLYPHS } from './glyphs.ts';
import { LOOKS } from './looks.ts';

export const ICON_SIZE = 64;

/** The plate behind a glyph tells the family by its shape. */
const PLATES: Readonly<Record<Family, string>> = {
  shots: roundedRect(0, 0, 58, 58, 12),
  weapon: 'M-17-29H17L29-17V17L17 29H-17L-29 17V-17Z',
  kills: 'M-29-29H14L29-14V29H-14L-29 14Z',
  survival: 'M-28-29H28V10Q28 24 0 30Q-28 24-28 10Z',
  wingmate: oval(0, 0, 30),
};
const EVOLVED_PLATE = star(12, 31, 27);

export const iconOf: (id: UpgradeId) => Art = artBy((id: UpgradeId) =>
  art(ICON_SIZE, ICON_SIZE, (brush) => {
    const { family, evolvesFrom } = upgradeOf(id);
    const { colour } = LOOKS[id];
    const plate = evolvesFrom ? EVOLVED_PLATE : PLATES[family];
    hull(brush, plate, darken(colour, 0.84), { outline: 0 });
    glow(brush, 0, 0, 28, colour, 0.3);
    line(brush, plate, evolvesFrom ? GOLD : darken(colour, 0.25), 2);
    brush.save();
    if (evolvesFrom || family === 'wingmate' || family === 'survival') brush.scale(0.93, 0.93);
    GLYPHS[id](brush, colour);
    brush.restore();
  }),
);
