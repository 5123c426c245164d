import type { Brush } from '../../render/art.ts';
import { css, playerColour } from '../../render/colours.ts';

const BOWL = 'M120 42h80v34c0 28-14 44-32 49v17l20 10v12h-56v-12l20-10v-17c-18-5-32-21-32-49z';
const HANDLES = 'M120 54h-20c0 28 10 40 28 44M200 54h20c0 28-10 40-28 44';
const STAR = 'M160 60l6 13 14 2-10 10 2 14-12-7-12 7 2-14-10-10 14-2z';
const RAY_COUNT = 14;
const CONFETTI_COUNT = 44;

export function paintCard(brush: Brush): void {
  const sky = brush.createRadialGradient(160, 90, 10, 160, 90, 200);
  sky.addColorStop(0, '#a23bb0');
  sky.addColorStop(1, '#190b3d');
  brush.fillStyle = sky;
  brush.fillRect(0, 0, 320, 200);

  brush.fillStyle = '#ffffff14';
  for (let ray = 0; ray < RAY_COUNT; ray++) {
    const angle = (ray * 2 * Math.PI) / RAY_COUNT;
    brush.beginPath();
    brush.moveTo(160, 90);
    brush.arc(160, 90, 220, angle, angle + Math.PI / RAY_COUNT);
    brush.fill();
  }
  for (let piece = 0; piece < CONFETTI_COUNT; piece++) {
    brush.save();
    brush.translate((piece * 197) % 320, (piece * piece * 29) % 200);
    brush.rotate(piece);
    brush.fillStyle = css(playerColour(piece));
    brush.fillRect(-4, -1.5, 8, 3);
    brush.restore();
  }

  const gold = brush.createLinearGradient(110, 0, 210, 0);
  gold.addColorStop(0, '#ffd24a');
  gold.addColorStop(0.3, '#fff3b8');
  gold.addColorStop(1, '#e07f14');
  Object.assign(brush, { fillStyle: gold, strokeStyle: gold, lineWidth: 7, lineJoin: 'round' });
  Object.assign(brush, { shadowColor: '#ffc94d', shadowBlur: 40 });
  brush.stroke(new Path2D(HANDLES));
  brush.fill(new Path2D(BOWL));
  Object.assign(brush, { shadowBlur: 0, fillStyle: '#a8520a' });
  brush.fill(new Path2D(STAR));
}
