import { clamp, type Point } from '../../../shared/math/geometry.ts';
import {
  BULLETS_PER_ROUND,
  CENTRE,
  type Crosshair,
  galleryState,
  isStanding,
  ROUND_COUNT,
  ROUND_TICKS,
  roundSchedule,
  STOP_SIGN,
  shooterState,
  target,
  targetUnder,
} from '../../../shared/modes/gallery/cast.ts';
import { GRACE_TICKS, TICKS_PER_SECOND } from '../../../shared/protocol/timing.ts';
import { EventType } from '../../../shared/sim/events.ts';
import type { Figure } from '../../../shared/sim/figure.ts';
import { isOnField } from '../../../shared/sim/scene.ts';
import type { Frame, Pose, Ship } from '../../net/frame.ts';
import { DANGER, GOLD, lighten, playerColour, WHITE } from '../../render/colours.ts';
import { drawTag } from '../../render/fleet.ts';
import type { Kit } from '../../render/kit.ts';
import { SHARD, TWINKLE } from '../../render/sprites.ts';
import type { GameView } from '../game.ts';
import { Booth } from './booth.ts';
import { airRifle, emptyClick, midway, tinBell } from './music.ts';
import { BOARD, CARTRIDGE, crosshairArt, HOLE, signArt, TARGET_COLOURS, targetArt } from './props.ts';

const POP_UP_TICKS = 10;
const RECOIL_TICKS = 12;
const MARGIN = 14;

function colourOf(figure: Figure): number {
  return TARGET_COLOURS[figure.id % TARGET_COLOURS.length] as number;
}

export class GalleryView implements GameView<Crosshair> {
  private readonly booth: Booth;
  /** Our own hits break at once. The server judges the same tick, so it agrees unless an input is lost. */
  private readonly broken = new WeakSet<Figure>();
  private ownShots = 0;
  private announcedRound = 1;
  private askedTick: number | undefined;

  constructor(private readonly kit: Kit) {
    this.booth = new Booth(kit);
  }

  draw(frame: Frame<Crosshair>): void {
    const { kit } = this;
    const { state } = frame.scene;
    kit.sound.music(state.outcome ? undefined : midway);
    this.booth.draw(frame.tick);
    for (const ship of frame.ships) for (const pose of ship.steps) this.followTrigger(ship, pose, frame);
    this.drawTargets(frame);
    this.showPoints(frame);
    if (galleryState.of(state).askUntilTick > 0) this.drawQuestion(frame);
    else this.askedTick = undefined;
    this.drawHud(frame);
    for (const ship of frame.ships) if (isOnField(ship.seat)) this.drawCrosshair(ship, frame);
  }

  private followTrigger(ship: Ship<Crosshair>, pose: Pose<Crosshair>, { scene }: Frame<Crosshair>): void {
    const { kit } = this;
    const wasLoaded = !ship.own || pose.shotsFired > this.ownShots || galleryState.of(scene.state).askUntilTick > 0;
    const hit = ship.own && pose.shotsFired > this.ownShots && targetUnder(scene, ship.seat, pose, pose.tick);
    if (ship.own) this.ownShots = pose.shotsFired;
    if (pose.shotTick !== pose.tick || pose.tick <= 0) return;
    if (!wasLoaded) {
      kit.sound.play(emptyClick);
      return;
    }
    kit.sound.play(airRifle, { volume: ship.own ? 1 : 0.3, pan: kit.panAt(pose) });
    kit.fx.emit(TWINKLE, pose.x, pose.y, { lifeTicks: 8, scale: ship.own ? 1.3 : 0.6, tint: GOLD });
    if (!ship.own) return;
    kit.fx.shake(2);
    kit.vibrate(15);
    if (hit) this.shatter(hit, pose.tick);
    else kit.fx.emit(HOLE, pose.x, pose.y, { lifeTicks: 120, solid: true });
  }

  private drawTargets({ scene, tick }: Frame<Crosshair>): void {
    const { layers } = this.kit;
    for (const figure of scene.figures) {
      if (figure.kind !== target || this.broken.has(figure)) continue;
      if (figure.actor.takenBy !== 0) this.shatter(figure, Math.min(tick, figure.actor.endTick));
      // They turn to face the player just before they count.
      const scaleX = clamp(1 + (tick - figure.startTick) / POP_UP_TICKS, 0, 1);
      if (scaleX === 0 || !isStanding(figure, Math.max(tick, figure.startTick))) continue;
      const { x, y } = figure.at(tick);
      layers.bullets.draw(targetArt(colourOf(figure)), x, y, { scaleX });
    }
  }

  private shatter(figure: Figure, tick: number): void {
    if (this.broken.has(figure)) return;
    this.broken.add(figure);
    const { fx, sound } = this.kit;
    const at = figure.at(tick);
    for (const tint of [colourOf(figure), WHITE]) fx.burst(SHARD, at, 7, 6, { lifeTicks: 34, tint, solid: true });
    fx.ring(at, 46, colourOf(figure));
    sound.play(tinBell, { pan: this.kit.panAt(at), pitch: 1 + (figure.id % 3) / 8 });
  }

  private showPoints({ events, own, scene }: Frame<Crosshair>): void {
    for (const event of events) {
      if (event.type !== EventType.kill) continue;
      const isOwn = event.seat === own?.seat.index;
      this.kit.fx.pop(event, '+1', isOwn ? GOLD : playerColour(scene.seats[event.seat]?.colour ?? 0), isOwn ? 30 : 18);
    }
  }

  private drawCrosshair(ship: Ship<Crosshair>, frame: Frame<Crosshair>): void {
    const { kit } = this;
    const { own, pose, seat } = ship;
    const kick = pose.shotTick > 0 ? clamp(1 - (ship.tick - pose.shotTick) / RECOIL_TICKS, 0, 1) : 0;
    const isEmpty = pose.shotsFired >= BULLETS_PER_ROUND && galleryState.of(frame.scene.state).askUntilTick === 0;
    const alpha = (own || !frame.own ? 1 : 0.7) * (isEmpty ? 0.45 : 1);
    const tint = lighten(playerColour(seat.colour), own ? 0.35 : 0);
    kit.layers.bullets.draw(crosshairArt(own), ship.x, ship.y, {
      tint,
      alpha,
      scale: 1 + 0.35 * kick * kick,
    });
    if (!own) drawTag(kit, frame, ship, 16);
  }

  private drawQuestion({ scene, own, tick }: Frame<Crosshair>): void {
    const { kit } = this;
    if (!kit.hasHud) return;
    const { state, seats } = scene;
    const say = (text: string, at: Point, size: number, colour = WHITE): void => {
      kit.write(text, at.x, at.y, { size, colour, align: 'centre', maxWidth: 380 }, kit.layers.shots);
    };
    const points = own
      ? shooterState.of(own.seat).roundScore
      : Math.max(...seats.map((seat) => shooterState.of(seat).roundScore));
    const given = own ? shooterState.of(own.seat).answer : 'stop';
    const left = Math.max(0, Math.ceil((galleryState.of(state).askUntilTick - tick) / TICKS_PER_SECOND));
    kit.layers.shots.draw(BOARD, CENTRE.x, 260);
    say(
      kit.text(own ? 'roundScore' : 'bestRoundScore', { round: galleryState.of(state).round }),
      { x: CENTRE.x, y: 195 },
      24,
    );
    say(String(points), { x: CENTRE.x, y: 255 }, 72, GOLD);
    // The rules take no answer at first, and a sign that ignored a shot would seem broken.
    this.askedTick ??= state.tick;
    if (tick <= this.askedTick + GRACE_TICKS) return;
    say(kit.text(given === 'none' ? 'question' : 'waiting', { seconds: left }), { x: CENTRE.x, y: 325 }, 22);

    const signs = [
      {
        at: { x: 2 * CENTRE.x - STOP_SIGN.x, y: STOP_SIGN.y },
        art: signArt(0x23a35c, 24),
        label: 'goOn',
        value: 'goOn',
      },
      { at: STOP_SIGN, art: signArt(0xd0304a, 8), label: 'stop', value: 'stop' },
    ];
    for (const { at, art, label, value } of own ? signs : []) {
      if (given !== 'none' && given !== value) continue;
      kit.layers.shots.draw(art, at.x, at.y);
      say(kit.text(label), at, 22);
    }
  }

  private drawHud(frame: Frame<Crosshair>): void {
    const { kit } = this;
    const { hud, field } = kit;
    const { scene, own, tick } = frame;
    const number = Math.max(1, galleryState.of(scene.state).round);
    const { roundEndTick } = galleryState.of(scene.state);
    const isRoundOn = tick < roundEndTick;
    const endTick = Math.min(roundEndTick, scene.state.limitTick);
    const secondsLeft = Math.ceil(clamp(endTick - tick, 0, ROUND_TICKS) / TICKS_PER_SECOND);
    if (number > this.announcedRound) kit.fx.banner(kit.text('roundNumber', { round: number }), { ticks: 55 });
    this.announcedRound = number;

    hud.shade(56 * kit.hudScale);
    hud.stat(kit.text('round'), `${number} / ${ROUND_COUNT}`, 130, MARGIN, 'centre');
    hud.stat(
      kit.text('time'),
      String(secondsLeft),
      field.width - 130,
      MARGIN,
      'centre',
      isRoundOn && secondsLeft <= 5 ? DANGER : WHITE,
    );
    hud.team(frame, MARGIN, 90);
    if (!own) return;
    hud.stat(kit.text('scoreLabel'), String(own.seat.score), CENTRE.x, MARGIN, 'centre', GOLD);
    const isEmpty = own.pose.shotsFired >= BULLETS_PER_ROUND;
    const isLoaded = ({ seat, pose }: Ship<Crosshair>): boolean =>
      isOnField(seat) && pose.shotsFired < BULLETS_PER_ROUND;
    if (isEmpty && isRoundOn && tick >= roundSchedule.of(scene.state).startTick && frame.ships.some(isLoaded)) {
      kit.write(kit.text('empty'), CENTRE.x, field.height - 70, { size: 24, align: 'centre' });
    }
    for (let bullet = 0; bullet < BULLETS_PER_ROUND; bullet++) {
      const alpha = bullet < BULLETS_PER_ROUND - own.pose.shotsFired ? 1 : 0.18;
      kit.layers.pickups.draw(CARTRIDGE, CENTRE.x + (bullet - 4.5) * 20, field.height - 26, {
        alpha: kit.hasHud ? alpha : 0,
      });
    }
  }
}
