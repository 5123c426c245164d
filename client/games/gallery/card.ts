import { type Brush, stamp } from '../../render/art.ts';
import { AWNING, BACKCLOTH, SPOKES, WAVES } from './booth.ts';
import { crosshairArt, TARGET_COLOURS, targetArt } from './props.ts';

const CARD_TARGETS = [
  { x: 62, y: 88, scale: 1 },
  { x: 262, y: 72, scale: 0.85 },
  { x: 164, y: 108, scale: 1.7 },
  { x: 250, y: 142, scale: 1.1 },
];

export function paintCard(brush: Brush): void {
  stamp(brush, BACKCLOTH, 160, 90, 0.4);
  stamp(brush, SPOKES, 224, 102, 0.4);
  for (const [row, wave] of WAVES.entries()) {
    for (let x = 25 * row; x < 380; x += 100) stamp(brush, wave, x, 176 + 14 * row, 0.5);
  }
  for (let x = 20; x < 340; x += 40) stamp(brush, AWNING, x, 15, 0.4);
  for (const [index, { x, y, scale }] of CARD_TARGETS.entries()) {
    stamp(brush, targetArt(TARGET_COLOURS[(index + 1) % TARGET_COLOURS.length] as number), x, y, scale);
  }
  stamp(brush, crosshairArt(true), 182, 120, 1.3);
}
