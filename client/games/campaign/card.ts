import { type Art, type Brush, stamp } from '../../render/art.ts';
import { playerColour } from '../../render/colours.ts';
import { glow, gradient } from '../../render/paint.ts';
import { FLAME } from '../../render/sprites.ts';
import { BULLET_LOOKS } from '../../shooter/bullet-looks.ts';
import { albatrossRigs } from '../../shooter/enemy-art/albatross.ts';
import { copiesOf, place } from '../../shooter/enemy-art/rig.ts';
import { DAWN_CLOUDS, DAWN_SKY } from '../../shooter/scenery/dawn.ts';
import { shipArt } from '../../shooter/ships.ts';

const BOSS = { x: 160, y: 68, scale: 0.8 };
const WINGMATES = [
  [160, 168],
  [84, 176],
  [236, 176],
] as const;

/** The first boss over the sea of clouds, and the three ships. */
export function paintCard(brush: Brush): void {
  brush.fillStyle = gradient(brush, 90, 200, [0x96405a, 0x3a1e58, 0x181342]);
  brush.fillRect(0, 0, 320, 200);
  stamp(brush, DAWN_SKY, 160, 50, 0.68);
  for (const [row, scale] of [0.25, 0.42, 0.7].entries()) {
    for (let x = 20, index = row; x < 400; x += 200 * scale) {
      stamp(brush, DAWN_CLOUDS[index++ % DAWN_CLOUDS.length] as Art, x, 76 + 135 * scale, scale);
    }
  }

  brush.save();
  brush.translate(BOSS.x, BOSS.y);
  brush.scale(BOSS.scale, BOSS.scale);
  for (const part of albatrossRigs.albatross.pieces.filter(({ shownAt }) => !shownAt)) {
    for (let copy = 0; copy < copiesOf(part); copy++) {
      const { x, y, rotation, scaleX } = place(part, copy, 0);
      brush.save();
      brush.translate(x, y);
      brush.rotate(rotation);
      brush.scale(scaleX, 1);
      stamp(brush, part.art, 0, 0);
      brush.restore();
    }
  }
  brush.restore();

  for (const [ring, look] of ['rice-orange', 'pellet-pink'].entries()) {
    for (let angle = 0.3 + 0.115 * ring; angle < 2.9; angle += 0.23) {
      const { art } = BULLET_LOOKS[look] as { art: Art };
      stamp(
        brush,
        art,
        BOSS.x + (120 + 32 * ring) * Math.cos(angle),
        BOSS.y + (62 + 16 * ring) * Math.sin(angle),
        0.75,
        angle,
      );
    }
  }
  for (const [ship, [x, y]] of WINGMATES.entries()) {
    glow(brush, x, y, 36, playerColour(ship), 0.6);
    stamp(brush, FLAME, x, y + 12, 0.6);
    stamp(brush, shipArt(ship, ship), x, y, 0.95);
  }
}
