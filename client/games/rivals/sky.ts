import { FIREBALLS, gunship, isWaveEnemy } from '../../../shared/games/rivals/entities.ts';
import { gun } from '../../../shared/games/rivals/gun.ts';
import { FULL_METER, rivalState, SUDDEN_DEATH_TICK } from '../../../shared/games/rivals/state.ts';
import { clamp, isInside, type Point } from '../../../shared/math/geometry.ts';
import type { Frame, Ship } from '../../../shared/net/frame.ts';
import type { Seat } from '../../../shared/protocol/match-state.ts';
import { FIELD } from '../../../shared/shooter/field.ts';
import { GrazeDetector } from '../../../shared/shooter/graze.ts';
import type { BulletShape } from '../../../shared/shooter/looks.ts';
import { pad } from '../../../shared/shooter/ship-pads.ts';
import type { Actor } from '../../../shared/sim/actor.ts';
import { isGhost } from '../../../shared/sim/ghosts.ts';
import { isOnField, isStillIn, type WorldView } from '../../../shared/sim/world-view.ts';
import { soundEffects } from '../../audio/sound-effects.ts';
import { BulletLayer, type BulletLook } from '../../render/bullets.ts';
import { DANGER, GOLD, lighten, mix, playerColour, WHITE } from '../../render/colours.ts';
import type { DrawContext } from '../../render/draw-context.ts';
import { ShipLayer } from '../../render/ship-layer.ts';
import { ShotLayer } from '../../render/shots.ts';
import { GLOW, RING, TWINKLE } from '../../render/sprites.ts';
import { BULLET_LOOKS, BULLET_SHAPES } from '../../shooter/bullet-looks.ts';
import { CoreMark } from '../../shooter/core-mark.ts';
import { drawPad } from '../../shooter/ship-pads.ts';
import { SHIP_RADIUS, SHOT_LOOKS, shipArt, shipLook } from '../../shooter/ships.ts';
import { ChainEffects } from './chain-effects.ts';
import { drawFireball, drawGunship, drawWaveEnemy } from './enemies.ts';
import { GHOST } from './enemy-art.ts';
import type { SkyPlace } from './layout.ts';
import { Scenery } from './scenery.ts';
import { sounds } from './sounds.ts';

const GHOST_SKY = 0x4a5468;
/** A rival's sky is drawn on their ship's tick, unless that has fallen further behind than this. */
const MAX_DELAY_TICKS = 30;
/** Below this scale, ships and bullets are enlarged so that they can be made out. */
const MIN_TRUE_SCALE = 0.32;
/** Another player's ship is enlarged below this scale. */
const MIN_SHIP_SCALE = 0.5;
const MAX_BOOST = 2.6;
const MUZZLE_TICKS = 20;

const sentLooks = new Map<string, BulletLook>();

function sentLook(look: string, colour: number): BulletLook {
  const key = look + colour;
  if (!sentLooks.has(key))
    sentLooks.set(key, { ...BULLET_SHAPES[look.split('-')[0] as BulletShape](colour), tint: lighten(colour, 0.62) });
  return sentLooks.get(key) as BulletLook;
}

export function senderOf(view: WorldView, { owner }: { readonly owner?: number | undefined }): Seat | undefined {
  return owner === undefined ? undefined : view.seats[owner];
}

/** The field as one seat sees it, drawn in a pane of its own. */
export class Sky {
  readonly pane: DrawContext;
  readonly chains: ChainEffects;
  /** Where it is in the picture. It is undefined while the sky is not shown. */
  area: SkyPlace | undefined;
  isLarge = false;
  private readonly scenery: Scenery;
  private readonly bullets: BulletLayer;
  private readonly ships: ShipLayer;
  private readonly shots: ShotLayer;
  private readonly coreMark: CoreMark;
  private readonly grazeDetector = new GrazeDetector((at) => this.showGraze(at));
  /** The enemies of the last frame. One that has been destroyed since then explodes. */
  private shown: Actor[] = [];
  private lastStep: (Point & { tick: number }) | undefined;
  private lastTick = Number.POSITIVE_INFINITY;

  constructor(
    ctx: DrawContext,
    public ship: Ship,
  ) {
    const pane = ctx.createPane();
    this.pane = pane;
    this.chains = new ChainEffects(pane);
    this.scenery = new Scenery(pane, ship.seat.index + 1);
    this.bullets = new BulletLayer(pane, BULLET_LOOKS);
    this.ships = new ShipLayer(
      pane,
      shipLook((seat) => rivalState.of(seat).ship),
    );
    this.coreMark = new CoreMark(pane);
    this.shots = new ShotLayer(pane, gun, SHOT_LOOKS, {
      onFire: ({ own }) => own && pane.sound.play(soundEffects.shot, { volume: 0.3 }),
      onHit: ({ own }, _shot, target) => own && !isWaveEnemy(target) && pane.sound.play(soundEffects.hit),
    });
  }

  get seat(): Seat {
    return this.ship.seat;
  }

  get colour(): number {
    return playerColour(this.seat.colour);
  }

  /** Where a point of this sky is in the picture. */
  toPicture({ x, y }: Point): Point | undefined {
    const { area } = this;
    return area && { x: area.x + (x * area.width) / FIELD.width, y: area.y + (y * area.height) / FIELD.height };
  }

  /** `volume` is that of its explosions and volleys. */
  draw(whole: Frame, volume: number): void {
    const { ship, seat, area } = this;
    if (!area) {
      this.shown = [];
      return;
    }
    const tick = ship.own ? whole.tick : Math.max(ship.tick, whole.tick - MAX_DELAY_TICKS);
    const frame = { ...whole, tick, ships: [ship], ownShips: ship.own ? [ship] : [] };
    const boost = this.isLarge ? 1 : clamp((MIN_TRUE_SCALE * FIELD.width) / area.width, 1, MAX_BOOST);
    const heat = clamp((tick - SUDDEN_DEATH_TICK) / 60, 0, 1);
    this.scenery.draw(seat.hp === 0 ? GHOST_SKY : mix(this.colour, 0xff2030, 0.7 * heat), 0.9 + 1.6 * heat);
    this.explodeDestroyed(frame, volume);
    this.drawActors(frame, boost);
    this.shots.draw(frame);
    this.drawShip(frame, ship.own ? 1 : clamp((MIN_SHIP_SCALE * FIELD.width) / area.width, 1, MAX_BOOST));
    this.drawBullets(frame, boost, volume);
    this.coreMark.draw(frame);
    if (this.isLarge) this.chains.drawCounter();
    if (ship.own) this.predictGrazes(frame);
    this.lastTick = tick;
  }

  private explodeDestroyed({ view, tick }: Frame, volume: number): void {
    const { pane } = this;
    for (const actor of this.shown) {
      if (!actor.isDestroyed && !actor.isTakenBy(this.seat)) continue;
      const { x, y } = actor.at(tick);
      if (isWaveEnemy(actor)) {
        this.chains.explode(actor.kind, { x, y }, this.colour, this.isLarge, volume);
        continue;
      }
      const isGunship = actor.kind === gunship;
      const colour = playerColour(senderOf(view, actor.state)?.colour ?? 0);
      for (const aside of isGunship ? [-70, 70, 0] : [0])
        pane.fx.explode({ x: x + aside, y }, 1.2 * actor.kind.shape.radius, colour);
      if (volume === 0) continue;
      pane.sound.play(isGunship ? soundEffects.bigExplosion : sounds.returned, { volume });
      if (isGunship) pane.fx.shake(12);
      else pane.fx.popup({ x, y }, pane.text('returned'), GOLD, pane.legible(20));
    }
  }

  private drawActors(frame: Frame, boost: number): void {
    const { pane, seat } = this;
    const { view, tick } = frame;
    this.shown = [];
    for (const actor of view.actors) {
      if (!actor.isLive(tick) || !actor.existsFor(seat)) continue;
      if (actor.kind === pad && this.ship.own) drawPad(pane, frame, actor, (own) => rivalState.of(own).ship);
      if (!actor.kind.harmful || !isInside(actor.at(tick), FIELD, 110)) continue;
      this.shown.push(actor);
      const tint = playerColour(senderOf(view, actor.state)?.colour ?? 0);
      if (isWaveEnemy(actor)) drawWaveEnemy(pane, actor, tick, boost);
      else if (FIREBALLS.includes(actor.kind)) drawFireball(pane, actor, tick, tint, boost);
      else drawGunship(pane, actor, tick, tint, this.ship);
    }
  }

  private drawShip(frame: Frame, boost: number): void {
    const { pane, seat, colour } = this;
    const { x, y } = this.ship;
    const layer = pane.layers.ships;
    const { ship, meter } = rivalState.of(seat);
    if (isGhost(seat)) {
      layer.draw(GLOW, x, y, { scale: 1.4 * boost, tint: colour, alpha: 0.5, additive: true });
      layer.draw(GHOST, x, y, {
        scale: boost,
        rotation: 0.14 * Math.sin(pane.now / 14),
        tint: lighten(colour, 0.65),
        alpha: 0.85,
      });
    }
    const isAnimated = boost === 1 && isOnField(seat);
    if (this.isLarge && !isAnimated && isStillIn(seat) && !seat.away)
      pane.tags.add(frame, this.ship, { radius: SHIP_RADIUS * boost });
    if (!isOnField(seat)) return;
    if (isAnimated) this.ships.draw(frame);
    else layer.draw(shipArt(ship, seat.colour), x, y, { scale: boost });
    if (meter < FULL_METER) return;
    for (let spark = 0; spark < 3; spark++) {
      const angle = pane.now / 12 + (spark * 2 * Math.PI) / 3;
      const reach = 30 * boost;
      layer.draw(TWINKLE, x + reach * Math.cos(angle), y + reach * Math.sin(angle), {
        scale: 0.4 * boost,
        tint: GOLD,
        additive: true,
      });
    }
  }

  private drawBullets(frame: Frame, boost: number, volume: number): void {
    const { pane } = this;
    const { view, tick } = frame;
    for (const volley of view.volleys) {
      if (!volley.existsFor(this.seat)) continue;
      const sender = senderOf(view, volley.state);
      const tint = sender ? playerColour(sender.colour) : DANGER;
      const wait = (volley.startTick - tick) / MUZZLE_TICKS;
      if (sender && Math.abs(wait) < 1 && tick < volley.state.endTick) {
        const alpha = 1 - Math.abs(wait);
        pane.layers.effects.draw(GLOW, volley.x, volley.y, { scale: 1.8, tint, alpha, additive: true });
        pane.layers.effects.draw(RING, volley.x, volley.y, {
          scale: 0.1 + 0.8 * Math.abs(wait),
          tint: mix(tint, WHITE, 0.3),
          alpha,
        });
      }
      if (!volley.isLive(tick)) continue;
      this.bullets.drawVolley(volley, frame, sender && sentLook(volley.pattern.look, tint), boost);
      if (volume === 0 || volley.startTick <= this.lastTick) continue;
      pane.sound.play(volley.pattern.beamLength ? sounds.beam : sounds.volley, { volume, pan: pane.panAt(volley) });
    }
  }

  private predictGrazes({ view }: Frame): void {
    const { seat } = this;
    for (const step of this.ship.steps) {
      const from = this.lastStep?.tick === step.tick - 1 ? this.lastStep : step;
      this.lastStep = { x: step.x, y: step.y, tick: step.tick };
      if (isOnField(seat) && step.tick >= seat.safeUntilTick)
        this.grazeDetector.sweep(view, seat, from, step, step.tick);
    }
  }

  private showGraze(at: Point): void {
    this.pane.fx.spark(at, GOLD, 3);
    this.pane.sound.play(soundEffects.graze, { pan: this.pane.panAt(at) });
  }
}

/** By seat index. */
export type Skies = ReadonlyMap<number, Sky>;
