import { FINISH_EVENT, GROUND_Y, melon, paceAt, RUNNER_X } from '../../../shared/games/runner/entities.ts';
import type { RunnerBody } from '../../../shared/games/runner/movement.ts';
import type { BodySnapshot, Frame, Ship } from '../../../shared/net/frame.ts';
import { EventType, type GameEvent } from '../../../shared/sim/events.ts';
import { isGhost } from '../../../shared/sim/ghosts.ts';
import { isOnField } from '../../../shared/sim/world-view.ts';
import { soundEffects } from '../../audio/sound-effects.ts';
import { t } from '../../i18n/index.ts';
import { DANGER, GOLD, PLAYER_COLOURS, playerColour, WHITE } from '../../render/colours.ts';
import type { DrawContext } from '../../render/draw-context.ts';
import { SHARD, TWINKLE } from '../../render/sprites.ts';
import { CourseLayer } from './course-layer.ts';
import { CHUNK } from './obstacle-art.ts';
import { PartyLayer } from './party-layer.ts';
import { Runners } from './runners.ts';
import { faster, splat } from './sounds.ts';

/** The course as one player sees it, or as a watcher does. Its frames have at most one own ship. */
export class Lane {
  private readonly track: CourseLayer;
  private readonly runners: Runners;
  private readonly partyLayer: PartyLayer;
  private pace: number | undefined;
  private lastStep: BodySnapshot<RunnerBody> | undefined;
  private wasTouched = false;

  constructor(readonly ctx: DrawContext) {
    this.partyLayer = new PartyLayer(ctx);
    this.track = new CourseLayer(ctx);
    this.runners = new Runners(ctx);
  }

  draw(frame: Frame<RunnerBody>): void {
    this.track.draw(frame);
    this.runners.draw(frame);
    if (frame.view.options.ruleset === 'party') this.partyLayer.draw(frame);
    for (const own of frame.ownShips) if (isOnField(own.seat)) this.showContact(frame, own);
    for (const event of frame.events) {
      const ship = frame.ships.find(({ seat }) => seat.index === event.seat);
      if (ship?.own) this.showOwnEvent(event, ship);
      else if (ship) this.showOthersEvent(event, ship);
    }
    this.announcePace(frame);
  }

  /** The impact is shown at once. The damage is shown when the server reports it. */
  private showContact({ view }: Frame<RunnerBody>, own: Ship<RunnerBody>): void {
    for (const step of own.steps) {
      const isTouched = view.rules.isTouched(view, own.seat, this.lastStep ?? step, step, step.tick);
      if (isTouched && !this.wasTouched && step.tick >= own.seat.safeUntilTick) {
        this.ctx.fx.spark({ x: own.x + 25, y: own.y + 20 }, WHITE, 10);
        this.ctx.sound.play(soundEffects.hit);
      }
      this.wasTouched = isTouched;
      this.lastStep = step;
    }
  }

  private showOwnEvent({ type, value }: GameEvent, ship: Ship<RunnerBody>): void {
    const { ctx } = this;
    const overhead = { x: ship.x, y: ship.y - 80 };
    if (type === EventType.hit) {
      const isMelon = value <= melon.damage;
      const debris = { lifeTicks: 44, velocityX: -3, velocityY: -6, gravity: 0.45, drag: 0, spin: 0.25, solid: true };
      if (isMelon) ctx.fx.burst(CHUNK, { x: RUNNER_X, y: GROUND_Y - 25 }, 14, 6, debris);
      else ctx.fx.burst(TWINKLE, ship, 9, 7, { lifeTicks: 30, scale: 0.8, endScale: 0.3, tint: GOLD });
      ctx.fx.popup(overhead, `−${value}`, DANGER, 34);
      ctx.fx.shake(isMelon ? 4 : 10);
      ctx.fx.flash(DANGER, isMelon ? 0.1 : 0.22);
      ctx.sound.play(isMelon ? splat : soundEffects.hurt);
      ctx.vibrate(isMelon ? 30 : 80);
    } else if (type === EventType.down) {
      ctx.sound.play(soundEffects.explosion);
      ctx.vibrate(250);
    } else if (type === FINISH_EVENT) {
      ctx.fx.popup({ x: ship.x, y: GROUND_Y - 130 }, ctx.text('bonus', { points: value }), GOLD, 28);
      const confetti = { lifeTicks: 80, velocityY: -4, gravity: 0.2, drag: 0.04, spin: 0.2, solid: true };
      for (const tint of PLAYER_COLOURS) ctx.fx.burst(SHARD, overhead, 10, 14, { ...confetti, tint });
    }
  }

  private showOthersEvent({ type }: GameEvent, ship: Ship<RunnerBody>): void {
    const { ctx } = this;
    const at = this.runners.placeOf(ship);
    if (type === EventType.hit) ctx.fx.spark(at, DANGER, 6);
    if (type !== EventType.down || isGhost(ship.seat)) return;
    ctx.fx.popup(at, t('hud.down', { name: ship.seat.name }), playerColour(ship.seat.colour), 22);
    ctx.sound.play(soundEffects.teammateDown, { pan: ctx.panAt(at) });
  }

  /** No banner, which would cover a runner in mid-jump. */
  private announcePace({ tick, view }: Frame<RunnerBody>): void {
    const { ctx } = this;
    const pace = paceAt(tick);
    if (pace > (this.pace ?? pace) && tick < view.state.endTick) {
      ctx.fx.popup({ x: 1.5 * RUNNER_X, y: 150 }, ctx.text('faster'), GOLD, 44);
      ctx.sound.play(faster);
    }
    this.pace = pace;
  }
}
