import { Random } from '../../../shared/math/random.ts';
import { FIELD } from '../../../shared/shooter/field.ts';
import { type Art, art, type Brush } from '../../render/art.ts';
import { css, INK, WHITE } from '../../render/colours.ts';
import { fill, glow, hull, line, oval, roundedRect } from '../../render/paint.ts';
import { Parallax } from '../../render/scenery.ts';
import { SPARK } from '../../render/sprites.ts';
import type { Scenery } from './background.ts';

const AIR = 0x2f7ce0;
const ALLOY = 0x1b1d38;
const BEACON = 0xb8304c;
const PLANET = { x: -210, y: 470, radius: 600 };

function paintStars(brush: Brush): void {
  const random = new Random(4, 'stars');
  fill(brush, roundedRect(0, 0, FIELD.width, FIELD.height), 0x050512);
  glow(brush, -90, -230, 220, 0x3a1668, 0.8);
  glow(brush, 170, -110, 190, 0x561448, 0.6);
  for (let count = 0; count < 170; count++) {
    const speck = oval(random.int(-240, 240), random.int(-320, 120), 0.5 + 0.6 * random.next() ** 4);
    fill(brush, speck, WHITE, { alpha: 0.15 + 0.35 * random.next() });
  }
}

function paintPlanet(brush: Brush): void {
  const { x, y, radius } = PLANET;
  const shell = (from: number, to: number, colours: readonly string[]): void => {
    const ramp = brush.createRadialGradient(x, y, from, x, y, to);
    for (const [index, colour] of colours.entries()) ramp.addColorStop(index / (colours.length - 1), colour);
    brush.fillStyle = ramp;
    brush.fill(new Path2D(oval(x, y, to) + oval(x, y, from)), 'evenodd');
  };
  shell(radius, radius + 60, [css(AIR, 0.8), css(AIR, 0.22), css(AIR, 0.07), css(AIR, 0)]);
  fill(brush, oval(x, y, radius), 0x04061a);
  shell(radius - 330, radius, [css(0x04061a), css(0x06102c), css(0x0a1e48), css(0x123c7c)]);

  const random = new Random(8, 'weather');
  brush.save();
  brush.translate(x, y);
  for (let front = 0; front < 30; front++) {
    // Weather is seen more and more edge on towards the limb, and night falls away from it.
    const depth = (front * 0.37) % 1;
    const orientation = 1.3 * ((front * 0.618) % 1) - 0.1;
    for (let cloud = 0; cloud < 9; cloud++) {
      brush.save();
      brush.rotate(orientation + 0.16 * random.next());
      brush.translate(0, 6 - radius + 240 * depth ** 2 + 36 * random.next() ** 2);
      brush.scale(1, 0.1 + 0.3 * depth);
      glow(brush, 0, 0, random.int(14, 50), front % 3 ? 0x6a94d0 : 0x1c7c70, 0.32 * (1.1 - depth));
      brush.restore();
    }
  }
  brush.restore();
  for (let town = 0; town < 16; town++) {
    const at = { x: random.int(-230, 90), y: random.int(130, 310) };
    glow(brush, at.x, at.y, 22, 0xc87838, 0.16);
    const scatter = (): number => random.int(-14, 14) * random.next();
    for (let lamp = 0; lamp < 14; lamp++)
      fill(brush, oval(at.x + 1.6 * scatter(), at.y + scatter(), 0.5), 0xe8a050, { alpha: 0.4 });
  }
  shell(radius - 30, radius + 1, [css(AIR, 0), css(AIR, 0.15), css(0x4c98e8, 0.6)]);
}

const SPACE: Art = art(
  FIELD.width,
  FIELD.height,
  (brush) => {
    paintStars(brush);
    brush.fillStyle = css(0x4a4468);
    brush.fill(new Path2D(oval(128, -196, 26)));
    fill(brush, oval(123, -192, 25), 0x0c0a20, { glow: 5 });
    paintPlanet(brush);
    glow(brush, 20, -86, 150, 0x9a5cc8, 0.4);
    brush.translate(20, -86);
    brush.rotate(0.39);
    brush.scale(1, 0.07);
    glow(brush, 0, 0, 220, 0xf0a890, 0.5);
  },
  0.6,
);

const ARM_LENGTH = 320;
/** A length of the mothership's docking arm. Its outer edge is on the left. */
const ARM: Art = art(90, ARM_LENGTH, (brush) => {
  const metal = { rim: 0x3c4478, outline: 1 };
  for (let y = -160; y < 160; y += 40) line(brush, `M-28 ${y}L-4 ${y + 20}L-28 ${y + 40}M-4 ${y}v40`, 0x23264a, 2.5);
  fill(brush, roundedRect(-36, 0, 20, ARM_LENGTH), 0x101226);
  hull(brush, 'M-46-140H-8L14-116V-50L-2-34H-46Z', ALLOY, metal);
  hull(brush, 'M-46 20H-16L2 36V64H34L40 72L34 80H2V104L-16 120H-46Z', ALLOY, metal);
  hull(brush, roundedRect(-20, -88, 30, 62, 5), 0x24284a, metal);
  hull(brush, oval(-22, 72, 15), 0x24284a, metal);
  for (let y = -110; y < -60; y += 9) line(brush, `M-30 ${y}h20`, INK, 2.5, { alpha: 0.6 });
  line(brush, `M7-112V-54M8 72H32M-36-20V8${oval(-22, 72, 8)}`, BEACON, 1.4, { glow: 6, alpha: 0.8 });
});

export const orbitScenery: Scenery = {
  arts: [SPACE, ARM],
  create(ctx) {
    const { background } = ctx.layers;
    const streak = { rotation: Math.PI / 2, scaleX: 1.6, scaleY: 0.25, tint: 0x8fa8f0, alpha: 0.25 };
    const dust = new Parallax(ctx, { arts: [SPARK], count: 30, depths: [0.3, 1.3], style: streak });
    const drawArms = (inset: number, scale: number, moved: number, tint: number): void => {
      const length = ARM_LENGTH * scale;
      for (const side of [-1, 1]) {
        const x = FIELD.width / 2 - side * (FIELD.width / 2 - inset);
        for (let y = ((moved + side * 90) % length) - length; y < FIELD.height + length; y += length) {
          background.draw(ARM, x, y, { scale, scaleX: side, tint });
        }
      }
    };
    return (tick) => {
      background.stretch(SPACE, 0, 0, FIELD.width, FIELD.height);
      dust.draw(0, 6 * tick);
      drawArms(44, 0.55, 0.8 * tick, 0x8890b8);
      drawArms(26, 1, 1.9 * tick, 0xffffff);
    };
  },
};
