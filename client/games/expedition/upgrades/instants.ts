import type { UpgradeId } from '../../../../shared/games/expedition/upgrades/index.ts';
import type { UpgradedShot } from '../../../../shared/games/expedition/upgrades/upgraded-shot.ts';
import type { Point } from '../../../../shared/math/geometry.ts';
import type { SoundEffect } from '../../../audio/sound-effects.ts';
import { soundEffects } from '../../../audio/sound-effects.ts';
import type { DrawContext } from '../../../render/draw-context.ts';
import { packColour, type SpriteLayer } from '../../../render/sprite-layer.ts';
import { RING, RING_RADIUS } from '../../../render/sprites.ts';
import { Hue } from './colours.ts';
import { LOOKS } from './looks.ts';
import type { Shade } from './shade.ts';
import { sounds } from './sounds.ts';
import { BEAM, drawStrip, drawZigzag } from './strokes.ts';

interface Trace extends Point {
  look: InstantLook;
  readonly to: Point;
  radius: number;
  tint: number;
  alpha: number;
  startTick: number;
}

interface InstantLook {
  readonly ticks: number;
  readonly sound?: SoundEffect;
  /** `age` runs from 0 to 1. */
  draw(layer: SpriteLayer, trace: Trace, age: number, colour: number): void;
}

function drawRing(layer: SpriteLayer, { x, y, radius }: Trace, age: number, colour: number): void {
  const scale = (radius * (1 - 0.75 * (1 - age) ** 3)) / RING_RADIUS;
  layer.put(RING, x, y, 1, 0, scale, scale, colour, 0);
}

const sky: Point = { x: 0, y: 0 };

/** A look that is null belongs to a weapon that is drawn all the time, as a saw is. */
const INSTANT_LOOKS: Readonly<Record<string, InstantLook | null>> = {
  saw: null,
  tether: null,
  lance: null,
  blast: { ticks: 16, draw: drawRing },
  shockwave: { ticks: 26, sound: soundEffects.explosion, draw: drawRing },
  arc: {
    ticks: 10,
    sound: sounds.zap,
    draw: (layer, trace, _age, colour) => drawZigzag(layer, trace, trace.to, 2.2, colour, trace.startTick),
  },
  rail: {
    ticks: 22,
    sound: sounds.rail,
    draw: (layer, trace, age, colour) =>
      drawStrip(layer, BEAM, trace, trace.to, 4 * trace.radius * (1 - 0.7 * age), colour),
  },
  lightning: {
    ticks: 14,
    sound: sounds.zap,
    draw(layer, trace, age, colour) {
      sky.x = trace.x + 50 * Math.sin(trace.startTick);
      drawZigzag(layer, sky, trace, 4, colour, trace.startTick);
      drawRing(layer, trace, age, colour);
    },
  },
};

/** Teammates get only the first half of these, so that there is always room for your own. */
const MAX_TRACES = 48;

/** What blasts and beams leave on the screen. Each does its work on one tick, and then fades here. */
export class Instants {
  private readonly traces: Trace[] = [];
  private count = 0;

  constructor(
    private readonly ctx: DrawContext,
    private readonly shade: Shade,
  ) {}

  add(shot: UpgradedShot, isOwn: boolean, alpha: number): void {
    const { ctx, traces } = this;
    const look = INSTANT_LOOKS[shot.look];
    if (look === undefined) throw new Error(`There is no look named ${shot.look} for a blast or a beam`);
    if (!look || this.count >= (isOwn ? MAX_TRACES : MAX_TRACES / 2)) return;
    if (isOwn && look.sound) ctx.sound.play(look.sound, { volume: 0.7, pan: ctx.panAt(shot) });
    traces[this.count] ??= { look, x: 0, y: 0, to: { x: 0, y: 0 }, radius: 0, tint: 0, alpha: 0, startTick: 0 };
    const trace = traces[this.count++] as Trace;
    trace.look = look;
    trace.x = shot.x;
    trace.y = shot.y;
    trace.to.x = shot.x + shot.velocityX;
    trace.to.y = shot.y + shot.velocityY;
    trace.radius = shot.shape.radius;
    trace.tint = this.shade.tint(shot.source ? LOOKS[shot.source.id as UpgradeId].colour : Hue.fire);
    trace.alpha = ctx.mayFlash ? alpha : alpha / 2;
    trace.startTick = ctx.now;
  }

  draw(): void {
    const { traces, ctx } = this;
    for (let index = this.count - 1; index >= 0; index--) {
      const trace = traces[index] as Trace;
      const age = (ctx.now - trace.startTick) / trace.look.ticks;
      if (age < 1) trace.look.draw(ctx.layers.shots, trace, age, packColour(trace.tint, trace.alpha * (1 - age)));
      else {
        // The spent trace is kept at the end, for reuse.
        traces[index] = traces[--this.count] as Trace;
        traces[this.count] = trace;
      }
    }
  }
}
