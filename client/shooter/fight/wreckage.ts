import type { Point } from '../../../shared/math/geometry.ts';
import { soundEffects } from '../../audio/sound-effects.ts';
import type { DrawContext } from '../../render/draw-context.ts';
import { between, MIN_FLASH_GAP_TICKS } from '../../render/effects.ts';
import { PUFF, SPARK } from '../../render/sprites.ts';
import { copiesOf, type Piece, type PiecePlacement, place, type Rig, wearThatBreaks } from '../enemy-art/rig.ts';

/** How large enemies come apart. */
export class Wreckage {
  private blasts: (Point & { tick: number; radius: number; colour: number })[] = [];

  constructor(private readonly ctx: DrawContext) {}

  breakOff(part: Piece, placing: PiecePlacement, centre: Point, colour: number): void {
    this.fling(part, placing, centre, 70);
    this.ctx.fx.explode({ x: centre.x + 0.7 * placing.x, y: centre.y + 0.7 * placing.y }, 22, colour);
  }

  /** The remaining pieces fly apart, in a series of explosions. */
  shatter(rig: Rig, wear: number, centre: Point, radius: number, blastCount: number): void {
    const { fx, now } = this.ctx;
    const { colour } = rig;
    for (const part of rig.pieces) {
      for (let copy = 0; copy < copiesOf(part); copy++) {
        if (part.throb || part.shownAt || wear >= wearThatBreaks(part, copy)) continue;
        this.fling(part, place(part, copy, now), centre, (blastCount + 1) * MIN_FLASH_GAP_TICKS);
      }
    }
    fx.ring(centre, 420, colour, 60);
    fx.burst(SPARK, centre, 50, 16, { lifeTicks: 60, scale: 2, endScale: 0.4, drag: 0.03, tint: colour });
    fx.burst(PUFF, centre, 14, radius / 14, { lifeTicks: 70, scale: 1.4, endScale: 3, tint: 0xff6a24, alpha: 0.7 });
    fx.flash(colour, 0.35);
    for (let blast = 0; blast < blastCount; blast++) {
      const spread = blast % (blastCount - 1) === 0 ? 0 : radius;
      this.blasts.push({
        x: centre.x + between(-spread, spread),
        y: centre.y + between(-spread, spread) / 2 + 6 * blast,
        tick: now + blast * MIN_FLASH_GAP_TICKS,
        radius: spread ? radius / 2 : radius,
        colour,
      });
    }
  }

  draw(): void {
    const { ctx } = this;
    const [blast] = this.blasts;
    if (!blast || blast.tick > ctx.now) return;
    this.blasts.shift();
    ctx.fx.explode(blast, blast.radius, blast.colour);
    ctx.fx.shake(blast.radius / 7);
    ctx.sound.play(soundEffects.bigExplosion, { volume: 0.8, pitch: between(0.8, 1.3), pan: ctx.panAt(blast) });
  }

  private fling({ art }: Piece, { x, y, rotation }: PiecePlacement, centre: Point, lifeTicks: number): void {
    this.ctx.fx.emit(art, centre.x + x, centre.y + y, {
      lifeTicks,
      rotation,
      velocityX: x / 50,
      velocityY: y / 50 - 0.4,
      gravity: 0.016,
      spin: between(-1, 1) / (30 + art.width / 2),
      endScale: 0.7,
      tint: 0x9a8c98,
      solid: true,
    });
  }
}
