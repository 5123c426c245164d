import type { Point } from '../../../shared/math/geometry.ts';
import { FIELD } from '../../../shared/modes/holdon/cast.ts';
import type { Figure } from '../../../shared/sim/figure.ts';
import type { Frame } from '../../net/frame.ts';
import type { Kit } from '../../render/kit.ts';
import { GLOW, POINTER, SPARK } from '../../render/sprites.ts';
import { BLUE, blockArt, echoArt, ICE } from './art.ts';
import type { Chamber } from './chamber.ts';
import { bounce } from './sounds.ts';

const ECHOES = 4;
const ECHO_GAP_TICKS = 2;
const FADE_IN_TICKS = 12;
/** Each block rings a note of its own, and together they make a minor seventh chord. */
const BOUNCE_PITCHES = [1, 1.19, 1.5, 1.78];

/** The hazards, with their afterimages and the sparks that they strike from the walls. */
export class BlueBlocks {
  private readonly seen = new WeakMap<Figure, { firstTick: number; heading: Point }>();

  constructor(
    private readonly kit: Kit,
    private readonly chamber: Chamber,
  ) {}

  /** They show as soon as they are announced, so that the countdown is time to read the opening. */
  draw({ scene, tick }: Frame): void {
    const { layers, now } = this.kit;
    for (const figure of scene.figures) {
      const { kind } = figure.actor;
      const movingTick = Math.max(0, tick);
      const { x, y } = figure.at(movingTick);
      const soon = figure.at(movingTick + 0.01);
      const heading = { x: Math.sign(soon.x - x), y: Math.sign(soon.y - y) };
      const before = this.seen.get(figure) ?? { firstTick: tick < 0 ? now : -Infinity, heading };
      this.seen.set(figure, { firstTick: before.firstTick, heading });
      if (heading.x !== before.heading.x)
        this.strikeWall(figure, { x: heading.x > 0 ? 0 : FIELD.width, y }, heading.x, 0);
      if (heading.y !== before.heading.y)
        this.strikeWall(figure, { x, y: heading.y > 0 ? 0 : FIELD.height }, 0, heading.y);

      const alpha = Math.min(1, (now - before.firstTick) / FADE_IN_TICKS);
      if (tick > 0) this.drawEchoes(figure, tick);
      this.chamber.tread({ x, y }, figure.kind.shape, BLUE);
      layers.enemies.draw(blockArt(kind), x, y, { alpha });
      const pulse = 0.4 + 0.2 * Math.sin(now / 8 + 2 * kind);
      layers.enemies.draw(GLOW, x, y, { scale: 0.6, tint: ICE, alpha: alpha * pulse, additive: true });
      if (tick < 0)
        layers.enemies.draw(POINTER, x, y, { alpha, scale: 1.3, rotation: Math.atan2(-heading.x, heading.y) });
    }
  }

  private drawEchoes(figure: Figure, tick: number): void {
    for (let echo = 1; echo <= ECHOES; echo++) {
      const { x, y } = figure.at(tick - echo * ECHO_GAP_TICKS);
      const alpha = 0.5 * (1 - echo / (ECHOES + 1)) ** 2;
      this.kit.layers.background.draw(echoArt(figure.actor.kind), x, y, { tint: BLUE, alpha, additive: true });
    }
  }

  private strikeWall(figure: Figure, at: Point, awayX: number, awayY: number): void {
    const { kit } = this;
    const spray = { lifeTicks: 20, scale: 0.6, endScale: 0.2, tint: ICE, velocityX: 2 * awayX, velocityY: 2 * awayY };
    kit.fx.burst(SPARK, at, 12, 6, spray);
    kit.fx.emit(GLOW, at.x, at.y, { lifeTicks: 20, scale: 1.6, endScale: 2.4, tint: BLUE, alpha: 0.7 });
    kit.sound.play(bounce, { pitch: BOUNCE_PITCHES[figure.actor.kind], pan: kit.panAt(at) });
  }
}
