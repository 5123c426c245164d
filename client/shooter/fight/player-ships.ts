import type { Point } from '../../../shared/math/geometry.ts';
import type { Frame, Ship } from '../../../shared/net/frame.ts';
import { type Seat, SeatStatus } from '../../../shared/protocol/match-state.ts';
import { HIT_BOX, REVIVE_RADIUS, REVIVE_TICKS } from '../../../shared/shooter/field.ts';
import { gun } from '../../../shared/shooter/fight/gun.ts';
import { multiplierOf, shipState, teamState } from '../../../shared/shooter/fight/state.ts';
import { GrazeDetector } from '../../../shared/shooter/graze.ts';
import { isOnField } from '../../../shared/sim/world-view.ts';
import { soundEffects } from '../../audio/sound-effects.ts';
import { DANGER, GOLD, lighten, playerColour } from '../../render/colours.ts';
import type { DrawContext } from '../../render/draw-context.ts';
import type { GameRenderer } from '../../render/game-renderer.ts';
import { ShipLayer, type ShipLook } from '../../render/ship-layer.ts';
import { type ShotHooks, ShotLayer } from '../../render/shots.ts';
import { SOLID } from '../../render/sprites.ts';
import { POD, SHOT_LOOKS, shipLook } from '../ships.ts';
import { sounds } from './sounds.ts';

const REVIVE_DASHES = 30;
/** One touch sounds one alarm, however many ticks the bullet overlaps the hit box. */
const ALARM_GAP_TICKS = 30;

/** What is remembered to predict one own ship's grazes and touches. */
interface Prediction {
  readonly grazeDetector: GrazeDetector;
  lastStep?: Point & { tick: number };
  alarmTick: number;
}

export function shotSounds(ctx: DrawContext): ShotHooks {
  return {
    onFire: (ship) =>
      ship.own && ctx.sound.play(soundEffects.shot, { volume: 0.5, pitch: 1.25 - 0.2 * shipState.of(ship.seat).ship }),
    onHit: (ship, shot) => ship.own && ctx.sound.play(soundEffects.hit, { volume: 0.55, pan: ctx.panAt(shot) }),
  };
}

function isInPod({ seat }: Ship): boolean {
  return seat.status === SeatStatus.down && !seat.away;
}

/** The players' ships and shots, and the pods of those who are down. */
export class PlayerShips {
  private readonly shipLayer: ShipLayer;
  private readonly predictions = new WeakMap<Seat, Prediction>();

  /** A game with a gun of its own passes the layer that draws its shots, which may add parts to the ships. */
  constructor(
    private readonly ctx: DrawContext,
    private readonly shots: GameRenderer & Pick<ShipLook, 'drawParts'> = new ShotLayer(
      ctx,
      gun,
      SHOT_LOOKS,
      shotSounds(ctx),
    ),
  ) {
    this.shipLayer = new ShipLayer(ctx, {
      ...shipLook((seat) => shipState.of(seat).ship),
      drawParts: shots.drawParts?.bind(shots),
    });
  }

  draw(frame: Frame): void {
    this.shots.draw(frame);
    if (frame.ships.some(isInPod)) for (const ship of frame.ships.filter(isInPod)) this.drawPod(ship, frame);
    this.shipLayer.draw(frame);
    for (const ship of frame.ownShips) this.predictGrazes(ship, frame);
  }

  private drawPod(ship: Ship, frame: Frame): void {
    const { ctx } = this;
    const { x, y, seat } = ship;
    const tint = playerColour(seat.colour);
    ctx.layers.ships.draw(POD, x, y, { tint: lighten(tint, 0.15), rotation: 0.25 * Math.sin(ctx.now / 20) });
    ctx.tags.add(frame, ship, { radius: 16 });
    if (frame.ships.length < 2 || teamState.of(frame.view.state).phase === 'continue') return;
    const litDashes = (REVIVE_DASHES * shipState.of(seat).revive) / REVIVE_TICKS;
    for (let dash = 0; dash < REVIVE_DASHES; dash++) {
      const rotation = (2 * Math.PI * (dash + 0.5)) / REVIVE_DASHES;
      const look = dash < litDashes ? { scaleX: 3.4, scaleY: 1.1 } : { scaleX: 1.6, scaleY: 0.4, alpha: 0.7 };
      const dashX = x + REVIVE_RADIUS * Math.sin(rotation);
      ctx.layers.pickups.draw(SOLID, dashX, y - REVIVE_RADIUS * Math.cos(rotation), { ...look, rotation, tint });
    }
  }

  /**
   * Grazes and touches are predicted. The server's events would come too late for feedback, or for a last-moment bomb.
   */
  private predictGrazes(ship: Ship, { view }: Frame): void {
    const { ctx } = this;
    const { seat } = ship;
    const prediction = this.predictions.get(seat) ?? this.startPrediction(seat);
    for (const step of ship.steps) {
      const from = prediction.lastStep?.tick === step.tick - 1 ? prediction.lastStep : step;
      prediction.lastStep = { x: step.x, y: step.y, tick: step.tick };
      if (!isOnField(seat) || step.tick < seat.safeUntilTick) continue;
      const isTouched =
        prediction.grazeDetector.sweep(view, seat, from, step, step.tick) ||
        view.actorsHitting(seat, HIT_BOX, from, step, step.tick);
      if (!isTouched || ctx.now - prediction.alarmTick < ALARM_GAP_TICKS) continue;
      prediction.alarmTick = ctx.now;
      ctx.fx.ring(ship, 70, DANGER, 14);
      ctx.sound.play(sounds.struck);
      ctx.vibrate(20);
    }
  }

  private startPrediction(seat: Seat): Prediction {
    const prediction = {
      grazeDetector: new GrazeDetector((at) => this.showGraze(at, seat)),
      alarmTick: Number.NEGATIVE_INFINITY,
    };
    this.predictions.set(seat, prediction);
    return prediction;
  }

  private showGraze(at: Point, seat: Seat): void {
    this.ctx.fx.spark(at, GOLD, 3);
    this.ctx.sound.play(soundEffects.graze, { pitch: 0.9 + 0.05 * multiplierOf(seat), pan: this.ctx.panAt(at) });
  }
}
