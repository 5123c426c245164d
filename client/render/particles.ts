import { lerp } from '../../shared/math/geometry.ts';
import type { Art } from './art.ts';
import { WHITE } from './colours.ts';
import { packColour, type SpriteLayer } from './sprite-layer.ts';

/** Speeds are for each tick of frame time. A particle fades out over its life. */
export interface ParticleStyle {
  readonly lifeTicks: number;
  readonly velocityX?: number;
  readonly velocityY?: number;
  /** The share of its speed that it loses in a tick. */
  readonly drag?: number;
  readonly gravity?: number;
  readonly scale?: number;
  readonly endScale?: number;
  /** By default it points along its velocity. */
  readonly rotation?: number;
  readonly spin?: number;
  readonly tint?: number;
  readonly alpha?: number;
  /** Particles add light unless this is set. */
  readonly solid?: boolean;
}

interface Particle {
  art: Art;
  x: number;
  y: number;
  ageTicks: number;
  lifeTicks: number;
  velocityX: number;
  velocityY: number;
  drag: number;
  gravity: number;
  scale: number;
  endScale: number;
  rotation: number;
  spin: number;
  tint: number;
  alpha: number;
  solid: boolean;
}

const MAX_PARTICLES = 700;

export class Particles {
  /** The share of the full number of particles that this device can afford. */
  density = 1;
  private readonly live: Particle[] = [];

  constructor(private readonly layer: SpriteLayer) {}

  emit(art: Art, x: number, y: number, style: ParticleStyle): void {
    if (this.live.length >= MAX_PARTICLES * this.density) return;
    const { lifeTicks, velocityX = 0, velocityY = 0, drag = 0, gravity = 0, scale = 1, endScale = scale } = style;
    const { rotation = Math.atan2(velocityY, velocityX), spin = 0, tint = WHITE, alpha = 1, solid = false } = style;
    const motion = { velocityX, velocityY, drag, gravity, rotation, spin };
    this.live.push({ art, x, y, ageTicks: 0, lifeTicks, ...motion, scale, endScale, tint, alpha, solid });
  }

  draw(elapsedTicks: number): void {
    const { live, layer } = this;
    let kept = 0;
    for (const particle of live) {
      const age = particle.ageTicks / particle.lifeTicks;
      if (age >= 1) continue;
      live[kept++] = particle;
      const { art, x, y, rotation } = particle;
      const scale = lerp(particle.scale, particle.endScale, 1 - (1 - age) ** 3);
      const fade = particle.solid ? 1 - age * age : 1 - age;
      const colour = packColour(particle.tint, particle.alpha * fade, !particle.solid);
      layer.put(art, x, y, Math.cos(rotation), Math.sin(rotation), scale, scale, colour, 0);

      const speedKept = Math.max(0, 1 - particle.drag * elapsedTicks);
      particle.velocityX *= speedKept;
      particle.velocityY = particle.velocityY * speedKept + particle.gravity * elapsedTicks;
      particle.x += particle.velocityX * elapsedTicks;
      particle.y += particle.velocityY * elapsedTicks;
      particle.rotation += particle.spin * elapsedTicks;
      particle.ageTicks += elapsedTicks;
    }
    live.length = kept;
  }
}
