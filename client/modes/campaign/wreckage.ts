import type { Point } from '../../../shared/math/geometry.ts';
import { cues } from '../../audio/cues.ts';
import { between, MIN_FLASH_GAP_TICKS } from '../../render/effects.ts';
import type { Kit } from '../../render/kit.ts';
import { PUFF, SPARK } from '../../render/sprites.ts';
import { copiesOf, type Piece, type Placing, place, type Rig, wearThatBreaks } from './cast/rig.ts';

/** How large enemies come apart. */
export class Wreckage {
  private blasts: (Point & { tick: number; radius: number; colour: number })[] = [];

  constructor(private readonly kit: Kit) {}

  breakOff(part: Piece, placing: Placing, centre: Point, colour: number): void {
    this.fling(part, placing, centre, 70);
    this.kit.fx.explode({ x: centre.x + 0.7 * placing.x, y: centre.y + 0.7 * placing.y }, 22, colour);
  }

  /** What is left at this wear flies apart, in a string of explosions. */
  shatter(rig: Rig, wear: number, centre: Point, radius: number, blastCount: number): void {
    const { fx, now } = this.kit;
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
    const { kit } = this;
    const [blast] = this.blasts;
    if (!blast || blast.tick > kit.now) return;
    this.blasts.shift();
    kit.fx.explode(blast, blast.radius, blast.colour);
    kit.fx.shake(blast.radius / 7);
    kit.sound.play(cues.bigExplosion, { volume: 0.8, pitch: between(0.8, 1.3), pan: kit.panAt(blast) });
  }

  private fling({ art }: Piece, { x, y, rotation }: Placing, centre: Point, lifeTicks: number): void {
    this.kit.fx.emit(art, centre.x + x, centre.y + y, {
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
