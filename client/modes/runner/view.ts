import { GROUND_Y, melon, paceAt, RUNNER_X } from '../../../shared/modes/runner/cast.ts';
import { FINISH_EVENT } from '../../../shared/modes/runner/index.ts';
import type { RunnerBody } from '../../../shared/modes/runner/stride.ts';
import { EventType, type GameEvent } from '../../../shared/sim/events.ts';
import { isOnField } from '../../../shared/sim/scene.ts';
import { cues } from '../../audio/cues.ts';
import { t } from '../../i18n/index.ts';
import type { Frame, Pose, Ship } from '../../net/frame.ts';
import { DANGER, GOLD, PLAYER_COLOURS, playerColour, WHITE } from '../../render/colours.ts';
import type { Kit } from '../../render/kit.ts';
import { SHARD, TWINKLE } from '../../render/sprites.ts';
import type { GameView } from '../game.ts';
import { drawHud } from './hud.ts';
import { CHUNK } from './obstacle-art.ts';
import { Runners } from './runners.ts';
import { faster, runnerTune, splat } from './sounds.ts';
import { Track } from './track.ts';

export class RunnerView implements GameView<RunnerBody> {
  private readonly track: Track;
  private readonly runners: Runners;
  private pace: number | undefined;
  private lastStep: Pose<RunnerBody> | undefined;
  private wasTouched = false;

  constructor(private readonly kit: Kit) {
    this.track = new Track(kit);
    this.runners = new Runners(kit);
  }

  draw(frame: Frame<RunnerBody>): void {
    const { kit } = this;
    kit.sound.music(frame.scene.state.outcome ? undefined : runnerTune);
    this.track.draw(frame);
    this.runners.draw(frame);
    if (frame.own && isOnField(frame.own.seat)) this.showContact(frame, frame.own);
    for (const event of frame.events) {
      const ship = frame.ships.find(({ seat }) => seat.index === event.seat);
      if (ship?.own) this.showOwnEvent(event, ship);
      else if (ship) this.showOthersEvent(event, ship);
    }
    this.announcePace(frame);
    drawHud(kit, frame);
  }

  /** The knock is felt at once. What it costs is shown when the server says so. */
  private showContact({ scene }: Frame<RunnerBody>, own: Ship<RunnerBody>): void {
    for (const step of own.steps) {
      const isTouched = scene.mode.isTouched(scene, own.seat, this.lastStep ?? step, step, step.tick);
      if (isTouched && !this.wasTouched) {
        this.kit.fx.spark({ x: own.x + 25, y: own.y + 20 }, WHITE, 10);
        this.kit.sound.play(cues.hit);
      }
      this.wasTouched = isTouched;
      this.lastStep = step;
    }
  }

  private showOwnEvent({ type, value }: GameEvent, ship: Ship<RunnerBody>): void {
    const { kit } = this;
    const overhead = { x: ship.x, y: ship.y - 80 };
    if (type === EventType.hit) {
      const isMelon = value === melon.damage;
      const debris = { lifeTicks: 44, velocityX: -3, velocityY: -6, gravity: 0.45, drag: 0, spin: 0.25, solid: true };
      if (isMelon) kit.fx.burst(CHUNK, { x: RUNNER_X, y: GROUND_Y - 25 }, 14, 6, debris);
      else kit.fx.burst(TWINKLE, ship, 9, 7, { lifeTicks: 30, scale: 0.8, endScale: 0.3, tint: GOLD });
      kit.fx.pop(overhead, `−${value}`, DANGER, 34);
      kit.fx.shake(isMelon ? 4 : 10);
      kit.fx.flash(DANGER, isMelon ? 0.1 : 0.22);
      kit.sound.play(isMelon ? splat : cues.hurt);
      kit.vibrate(isMelon ? 30 : 80);
    } else if (type === EventType.down) {
      kit.sound.play(cues.explosion);
      kit.vibrate(250);
    } else if (type === FINISH_EVENT) {
      kit.fx.pop({ x: ship.x, y: GROUND_Y - 130 }, kit.text('bonus', { points: value }), GOLD, 28);
      const confetti = { lifeTicks: 80, velocityY: -4, gravity: 0.2, drag: 0.04, spin: 0.2, solid: true };
      for (const tint of PLAYER_COLOURS) kit.fx.burst(SHARD, overhead, 10, 14, { ...confetti, tint });
    }
  }

  private showOthersEvent({ type }: GameEvent, ship: Ship<RunnerBody>): void {
    const { kit } = this;
    const at = this.runners.placeOf(ship);
    if (type === EventType.hit) kit.fx.spark(at, DANGER, 6);
    if (type !== EventType.down) return;
    kit.fx.pop(at, t('hud.down', { name: ship.seat.name }), playerColour(ship.seat.colour), 22);
    kit.sound.play(cues.teammateDown, { pan: kit.panAt(at) });
  }

  /** No banner, which would cover a runner in mid-jump. */
  private announcePace({ tick, scene }: Frame<RunnerBody>): void {
    const { kit } = this;
    const pace = paceAt(tick);
    if (pace > (this.pace ?? pace) && tick < scene.state.endTick) {
      kit.fx.pop({ x: 1.5 * RUNNER_X, y: 150 }, kit.text('faster'), GOLD, 44);
      kit.sound.play(faster);
    }
    this.pace = pace;
  }
}
