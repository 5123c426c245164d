import {
  ASSIST_PIXELS,
  BULLETS_PER_ROUND,
  CENTRE,
  type Crosshair,
  galleryState,
  goldTarget,
  isStanding,
  ROUND_COUNT,
  ROUND_TICKS,
  roundSchedule,
  STOP_SIGN,
  shooterState,
  targetUnder,
} from '../../../shared/games/gallery/entities.ts';
import { BULLSEYE_EVENT, duck, MATCH_TICKS } from '../../../shared/games/gallery/party/entities.ts';
import { clamp, type Point } from '../../../shared/math/geometry.ts';
import type { BodySnapshot, Frame, Ship } from '../../../shared/net/frame.ts';
import type { Seat } from '../../../shared/protocol/match-state.ts';
import { INPUT_WAIT_TICKS, TICKS_PER_SECOND } from '../../../shared/protocol/timing.ts';
import type { Actor } from '../../../shared/sim/actor.ts';
import { EventType } from '../../../shared/sim/events.ts';
import { isOnField } from '../../../shared/sim/world-view.ts';
import { soundEffects } from '../../audio/sound-effects.ts';
import { DANGER, GOLD, playerColour, WHITE } from '../../render/colours.ts';
import type { DrawContext } from '../../render/draw-context.ts';
import type { GameRenderer } from '../../render/game-renderer.ts';
import { formatClock } from '../../render/hud.ts';
import { drawClaims, isGoneForOwn, ownShipOf, soleShip } from '../../render/own-ships.ts';
import { RING, RING_RADIUS, SHARD, TWINKLE } from '../../render/sprites.ts';
import { ScoreDisplay } from '../../shooter/party/score-display.ts';
import { Booth } from './booth.ts';
import { airRifle, emptyClick, midway, squeak, tinBell } from './music.ts';
import {
  BOARD,
  CARTRIDGE,
  crosshairArt,
  DUCK,
  DUCK_YELLOW,
  GOLD_TARGET,
  HOLE,
  signArt,
  TARGET_COLOURS,
  targetArt,
} from './props.ts';

const POP_UP_TICKS = 10;
const RECOIL_TICKS = 12;
const MARGIN = 14;

function colourOf(actor: Actor): number {
  if (actor.kind === goldTarget) return GOLD;
  if (actor.kind === duck) return DUCK_YELLOW;
  return TARGET_COLOURS[actor.id % TARGET_COLOURS.length] as number;
}

function isParty({ view }: Frame<Crosshair>): boolean {
  return view.options.ruleset === 'party';
}

class GalleryRenderer implements GameRenderer<Crosshair> {
  private readonly booth: Booth;
  private readonly score: ScoreDisplay;
  /** Our own hits are shown at once. The server checks the same tick, so it agrees unless an input is lost. */
  private readonly broken = new WeakSet<Actor>();
  private readonly ownShots = new WeakMap<Seat, number>();
  private announcedRound = 1;
  private askedTick: number | undefined;

  constructor(private readonly ctx: DrawContext) {
    this.booth = new Booth(ctx);
    this.score = new ScoreDisplay(ctx);
  }

  draw(frame: Frame<Crosshair>): void {
    const { ctx } = this;
    const { state } = frame.view;
    ctx.sound.music(state.outcome ? undefined : midway);
    this.booth.draw(frame.tick);
    for (const ship of frame.ships) for (const body of ship.steps) this.followTrigger(ship, body, frame);
    this.drawTargets(frame);
    if (isParty(frame)) this.drawPartyHud(frame);
    else this.drawRounds(frame);
    for (const ship of frame.ships) if (isOnField(ship.seat)) this.drawCrosshair(ship, frame);
  }

  private drawRounds(frame: Frame<Crosshair>): void {
    const { state } = frame.view;
    this.showPoints(frame);
    if (galleryState.of(state).askUntilTick > 0) this.drawQuestion(frame);
    else this.askedTick = undefined;
    this.drawHud(frame);
  }

  private drawPartyHud(frame: Frame<Crosshair>): void {
    const { ctx } = this;
    const { hud, field, hudScale } = ctx;
    const { view, tick, events } = frame;
    const ticksLeft = Math.min(MATCH_TICKS, view.state.limitTick) - clamp(tick, 0, view.state.endTick);
    const colour = ticksLeft <= 5 * TICKS_PER_SECOND ? DANGER : WHITE;
    hud.shade(64 * hudScale);
    hud.stat(
      ctx.text('time'),
      formatClock(ticksLeft + TICKS_PER_SECOND - 1),
      field.width - MARGIN,
      MARGIN,
      'right',
      colour,
    );
    hud.team(frame, MARGIN, MARGIN);
    this.score.draw(frame, CENTRE.x, MARGIN);
    for (const { type, seat, x, y } of events) {
      if (type !== BULLSEYE_EVENT || !ownShipOf(frame, seat)) continue;
      ctx.fx.popup({ x, y: y + 26 * hudScale }, ctx.text('bullseye'), WHITE, ctx.legible(16));
      ctx.sound.play(soundEffects.pickup);
    }
  }

  private followTrigger(ship: Ship<Crosshair>, body: BodySnapshot<Crosshair>, frame: Frame<Crosshair>): void {
    const { ctx } = this;
    const { view } = frame;
    const hasFired = body.shotsFired > (this.ownShots.get(ship.seat) ?? 0);
    const wasLoaded = !ship.own || hasFired || galleryState.of(view.state).askUntilTick > 0;
    const hit = ship.own && hasFired && targetUnder(view, ship.seat, body, body.tick);
    if (ship.own) this.ownShots.set(ship.seat, body.shotsFired);
    if (body.shotTick !== body.tick || body.tick <= 0) return;
    if (!wasLoaded) {
      ctx.sound.play(emptyClick);
      return;
    }
    ctx.sound.play(airRifle, { volume: ship.own ? 1 : 0.3, pan: ctx.panAt(body) });
    ctx.fx.emit(TWINKLE, body.x, body.y, { lifeTicks: 8, scale: ship.own ? 1.3 : 0.6, tint: GOLD });
    if (!ship.own) return;
    ctx.fx.shake(view.options.twist === 'recoil' ? 9 : 2);
    ctx.vibrate(15);
    if (!hit) ctx.fx.emit(HOLE, body.x, body.y, { lifeTicks: 120, solid: true });
    else if (hit.kind === goldTarget && !soleShip(frame)) ctx.fx.ring(body, 46, playerColour(ship.seat.colour));
    else this.shatter(hit, body.tick);
  }

  private drawTargets(frame: Frame<Crosshair>): void {
    const { view, tick } = frame;
    const { layers } = this.ctx;
    for (const actor of view.actors) {
      if (this.broken.has(actor)) continue;
      // A gold target stays for each player until they have hit it themselves.
      const isHit = actor.kind === goldTarget ? isGoneForOwn(frame, actor) : actor.state.takenBy !== 0;
      if (isHit) this.shatter(actor, Math.min(tick, actor.state.endTick));
      // Targets turn to face the player just before they can be hit, and turn away as their time runs out.
      const turn = Math.min(tick - actor.startTick + POP_UP_TICKS, actor.state.endTick - tick);
      const scaleX = clamp(turn / POP_UP_TICKS, 0, 1);
      if (scaleX === 0 || !isStanding(actor, Math.max(tick, actor.startTick))) continue;
      const { x, y } = actor.at(tick);
      if (actor.kind === duck) {
        const facing = Math.sign((actor.state.segments?.[0]?.x ?? 0) - actor.state.x);
        layers.bullets.draw(DUCK, x, y, { scaleX: scaleX * facing, rotation: 0.2 * Math.sin(tick / 7 + actor.id) });
      } else if (actor.kind === goldTarget) layers.bullets.draw(GOLD_TARGET, x, y, { scaleX, rotation: tick / 30 });
      else layers.bullets.draw(targetArt(colourOf(actor)), x, y, { scaleX });
      if (actor.kind === goldTarget) drawClaims(this.ctx, frame, actor, 32);
    }
  }

  private shatter(actor: Actor, tick: number): void {
    if (this.broken.has(actor)) return;
    this.broken.add(actor);
    const { fx, sound } = this.ctx;
    const at = actor.at(tick);
    for (const tint of [colourOf(actor), WHITE]) fx.burst(SHARD, at, 7, 6, { lifeTicks: 34, tint, solid: true });
    fx.ring(at, 46, colourOf(actor));
    sound.play(actor.kind === duck ? squeak : tinBell, { pan: this.ctx.panAt(at), pitch: 1 + (actor.id % 3) / 8 });
  }

  private showPoints(frame: Frame<Crosshair>): void {
    for (const event of frame.events) {
      if (event.type !== EventType.kill) continue;
      const own = ownShipOf(frame, event.seat);
      const colour = own && soleShip(frame) ? GOLD : playerColour(frame.view.seats[event.seat]?.colour ?? 0);
      this.ctx.fx.popup(event, '+1', colour, own ? 30 : 18);
    }
  }

  private drawCrosshair(ship: Ship<Crosshair>, frame: Frame<Crosshair>): void {
    const { ctx } = this;
    const { own, body, seat } = ship;
    const kick = body.shotTick > 0 ? clamp(1 - (ship.tick - body.shotTick) / RECOIL_TICKS, 0, 1) : 0;
    const isEmpty =
      !isParty(frame) && body.shotsFired >= BULLETS_PER_ROUND && galleryState.of(frame.view.state).askUntilTick === 0;
    const isLarge = own || frame.ownShips.length === 0;
    const alpha = (isLarge ? 1 : 0.7) * (isEmpty ? 0.45 : 1);
    const tint = playerColour(seat.colour);
    const layer = ctx.layers.bullets;
    const radius = isLarge ? 34 : 18;
    layer.draw(crosshairArt(isLarge), ship.x, ship.y, { tint, alpha, scale: 1 + 0.35 * kick * kick });
    if (seat.assist) layer.draw(RING, ship.x, ship.y, { tint, alpha, scale: ASSIST_PIXELS / RING_RADIUS });
    const aside = radius / 2 + ctx.legible(13) / 2;
    ctx.tags.add(frame, ship, { radius, numberAt: { x: aside, y: aside }, alpha });
  }

  private drawQuestion(frame: Frame<Crosshair>): void {
    const { ctx } = this;
    const { view, ownShips, tick } = frame;
    const own = soleShip(frame);
    if (!ctx.hasHud) return;
    const { state, seats } = view;
    const say = (text: string, at: Point, size: number, colour = WHITE): void => {
      ctx.writeLines(text, at.x, at.y, { size, colour, align: 'centre', maxWidth: 380 }, ctx.layers.shots);
    };
    const points = own
      ? shooterState.of(own.seat).roundScore
      : Math.max(...seats.map((seat) => shooterState.of(seat).roundScore));
    const answers = ownShips.map(({ seat }) => shooterState.of(seat).answer);
    const isAsked = answers.includes('none');
    const left = Math.max(0, Math.ceil((galleryState.of(state).askUntilTick - tick) / TICKS_PER_SECOND));
    ctx.layers.shots.draw(BOARD, CENTRE.x, 260);
    say(
      ctx.text(own ? 'roundScore' : 'bestRoundScore', { round: galleryState.of(state).round }),
      { x: CENTRE.x, y: 195 },
      24,
    );
    say(String(points), { x: CENTRE.x, y: 255 }, 72, GOLD);
    // The rules ignore answers at first, so the signs stay hidden until a shot would count.
    this.askedTick ??= state.tick;
    if (tick <= this.askedTick + INPUT_WAIT_TICKS) return;
    say(ctx.text(isAsked ? 'question' : 'waiting', { seconds: left }), { x: CENTRE.x, y: 325 }, 22);

    const signs = [
      {
        at: { x: 2 * CENTRE.x - STOP_SIGN.x, y: STOP_SIGN.y },
        art: signArt(0x23a35c, 24),
        label: 'goOn',
        value: 'goOn',
      },
      { at: STOP_SIGN, art: signArt(0xd0304a, 8), label: 'stop', value: 'stop' },
    ];
    for (const { at, art, label, value } of signs) {
      if (!isAsked && !answers.some((answer) => answer === value)) continue;
      ctx.layers.shots.draw(art, at.x, at.y);
      say(ctx.text(label), at, 22);
    }
  }

  private drawHud(frame: Frame<Crosshair>): void {
    const { ctx } = this;
    const { hud, field } = ctx;
    const { view, tick } = frame;
    const own = soleShip(frame);
    const number = Math.max(1, galleryState.of(view.state).round);
    const { roundEndTick } = galleryState.of(view.state);
    const isRoundOn = tick < roundEndTick;
    const endTick = Math.min(roundEndTick, view.state.limitTick);
    const secondsLeft = Math.ceil(clamp(endTick - tick, 0, ROUND_TICKS) / TICKS_PER_SECOND);
    if (number > this.announcedRound) ctx.fx.banner(ctx.text('roundNumber', { round: number }), { ticks: 55 });
    this.announcedRound = number;

    hud.shade(56 * ctx.hudScale);
    hud.stat(ctx.text('round'), `${number} / ${ROUND_COUNT}`, MARGIN, MARGIN, 'left');
    hud.stat(
      ctx.text('time'),
      String(secondsLeft),
      field.width - MARGIN,
      MARGIN,
      'right',
      isRoundOn && secondsLeft <= 5 ? DANGER : WHITE,
    );
    hud.team(frame, MARGIN, MARGIN + 48 * ctx.hudScale);
    if (!own) return;
    hud.stat(ctx.text('hits'), String(own.seat.score), CENTRE.x, MARGIN, 'centre', GOLD);
    const isEmpty = own.body.shotsFired >= BULLETS_PER_ROUND;
    const isLoaded = ({ seat, body }: Ship<Crosshair>): boolean =>
      isOnField(seat) && body.shotsFired < BULLETS_PER_ROUND;
    if (isEmpty && isRoundOn && tick >= roundSchedule.of(view.state).startTick && frame.ships.some(isLoaded)) {
      ctx.write(ctx.text('empty'), CENTRE.x, field.height - 70, { size: 24, align: 'centre' });
    }
    for (let bullet = 0; bullet < BULLETS_PER_ROUND; bullet++) {
      const alpha = bullet < BULLETS_PER_ROUND - own.body.shotsFired ? 1 : 0.18;
      ctx.layers.pickups.draw(CARTRIDGE, CENTRE.x + (bullet - 4.5) * 20, field.height - 26, {
        alpha: ctx.hasHud ? alpha : 0,
      });
    }
  }
}

export function createRenderer(ctx: DrawContext): GameRenderer<Crosshair> {
  return new GalleryRenderer(ctx);
}
