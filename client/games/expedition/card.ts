import { type Brush, stamp } from '../../render/art.ts';
import { GOLD, playerColour } from '../../render/colours.ts';
import { glow, line } from '../../render/paint.ts';
import { nebula } from '../../render/scenery.ts';
import { FLAME } from '../../render/sprites.ts';
import { shipArt } from '../../shooter/ships.ts';
import { type EmblemId, emblemColour, emblemOf } from './emblems.ts';

const SKY = nebula(320, 200, { base: 0x0a1030, clouds: [0x1c6a7a, 0x3a2a8a, 0x14406a], stars: 90, seed: 4 });
const TAKEN = 'M70 150Q110 150 140 128T205 105T272 48';
const NOT_TAKEN = 'M70 150Q80 90 108 66T184 36T272 48M108 66Q160 70 205 105M140 128Q190 170 262 156Q300 110 272 48';
const SECTORS: readonly (readonly [id: EmblemId, x: number, y: number, scale: number])[] = [
  ['darkness', 108, 66, 0.72],
  ['hunt', 184, 36, 0.62],
  ['convoy', 262, 156, 0.72],
  ['meteors', 144, 126, 0.9],
  ['goldRush', 207, 103, 0.9],
  ['boss', 272, 48, 1.3],
];
const WINGMATES = [
  [0, -6],
  [-30, 22],
  [30, 22],
] as const;

/** Three ships at the start of a branching route, which ends at a boss. */
export function paintCard(brush: Brush): void {
  stamp(brush, SKY, 160, 100);
  brush.setLineDash([2, 6]);
  line(brush, NOT_TAKEN, 0x9fb8f0, 2, { alpha: 0.7 });
  brush.setLineDash([]);
  line(brush, TAKEN, GOLD, 3, { glow: 8 });
  for (const [id, x, y, scale] of SECTORS) {
    glow(brush, x, y, 52 * scale, emblemColour(id), 0.7);
    stamp(brush, emblemOf(id), x, y, scale);
  }
  brush.translate(66, 148);
  brush.rotate(1.05);
  for (const [ship, [x, y]] of WINGMATES.entries()) {
    glow(brush, x, y, 34, playerColour(ship), 0.6);
    stamp(brush, FLAME, x, y + 12, 0.7);
    stamp(brush, shipArt(ship, ship), x, y, 0.9);
  }
}
