import { type Art, type Brush, stamp } from '../../render/art.ts';
import { RISE, SCARF } from './fox.ts';
import { GROUND, MESAS, RUINS, SKY } from './landscape-art.ts';
import { CHARGER, MELON } from './obstacle-art.ts';

const FOX_ORANGE = 0xff8a33;

export function paintCard(brush: Brush): void {
  stamp(brush, SKY, 290, 100, 0.58);
  stamp(brush, MESAS, 200, 128, 0.55);
  stamp(brush, RUINS, 250, 128, 0.55);
  stamp(brush, GROUND, 160, 188, 0.7);
  stamp(brush, MELON[0] as Art, 92, 167, 0.8);
  stamp(brush, CHARGER[2] as Art, 248, 112, 0.72);
  stamp(brush, { ...RISE.fur, paint: (onto) => RISE.paint(onto, FOX_ORANGE) }, 96, 76, 0.9);
  stamp(brush, SCARF[1] as Art, 96 + 0.9 * RISE.neck.x, 76 + 0.9 * RISE.neck.y, 0.9, -0.1);
}
