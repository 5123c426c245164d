import { length, type Point } from '../../../shared/math/geometry.ts';
import { PlacedBullets } from '../../../shared/motion/pattern.ts';
import type { Volley } from '../../../shared/motion/volley.ts';
import type { Frame } from '../../../shared/net/frame.ts';
import { BulletLayer } from '../../render/bullets.ts';
import { GOLD } from '../../render/colours.ts';
import type { DrawContext } from '../../render/draw-context.ts';
import { packColour, Quad } from '../../render/sprite-layer.ts';
import { TWINKLE } from '../../render/sprites.ts';
import { BULLET_LOOKS } from '../bullet-looks.ts';
import { sounds } from './sounds.ts';

const DISSOLVE_TICKS = 34;
const placed = new PlacedBullets();
const quad = new Quad();

/** Enemy bullets, their sounds, and the sparkle that they leave when they are cleared. */
export class Bullets {
  private readonly layer: BulletLayer;
  private heardTick: number | undefined;

  constructor(private readonly ctx: DrawContext) {
    this.layer = new BulletLayer(ctx, BULLET_LOOKS);
  }

  draw(frame: Frame): void {
    const { view, tick } = frame;
    this.layer.draw(frame);
    for (const volley of view.volleys) {
      this.playSounds(volley, frame);
      if (volley.pattern.beamLength) continue;
      this.dissolve(volley, frame, volley.state.endTick - 1);
      for (const bulletClear of view.bulletClears) this.dissolve(volley, frame, bulletClear.tick, bulletClear);
    }
    this.heardTick = tick;
  }

  private playSounds(volley: Volley, { tick }: Frame): void {
    const { ctx } = this;
    if (!volley.isLive(tick)) return;
    // After a seek, play only the sounds of the last few ticks.
    const sinceTick = Math.max(this.heardTick ?? tick, tick - 8);
    const { beamLength, harmlessTicks = 0, count } = volley.pattern;
    const fireTick = volley.startTick + (beamLength ? harmlessTicks : 0);
    if (beamLength && volley.startTick > sinceTick) ctx.sound.play(sounds.charge, { pan: ctx.panAt(volley) });
    if (fireTick <= sinceTick || fireTick > tick) return;
    ctx.sound.play(beamLength ? sounds.beam : sounds.volley, { pan: ctx.panAt(volley), pitch: count > 12 ? 0.7 : 1 });
  }

  /** Draws the bullets that were last seen on `lastTick`, all of them or those in a circle. */
  private dissolve(volley: Volley, { view, tick }: Frame, lastTick: number, within?: Point & { radius: number }): void {
    const age = (tick - lastTick) / DISSOLVE_TICKS;
    if (age < 0 || age >= 1 || !volley.isLive(lastTick)) return;
    const { field, layers } = this.ctx;
    quad.colour = packColour(GOLD, 0.7 * (1 - age), true);
    quad.scaleX = quad.scaleY = 0.4 - 0.2 * age;
    placed.tick = lastTick;
    volley.placeAll(placed);
    for (let index = 0; index < volley.pattern.count; index++) {
      const { x, y, exists } = placed.at(index);
      if (!exists || x <= 0 || y <= 0 || x >= field.width || y >= field.height) continue;
      if (within && length(x - within.x, y - within.y) > within.radius) continue;
      if (view.isBulletGone(volley, index, lastTick - 1)) continue;
      quad.x = x;
      quad.y = y - 22 * age * age;
      layers.effects.add(TWINKLE, quad);
    }
  }
}
