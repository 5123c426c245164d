import { MIN_CHAIN } from '../../../shared/games/rivals/chains.ts';
import { tanker, type WaveEnemyKind } from '../../../shared/games/rivals/entities.ts';
import { clamp, type Point } from '../../../shared/math/geometry.ts';
import { GOLD, lighten, WHITE } from '../../render/colours.ts';
import type { DrawContext } from '../../render/draw-context.ts';
import { GLOW, PUFF, SHARD, SPARK } from '../../render/sprites.ts';
import { DRONE_COLOUR, FUEL_COLOUR } from './enemy-art.ts';
import { sounds } from './sounds.ts';

/** Explosions further apart than this count as different chains. It allows for the gaps between patches. */
const MAX_GAP_TICKS = 13;
const COUNTER_TICKS = 50;
/** Each explosion of a chain is the next note of this scale, in semitones. */
const SCALE = [0, 2, 4, 7, 9, 12, 14, 16, 19, 21, 24, 26, 28, 31];

/** The explosions of one sky's chains, with their counter and their rising notes. */
export class ChainEffects {
  /** Where the latest chain's explosions were. */
  points: Point[] = [];
  private lastTick = Number.NEGATIVE_INFINITY;

  constructor(private readonly pane: DrawContext) {}

  explode(kind: WaveEnemyKind, at: Point, tint: number, isLarge: boolean, volume: number): void {
    const { fx, now, sound } = this.pane;
    if (now - this.lastTick > MAX_GAP_TICKS) this.points = [];
    this.lastTick = now;
    this.points.push(at);

    const isTanker = kind === tanker;
    fx.ring(at, kind.blastRadius, isTanker ? FUEL_COLOUR : lighten(tint, 0.3));
    fx.emit(GLOW, at.x, at.y, {
      lifeTicks: 22,
      scale: 1.2,
      endScale: kind.blastRadius / 20,
      tint,
      alpha: this.pane.mayFlash ? 1 : 0.4,
    });
    if (isLarge && isTanker) fx.explode(at, 40, FUEL_COLOUR);
    else if (isLarge) {
      fx.burst(PUFF, at, 3, 2, { lifeTicks: 22, scale: 0.5, endScale: 1, tint: FUEL_COLOUR });
      fx.burst(SHARD, at, 3, 4, { lifeTicks: 34, endScale: 0.4, spin: 0.2, tint: DRONE_COLOUR, solid: true });
      fx.burst(SPARK, at, 5, 7, { lifeTicks: 18, endScale: 0.3, tint: GOLD });
    }
    if (volume === 0) return;
    const pitch = 2 ** ((SCALE[Math.min(this.points.length, SCALE.length) - 1] ?? 0) / 12);
    const pan = this.pane.panAt(at);
    sound.play(sounds.pop, { pitch, pan, volume });
    if (!isTanker) return;
    sound.play(sounds.tanker, { pan, volume });
    fx.shake(4);
  }

  drawCounter(): void {
    const { pane, points } = this;
    const age = pane.now - this.lastTick;
    const at = points.at(-1);
    if (!at || points.length < 2 || age > COUNTER_TICKS) return;
    const style = {
      size: 30,
      scale: Math.min(1.6, 0.75 + points.length / 20) + Math.max(0, 0.3 - age / 20),
      colour: points.length >= MIN_CHAIN ? GOLD : WHITE,
      alpha: (COUNTER_TICKS - age) / 15,
      align: 'centre',
    } as const;
    pane.write(
      `×${points.length}`,
      clamp(at.x, 50, pane.field.width - 50),
      Math.max(90, at.y - 26),
      style,
      pane.layers.effects,
    );
  }
}
