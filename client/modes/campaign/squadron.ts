import type { Point } from '../../../shared/math/geometry.ts';
import { CORE, GRAZE_RADIUS, REVIVE_RADIUS, REVIVE_TICKS } from '../../../shared/modes/campaign/field.ts';
import { Grazer } from '../../../shared/modes/campaign/graze.ts';
import { gun } from '../../../shared/modes/campaign/ships.ts';
import { multiplierOf, shipState, teamState } from '../../../shared/modes/campaign/state.ts';
import { Button } from '../../../shared/protocol/input.ts';
import { SeatStatus } from '../../../shared/protocol/match-state.ts';
import { isOnField } from '../../../shared/sim/scene.ts';
import { cues } from '../../audio/cues.ts';
import type { Frame, Ship } from '../../net/frame.ts';
import { type Art, art } from '../../render/art.ts';
import { DANGER, GOLD, INK, lighten, playerColour, WHITE } from '../../render/colours.ts';
import { drawTag, Fleet } from '../../render/fleet.ts';
import type { Kit } from '../../render/kit.ts';
import { fill, line, oval, star } from '../../render/paint.ts';
import { ShotLayer } from '../../render/shots.ts';
import { SOLID } from '../../render/sprites.ts';
import { radially } from './cast/details.ts';
import { POD, SHOT_LOOKS, shipArt } from './ships.ts';
import { sounds } from './sounds.ts';

export const SHIP_RADIUS = 20;
const REVIVE_DASHES = 30;
/** One touch gives one alarm, however many ticks the bullet stays on the core. */
const ALARM_GAP_TICKS = 30;

/** A dark diamond, unlike any bullet. Its white dot is exactly what can be hit. */
const CORE_MARK: Art = art(18, 18, (brush) => {
  fill(brush, star(2, 6.5, 6.5), INK);
  line(brush, star(2, 5.6, 5.6), DANGER, 1.2);
  fill(brush, oval(0, 0, CORE.radius), WHITE);
});

/** It marks the reach of a graze. */
const RETICLE: Art = art(56, 56, (brush) => {
  line(brush, oval(0, 0, GRAZE_RADIUS), WHITE, 0.7, { alpha: 0.6 });
  radially(brush, 4, () => fill(brush, `M-3.5 ${GRAZE_RADIUS + 5}h7L0 ${GRAZE_RADIUS - 1}Z`, WHITE));
});

/** The players: their ships, shots and cores, and the pods of those who are down. */
export class Squadron {
  private readonly fleet: Fleet;
  private readonly shots: ShotLayer;
  private readonly grazer = new Grazer((at) => this.showGraze(at));
  private lastStep: (Point & { tick: number }) | undefined;
  private grazePitch = 1;
  private alarmTick = Number.NEGATIVE_INFINITY;
  /** Eases between 0 and 1. */
  private focus = 0;

  constructor(private readonly kit: Kit) {
    this.fleet = new Fleet(kit, {
      art: ({ seat }) => shipArt(shipState.of(seat).ship, seat.colour),
      radius: SHIP_RADIUS,
      engines: [{ x: 0, y: 13 }],
      flameScale: 0.65,
    });
    this.shots = new ShotLayer(kit, gun, SHOT_LOOKS, {
      onFire: (ship) =>
        ship.own && kit.sound.play(cues.shot, { volume: 0.5, pitch: 1.25 - 0.2 * shipState.of(ship.seat).ship }),
      onHit: (ship, shot) => ship.own && kit.sound.play(cues.hit, { volume: 0.55, pan: kit.panAt(shot) }),
    });
  }

  draw(frame: Frame): void {
    this.shots.draw(frame);
    for (const ship of frame.ships)
      if (ship.seat.status === SeatStatus.down && !ship.seat.away) this.drawPod(ship, frame);
    this.fleet.draw(frame);
    if (frame.own) this.predictBrushes(frame.own, frame);
  }

  /** Call after the bullets: the core is the one thing that they may not hide. */
  drawCore({ own: ship }: Frame): void {
    if (!ship || !isOnField(ship.seat)) return;
    const { layers, now, elapsedTicks } = this.kit;
    this.focus += ((ship.pose.buttons & Button.focus ? 1 : 0) - this.focus) * (1 - 0.75 ** elapsedTicks);
    layers.ships.draw(RETICLE, ship.x, ship.y, {
      rotation: now / 30,
      scale: 1.6 - 0.6 * this.focus,
      alpha: 0.9 * this.focus,
    });
    layers.bullets.draw(CORE_MARK, ship.x, ship.y);
  }

  private drawPod(ship: Ship, frame: Frame): void {
    const { kit } = this;
    const { x, y, seat } = ship;
    const tint = playerColour(seat.colour);
    kit.layers.ships.draw(POD, x, y, { tint: lighten(tint, 0.45), rotation: 0.25 * Math.sin(kit.now / 20) });
    drawTag(kit, frame, ship, 14);
    if (frame.ships.length < 2 || teamState.of(frame.scene.state).phase === 'continue') return;
    const litDashes = (REVIVE_DASHES * shipState.of(seat).revive) / REVIVE_TICKS;
    for (let dash = 0; dash < REVIVE_DASHES; dash++) {
      const rotation = (2 * Math.PI * (dash + 0.5)) / REVIVE_DASHES;
      const look = dash < litDashes ? { scaleX: 3.4, scaleY: 1.1 } : { scaleX: 1.6, scaleY: 0.4, alpha: 0.7 };
      const dashX = x + REVIVE_RADIUS * Math.sin(rotation);
      kit.layers.pickups.draw(SOLID, dashX, y - REVIVE_RADIUS * Math.cos(rotation), { ...look, rotation, tint });
    }
  }

  /** The server's word would come too late for a graze to feel earned, or for a last-moment bomb. */
  private predictBrushes(ship: Ship, { scene }: Frame): void {
    const { kit } = this;
    const { seat } = ship;
    this.grazePitch = 0.9 + 0.05 * multiplierOf(seat);
    for (const step of ship.steps) {
      const from = this.lastStep?.tick === step.tick - 1 ? this.lastStep : step;
      this.lastStep = { x: step.x, y: step.y, tick: step.tick };
      if (!isOnField(seat) || step.tick < seat.safeUntilTick) continue;
      const isTouched =
        this.grazer.sweep(scene, seat, from, step, step.tick) ||
        scene.figuresHitting(seat, CORE, from, step, step.tick);
      if (!isTouched || kit.now - this.alarmTick < ALARM_GAP_TICKS) continue;
      this.alarmTick = kit.now;
      kit.fx.ring(ship, 70, DANGER, 14);
      kit.sound.play(sounds.struck);
      kit.vibrate(20);
    }
  }

  private showGraze(at: Point): void {
    this.kit.fx.spark(at, GOLD, 3);
    this.kit.sound.play(cues.graze, { pitch: this.grazePitch, pan: this.kit.panAt(at) });
  }
}
