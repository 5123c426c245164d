import { distance, type Point } from '../../../shared/math/geometry.ts';
import { extent } from '../../../shared/math/sweep.ts';
import type { Frame } from '../../../shared/net/frame.ts';
import type { MatchState } from '../../../shared/protocol/match-state.ts';
import { teamState } from '../../../shared/shooter/fight/state.ts';
import { bosses, midBosses } from '../../../shared/shooter/kinds.ts';
import type { Actor } from '../../../shared/sim/actor.ts';
import type { ActorKind } from '../../../shared/sim/game-rules.ts';
import { type Art, art } from '../../render/art.ts';
import { INK, WHITE } from '../../render/colours.ts';
import type { DrawContext } from '../../render/draw-context.ts';
import { between } from '../../render/effects.ts';
import { glow, hull, line, oval, roundedRect, star } from '../../render/paint.ts';
import { Particle } from '../../render/particles.ts';
import { Sprite } from '../../render/sprite-layer.ts';
import { GLOW, PUFF, SOLID } from '../../render/sprites.ts';
import { copiesOf, MAX_WEAR, place, type Rig, turn, wearThatBreaks } from '../enemy-art/rig.ts';
import { RIGS } from '../stage-themes.ts';
import type { Wreckage } from './wreckage.ts';

export const BOSSES: ReadonlySet<ActorKind> = new Set(Object.values(bosses));
export const MID_BOSSES: ReadonlySet<ActorKind> = new Set(Object.values(midBosses));
export const SHIELD_BLUE = 0x6fd0ff;

/** Until a boss is this old, the team's state may still describe the fight before. */
const ENTRANCE_TICKS = 120;
const SMOKE_EVERY_TICKS = 6;
/** An enemy with more health than this shows damage by burning. A full flash for each hit would keep it white. */
const STURDY_HP = 100;
const LINK_PIXELS = 13;
const SHIELD_RADIUS = 60;

const LINK: Art = art(16, 12, (brush) => hull(brush, roundedRect(0, 0, 10, 6, 2), 0x6a7294, { outline: 1 }));
const SHIELD: Art = art(
  136,
  136,
  (brush) => {
    line(brush, star(6, SHIELD_RADIUS, SHIELD_RADIUS), WHITE, 1.2, { glow: 6 });
    line(brush, star(6, SHIELD_RADIUS, 0.58 * SHIELD_RADIUS) + oval(0, 0, 0.9 * SHIELD_RADIUS), WHITE, 0.5, {
      alpha: 0.5,
    });
    glow(brush, 0, 0, SHIELD_RADIUS, WHITE, 0.15);
  },
  1.4,
);

const aura = new Sprite({ scale: 5, alpha: 0.3 });
const pieceSprite = new Sprite();
const smoke = new Particle().setStyle(PUFF, {
  lifeTicks: 44,
  scale: 0.35,
  endScale: 0.9,
  tint: 0x14121e,
  alpha: 0.5,
  solid: true,
});
const fire = new Particle().setStyle(PUFF, { lifeTicks: 20, scale: 0.6, endScale: 0.25, tint: 0xff6a24 });

interface Orientation {
  rotation: number;
  wear: number;
}

export interface EnemyOptions {
  /** By kind. A game with enemies of its own adds theirs to `RIGS`. */
  readonly rigs?: ReadonlyMap<string, Rig>;
  /** How damaged an enemy looks, from 0 to `MAX_WEAR`. */
  wearOf?(actor: Actor, match: MatchState): number;
}

export class Enemies {
  private readonly orientations = new WeakMap<Actor, Orientation>();
  private smokeTick = 0;

  constructor(
    private readonly ctx: DrawContext,
    private readonly wreckage: Wreckage,
    private readonly options: EnemyOptions = {},
  ) {}

  draw({ view, tick }: Frame): void {
    const { ctx } = this;
    const { rigs = RIGS, wearOf = usualWearOf } = this.options;
    if (ctx.now - this.smokeTick >= SMOKE_EVERY_TICKS) this.smokeTick = ctx.now;
    const team = teamState.of(view.state);
    for (const actor of view.actors) {
      const rig = rigs.get(actor.kind.id);
      if (!rig || !actor.isLive(tick)) continue;
      const { x, y } = actor.at(tick);
      const at = { x, y };
      const isBoss = actor.id === team.bossId;
      if (actor.parent) this.drawTether(actor.parent.at(tick), at, tick);
      if (isBoss) this.drawAura(at, rig);
      this.drawRig(actor, rig, at, tick, wearOf(actor, view.state));
      if (actor.parent) this.drawHealth(actor, at);
      if (isBoss && team.isShielded) {
        const scale = (extent(actor.kind.shape) + 14) / SHIELD_RADIUS;
        ctx.layers.enemies.draw(SHIELD, at.x, at.y, {
          scale,
          rotation: tick / 120,
          tint: SHIELD_BLUE,
          alpha: 0.6,
          additive: true,
        });
      }
    }
  }

  private drawAura({ x, y }: Point, { colour }: Rig): void {
    aura.x = x;
    aura.y = y;
    aura.tint = colour;
    this.ctx.layers.background.drawSprite(GLOW, aura);
  }

  private drawRig(actor: Actor, rig: Rig, at: Point, tick: number, wear: number): void {
    const { ctx } = this;
    const orientation = this.orientationOf(actor, rig, at, tick, wear);
    pieceSprite.flash = ctx.fx.hitFlash(actor) * (actor.state.maxHp > STURDY_HP ? 0.3 : 1);
    const isSmoking = this.smokeTick === ctx.now;
    const ownTick = tick + 17 * actor.id;
    for (const part of rig.pieces) {
      if (wear < (part.shownAt ?? 0)) continue;
      for (let copy = 0; copy < copiesOf(part); copy++) {
        const placing = place(part, copy, ownTick, pieceSprite);
        turn(placing, orientation.rotation);
        const { x, y } = placing;
        const breaksAt = wearThatBreaks(part, copy);
        if (wear < breaksAt) {
          pieceSprite.x = at.x + x;
          pieceSprite.y = at.y + y;
          pieceSprite.additive = part.throb !== undefined;
          ctx.layers.enemies.drawSprite(part.art, pieceSprite);
        } else if (orientation.wear < breaksAt) this.wreckage.breakOff(part, { ...placing }, at, rig.colour);
        else if (isSmoking && Math.random() < 0.4) this.burn(at.x + 0.6 * x, at.y + 0.6 * y);
      }
    }
    if (isSmoking && wear >= MAX_WEAR / 2 && actor.kind.hp > STURDY_HP) this.burn(at.x, at.y);
    orientation.wear = wear;
  }

  /** An enemy that `steers` faces along its path. The others only lean. */
  private orientationOf(actor: Actor, { steers }: Rig, at: Point, tick: number, wear: number): Orientation {
    const ahead = actor.at(tick + 1);
    const dx = ahead.x - at.x;
    const wanted = steers ? Math.atan2(-dx, ahead.y - at.y + 0.4) : -0.08 * Math.atan(dx);
    const orientation = this.orientations.get(actor) ?? { rotation: wanted, wear };
    this.orientations.set(actor, orientation);
    const gap = wanted - orientation.rotation;
    orientation.rotation += Math.atan2(Math.sin(gap), Math.cos(gap)) * (1 - 0.85 ** this.ctx.elapsedTicks);
    return orientation;
  }

  private burn(x: number, y: number): void {
    const { particles } = this.ctx.fx;
    smoke.x = fire.x = x;
    smoke.y = fire.y = y;
    smoke.velocityX = fire.velocityX = between(-0.5, 0.5);
    smoke.velocityY = fire.velocityY = between(-1.4, -0.7);
    particles.add(smoke);
    particles.add(fire);
  }

  /** The line from a part to its boss. Light runs along it, to show where the shield comes from. */
  private drawTether(boss: Point, part: Point, tick: number): void {
    const layer = this.ctx.layers.background;
    const length = distance(boss, part);
    const rotation = Math.atan2(boss.y - part.y, boss.x - part.x);
    for (let along = 0; along < length; along += LINK_PIXELS) {
      const x = part.x + along * Math.cos(rotation);
      const y = part.y + along * Math.sin(rotation);
      const alpha = 0.7 * Math.sin(along / 20 - tick / 8);
      layer.draw(LINK, x, y, { rotation });
      layer.draw(GLOW, x, y, { scale: 0.4, tint: SHIELD_BLUE, alpha, additive: true });
    }
  }

  private drawHealth({ state, kind }: Actor, { x, y }: Point): void {
    const layer = this.ctx.layers.enemies;
    const top = y - extent(kind.shape) - 13;
    layer.stretch(SOLID, x - 19, top - 1, 38, 5, { tint: INK, alpha: 0.8 });
    layer.stretch(SOLID, x - 18, top, (36 * state.hp) / state.maxHp, 3, { tint: SHIELD_BLUE });
  }
}

export function wearByHealth({ state }: Actor): number {
  return Math.floor(MAX_WEAR * (1 - state.hp / state.maxHp));
}

export function isEntering({ startTick }: Actor, match: MatchState): boolean {
  return match.tick - startTick < ENTRANCE_TICKS;
}

/** A boss wears over its last three attacks. */
function usualWearOf(actor: Actor, match: MatchState): number {
  if (!BOSSES.has(actor.kind)) return wearByHealth(actor);
  return isEntering(actor, match) ? 0 : Math.max(0, MAX_WEAR - 2 * teamState.of(match).attacksLeft);
}
