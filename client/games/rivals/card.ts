import { type Brush, stamp } from '../../render/art.ts';
import { css, INK, playerColour } from '../../render/colours.ts';
import { fill, glow, line, oval } from '../../render/paint.ts';
import { FLAME, TWINKLE } from '../../render/sprites.ts';
import { BULLET_SHAPES } from '../../shooter/bullet-looks.ts';
import { shipArt } from '../../shooter/ships.ts';
import { DRONE, FUEL_COLOUR, fireballArt, TANKER } from './enemy-art.ts';
import { island, NIGHT, skyTint } from './scenery.ts';

const HALVES = ['M0 0H176L144 200H0Z', 'M176 0H320V200H144Z'];

/** Two skies: a chain in one, and the attack that it sends into the other. */
export function paintCard(brush: Brush): void {
  const sender = playerColour(0);
  for (const [seat, half] of HALVES.entries()) {
    brush.save();
    brush.clip(new Path2D(half));
    stamp(brush, NIGHT, 80 + 160 * seat, 100, 0.42);
    stamp(brush, island(seat + 1), 30 + 258 * seat, 140, 0.5);
    brush.globalCompositeOperation = 'multiply';
    brush.fillStyle = css(skyTint(playerColour(seat)));
    brush.fillRect(0, 0, 320, 200);
    brush.restore();
    const x = 84 + 146 * seat;
    glow(brush, x, 166, 40, playerColour(seat), 0.7);
    stamp(brush, FLAME, x, 178, 0.6);
    stamp(brush, shipArt(seat, seat), x, 166, 1.1, 0.25 * seat);
  }
  line(brush, 'M176 0L144 200', INK, 6);
  line(brush, 'M176 0L144 200', 0xffffff, 1.5, { glow: 6 });
  for (const [x, y] of [
    [22, 44],
    [46, 30],
    [24, 76],
  ] as const)
    stamp(brush, DRONE, x, y, 0.85);
  stamp(brush, TANKER, 56, 62, 0.85);
  line(brush, 'M84 140V104', sender, 3, { glow: 6 });
  for (const [x, y, radius] of [
    [86, 86, 22],
    [108, 62, 16],
  ] as const) {
    glow(brush, x, y, 2 * radius, FUEL_COLOUR);
    line(brush, oval(x, y, radius), 0xffe0a0, 1.5, { glow: 5 });
    stamp(brush, TWINKLE, x, y, radius / 22);
  }
  fill(brush, 'M112 58Q160 4 226 26L222 56Q170 22 112 58Z', sender, { glow: 12, alpha: 0.8 });
  const bullet = BULLET_SHAPES.rice(sender).art;
  for (const reach of [48, 68, 88]) {
    for (let angle = 0.85; angle < 2.3; angle += 0.33) {
      stamp(brush, bullet, 232 + reach * Math.cos(angle), 44 + reach * Math.sin(angle), 0.85, angle);
    }
  }
  glow(brush, 230, 42, 44, sender);
  stamp(brush, fireballArt(sender), 230, 42, 0.9, -0.2);
}
