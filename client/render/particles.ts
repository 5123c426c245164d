import { lerp } from '../../shared/math/geometry.ts';
import type { Art } from './art.ts';
import { WHITE } from './colours.ts';
import { packColour, Quad, type SpriteLayer } from './sprite-layer.ts';
import { GLOW } from './sprites.ts';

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

/** Code that emits many keeps one as a model, changes it and passes it to `Particles.add`, which allocates nothing. */
export class Particle {
  art: Art = GLOW;
  x = 0;
  y = 0;
  ageTicks = 0;
  lifeTicks = 0;
  velocityX = 0;
  velocityY = 0;
  drag = 0;
  gravity = 0;
  scale = 1;
  endScale = 1;
  /** NaN points it along its velocity. */
  rotation = Number.NaN;
  spin = 0;
  tint = WHITE;
  alpha = 1;
  solid = false;

  setStyle(art: Art, style: ParticleStyle): this {
    this.art = art;
    this.lifeTicks = style.lifeTicks;
    this.velocityX = style.velocityX ?? 0;
    this.velocityY = style.velocityY ?? 0;
    this.drag = style.drag ?? 0;
    this.gravity = style.gravity ?? 0;
    this.scale = style.scale ?? 1;
    this.endScale = style.endScale ?? this.scale;
    this.rotation = style.rotation ?? Number.NaN;
    this.spin = style.spin ?? 0;
    this.tint = style.tint ?? WHITE;
    this.alpha = style.alpha ?? 1;
    this.solid = style.solid ?? false;
    return this;
  }

  /** Field by field, since `Object.assign` would allocate each fraction. */
  startAs(model: Particle): void {
    this.art = model.art;
    this.x = model.x;
    this.y = model.y;
    this.ageTicks = 0;
    this.lifeTicks = model.lifeTicks;
    this.velocityX = model.velocityX;
    this.velocityY = model.velocityY;
    this.drag = model.drag;
    this.gravity = model.gravity;
    this.scale = model.scale;
    this.endScale = model.endScale;
    this.rotation = Number.isNaN(model.rotation) ? Math.atan2(model.velocityY, model.velocityX) : model.rotation;
    this.spin = model.spin;
    this.tint = model.tint;
    this.alpha = model.alpha;
    this.solid = model.solid;
  }
}

const MAX_PARTICLES = 700;
const styled = new Particle();
const quad = new Quad();

export class Particles {
  /** The share of the full number of particles that this device can afford. */
  density = 1;
  /** The live ones come first, oldest first. The rest wait to be used again. */
  private readonly pool: Particle[] = [];
  private liveCount = 0;

  constructor(private readonly layer: SpriteLayer) {}

  emit(art: Art, x: number, y: number, style: ParticleStyle): void {
    styled.x = x;
    styled.y = y;
    this.add(styled.setStyle(art, style));
  }

  /** Starts a copy of the model. */
  add(model: Particle): void {
    if (this.liveCount >= MAX_PARTICLES * this.density) return;
    if (this.liveCount === this.pool.length) this.pool.push(new Particle());
    (this.pool[this.liveCount++] as Particle).startAs(model);
  }

  draw(elapsedTicks: number): void {
    const { pool, layer } = this;
    let kept = 0;
    for (let index = 0; index < this.liveCount; index++) {
      const particle = pool[index] as Particle;
      const age = particle.ageTicks / particle.lifeTicks;
      if (age >= 1) continue;
      pool[index] = pool[kept] as Particle;
      pool[kept++] = particle;
      const fade = particle.solid ? 1 - age * age : 1 - age;
      quad.x = particle.x;
      quad.y = particle.y;
      quad.cos = Math.cos(particle.rotation);
      quad.sin = Math.sin(particle.rotation);
      quad.scaleX = quad.scaleY = lerp(particle.scale, particle.endScale, 1 - (1 - age) ** 3);
      quad.colour = packColour(particle.tint, particle.alpha * fade, !particle.solid);
      layer.add(particle.art, quad);

      const speedKept = Math.max(0, 1 - particle.drag * elapsedTicks);
      particle.velocityX *= speedKept;
      particle.velocityY = particle.velocityY * speedKept + particle.gravity * elapsedTicks;
      particle.x += particle.velocityX * elapsedTicks;
      particle.y += particle.velocityY * elapsedTicks;
      particle.rotation += particle.spin * elapsedTicks;
      particle.ageTicks += elapsedTicks;
    }
    this.liveCount = kept;
  }
}
