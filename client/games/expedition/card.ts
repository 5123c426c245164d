import { type Brush, stamp } from '../../render/art.ts';
import { GOLD, playerColour } from '../../render/colours.ts';
import { glow, line } from '../../render/paint.ts';
import { nebula } from '../../render/scenery.ts';
import { FLAME } from '../../render/sprites.ts';
import { shipArt } from '../../shooter/ships.ts';
import { type EmblemId, emblemColour, emblemOf } from './emblems.ts';

const SKY = nebula(320, 200, { base: 0x0a1030, clouds: [0x1c6a7a, 0x3a2a8a, 0x14406a], stars: 90, seed: 4 });
const TAKEN = 'M70 92Q105 92 144 116T207 103T272 56';
const NOT_TAKEN = 'M70 92Q90 60 122 50T190 36T272 56M122 50Q170 60 207 103M144 116Q190 170 262 150Q300 110 272 56';
const SECTORS: readonly (readonly [id: EmblemId, x: number, y: number, scale: number])[] = [
  ['darkness', 122, 50, 0.72],
  ['hunt', 190, 36, 0.62],
  ['convoy', 262, 150, 0.72],
  ['meteors', 144, 116, 0.9],
  ['goldRush', 207, 103, 0.9],
  ['boss', 272, 56, 1.3],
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
  brush.translate(68, 92);
  brush.rotate(1.45);
  for (const [ship, [x, y]] of WINGMATES.entries()) {
    glow(brush, x, y, 34, playerColour(ship), 0.6);
    stamp(brush, FLAME, x, y + 12, 0.7);
    stamp(brush, shipArt(ship, ship), x, y, 0.9);
  }
}
