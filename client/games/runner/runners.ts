import { GROUND_Y, paceAt, RUNNER_X, scrollAt } from '../../../shared/games/runner/entities.ts';
import type { RunnerBody } from '../../../shared/games/runner/movement.ts';
import { jumpHeight, jumpTicksOf } from '../../../shared/games/runner/movement.ts';
import { clamp, lerp, type Point } from '../../../shared/math/geometry.ts';
import type { Frame, Ship } from '../../../shared/net/frame.ts';
import type { Seat } from '../../../shared/protocol/match-state.ts';
import { isGhost } from '../../../shared/sim/ghosts.ts';
import { isStillIn } from '../../../shared/sim/world-view.ts';
import type { Art } from '../../render/art.ts';
import { DANGER, GOLD, INK, lighten, mix, playerColour, WHITE } from '../../render/colours.ts';
import type { DrawContext } from '../../render/draw-context.ts';
import { between } from '../../render/effects.ts';
import { SHEET_GHOST } from '../../render/ghost-art.ts';
import { soleShip } from '../../render/own-ships.ts';
import type { SpriteLayer, SpriteStyle } from '../../render/sprite-layer.ts';
import { GLOW, PUFF } from '../../render/sprites.ts';
import {
  CROUCH,
  FALL,
  FOX_CENTRE_HEIGHT,
  type FoxFrame,
  pictureOf,
  READY,
  RISE,
  RUN,
  SCARF,
  SLIDE,
  TUMBLE,
} from './fox.ts';
import { SHIELD } from './party-art.ts';
import { RivalDelay } from './rival-delay.ts';
import { footstep, jump, land, slide } from './sounds.ts';

/** What the renderer remembers about one runner. */
interface Fox {
  readonly echo: RivalDelay;
  behindPixels: number;
  hp: number;
  hurtTick: number;
  /** When it was first seen to be out. */
  outTick: number | undefined;
  picture: FoxFrame;
}

export const DUST = 0xe8b48c;
const PIXELS_PER_RUN_FRAME = 17;
const FIRST_RIVAL_PIXELS = 110;
const LAST_RIVAL_PIXELS = 450;
const MAX_RIVAL_GAP_PIXELS = 85;
const FAINT: SpriteStyle = { alpha: 0.62 };
/** From a runner's centre up to its number. */
const NUMBER_HEIGHT = 78;
const HURT_TICKS = 26;
const SHIELD_FADE_TICKS = 60;
const TUMBLE_TICKS = 110;

/** You in the middle, and the others in single file behind, where they hide nothing that is coming. */
export class Runners {
  private readonly foxes = new WeakMap<Seat, Fox>();
  private dustTick = 0;

  constructor(private readonly ctx: DrawContext) {
    ctx.layers.ships.preload(
      ...[...RUN, RISE, FALL, CROUCH, SLIDE].flatMap(({ fur, details }) => [fur, details]),
      ...SCARF,
    );
  }

  /** Where a runner is drawn. */
  placeOf({ seat, y }: Ship<RunnerBody>): Point {
    return { x: RUNNER_X - (this.foxes.get(seat)?.behindPixels ?? 0), y };
  }

  draw(frame: Frame<RunnerBody>): void {
    const own = soleShip(frame);
    const isRunning = own !== undefined && isStillIn(own.seat);
    const others = frame.ships.filter((ship) => !ship.own && isStillIn(ship.seat));
    // Another runner's state arrives late, so it is drawn at least as far behind as the ground scrolls in that time.
    const lagPixelsOf = (ship: Ship): number => scrollAt(frame.tick) - scrollAt(ship.tick);
    // Your place stays empty when you are out, so that you do not take a rival for yourself.
    const first = Math.max(own ? FIRST_RIVAL_PIXELS : 0, Math.min(...others.map(lagPixelsOf)));
    const gap = clamp((LAST_RIVAL_PIXELS - first) / Math.max(1, others.length - 1), 0, MAX_RIVAL_GAP_PIXELS);
    for (const ship of frame.ships.toReversed()) {
      if (ship.seat.away && !ship.own && isStillIn(ship.seat)) continue;
      const place = others.indexOf(ship);
      const fox = this.follow(ship, place < 0 ? undefined : Math.max(lagPixelsOf(ship), first + place * gap));
      const isFaint = isRunning && !ship.own;
      if (fox.outTick === undefined) this.drawRunning(frame, ship, fox, isFaint, place);
      else this.drawFallen(frame.tick, ship, fox, this.ctx.now - fox.outTick, isFaint);
    }
  }

  private follow({ seat, body: snapshot }: Ship<RunnerBody>, behindPixels: number | undefined): Fox {
    const { now, elapsedTicks } = this.ctx;
    const isOut = !isStillIn(seat);
    const fox = this.foxes.get(seat) ?? {
      echo: new RivalDelay(snapshot),
      behindPixels: behindPixels ?? 0,
      hp: seat.hp,
      hurtTick: -Infinity,
      outTick: isOut ? -Infinity : undefined,
      picture: READY,
    };
    this.foxes.set(seat, fox);
    fox.behindPixels = lerp(fox.behindPixels, behindPixels ?? fox.behindPixels, 1 - 0.97 ** elapsedTicks);
    if (seat.hp < fox.hp) fox.hurtTick = now;
    if (isOut) fox.outTick ??= now;
    fox.hp = seat.hp;
    return fox;
  }

  private drawRunning(
    frame: Frame<RunnerBody>,
    ship: Ship<RunnerBody>,
    fox: Fox,
    isFaint: boolean,
    place: number,
  ): void {
    const { layers, now, mayFlash } = this.ctx;
    const { body, delayTicks } = ship.own
      ? { body: ship.body, delayTicks: 0 }
      : fox.echo.follow(frame.view, ship.body, ship.tick, frame.tick, fox.behindPixels);
    const tick = frame.tick - delayTicks;
    const height = jumpHeight(jumpTicksOf(body, tick));
    const picture = pictureOf(body, tick, scrollAt(frame.tick) / PIXELS_PER_RUN_FRAME + 5 * ship.seat.index);
    const x = RUNNER_X - fox.behindPixels;
    const y = GROUND_Y - height - FOX_CENTRE_HEIGHT;
    const colour = playerColour(ship.seat.colour);
    const hurt = Math.max(0, 1 - (now - fox.hurtTick) / HURT_TICKS);
    const layer = isFaint ? layers.pickups : layers.ships;
    const style = isFaint ? FAINT : { flash: mayFlash ? 0.7 * hurt : 0 };

    if (x > this.ctx.croppedLeft) this.addTags(frame, ship, { x, y }, place);
    if (isGhost(ship.seat)) {
      const sheet = { tint: lighten(colour, 0.25), alpha: isFaint ? 0.55 : 0.9, rotation: 0.15 };
      layer.draw(SHEET_GHOST, x, y + 6 * Math.sin(now / 9) + (body.duckTick ? 24 : 0), {
        ...sheet,
        scale: isFaint ? 1.8 : 2.4,
      });
      return;
    }
    const shield = Math.min(1, (ship.seat.safeUntilTick - tick) / SHIELD_FADE_TICKS);
    if (shield > 0 && !isFaint)
      layer.draw(SHIELD, x, y, { tint: shield < 1 ? GOLD : WHITE, alpha: 0.3 + 0.6 * shield });
    drawShadow(this.ctx, x, 1.5 - height / 250, isFaint ? 0.3 : 0.8);
    this.drawFox(layer, picture, x, y, { ...style, rotation: -0.2 * hurt }, mix(colour, DANGER, hurt));
    if (ship.own) this.kickUpDust(fox.picture, picture, frame.tick);
    fox.picture = picture;
  }

  /** It is thrown back, bounces, and is left behind by the ground. */
  private drawFallen(tick: number, { seat }: Ship<RunnerBody>, fox: Fox, ageTicks: number, isFaint: boolean): void {
    if (ageTicks > TUMBLE_TICKS) return;
    const { layers } = this.ctx;
    const colour = playerColour(seat.colour);
    const x = RUNNER_X - fox.behindPixels - (paceAt(tick) * ageTicks * ageTicks) / (ageTicks + 30);
    const bounce = 130 * Math.exp(-ageTicks / 32) * Math.abs(Math.sin(ageTicks / 9));
    const turned = 1 - Math.exp(-ageTicks / 16);
    const y = GROUND_Y - lerp(FOX_CENTRE_HEIGHT, 20, turned) - bounce;
    const style = { rotation: -2.5 * Math.PI * turned, ...(isFaint && FAINT) };
    this.drawFox(isFaint ? layers.pickups : layers.ships, TUMBLE, x, y, style, colour);
  }

  private drawFox(layer: SpriteLayer, picture: FoxFrame, x: number, y: number, style: SpriteStyle, tint: number): void {
    const { rotation = 0, alpha } = style;
    const { neck } = picture;
    const [cos, sin] = [Math.cos(rotation), Math.sin(rotation)];
    const flutter = SCARF[Math.floor(this.ctx.now / 2.5) % SCARF.length] as Art;
    const billow = picture === RISE ? -0.5 : picture === FALL ? 0.45 : picture === READY ? -0.7 : 0;
    layer.draw(picture.fur, x, y, { ...style, tint });
    layer.draw(picture.details, x, y, style);
    const scarf = { rotation: rotation + 0.6 * billow, tint: lighten(tint, 0.6), alpha };
    layer.draw(flutter, x + neck.x * cos - neck.y * sin, y + neck.x * sin + neck.y * cos, scarf);
  }

  /** The names of the pack are at two heights, so that more of them fit. A number passes behind the obstacles. */
  private addTags(frame: Frame, ship: Ship, at: Point, place: number): void {
    const { ctx } = this;
    const lineHeight = 1.3 * ctx.legible(Math.round(11 * ctx.hudScale));
    const nameAbove = NUMBER_HEIGHT + lineHeight * (place % 2 === 1 ? 1.7 : 0.6);
    const number = { numberAt: { x: 0, y: -NUMBER_HEIGHT }, layer: ctx.layers.pickups };
    ctx.tags.add(frame, ship, { ...number, radius: FOX_CENTRE_HEIGHT, at, nameAbove });
  }

  /** Dust and footsteps for your own runner, triggered by changes of animation frame. */
  private kickUpDust(before: FoxFrame, picture: FoxFrame, tick: number): void {
    const { sound, now } = this.ctx;
    const wasInAir = before === RISE || before === FALL;
    if (picture === RISE && before !== RISE) {
      sound.play(jump);
      this.puff(6, -10, tick);
    } else if (wasInAir && picture !== RISE && picture !== FALL) {
      sound.play(land);
      this.puff(9, 5, tick);
    } else if (picture !== before && RUN.indexOf(picture) % 6 === 5) {
      sound.play(footstep);
      this.puff(2, 0, tick);
    }
    if (picture === CROUCH && before !== CROUCH) sound.play(slide);
    if (picture !== SLIDE || now - this.dustTick < 1.5) return;
    this.dustTick = now;
    this.puff(2, 30, tick);
  }

  private puff(count: number, offsetX: number, tick: number): void {
    this.ctx.fx.burst(PUFF, { x: RUNNER_X + offsetX, y: GROUND_Y - 4 }, count, 2, {
      lifeTicks: 28,
      velocityX: -0.8 * paceAt(tick),
      velocityY: between(-1.4, -0.4),
      drag: 0.02,
      scale: 0.3,
      endScale: 0.9,
      tint: DUST,
      alpha: 0.5,
      solid: true,
    });
  }
}

export function drawShadow(ctx: DrawContext, x: number, scale: number, alpha: number): void {
  ctx.layers.background.draw(GLOW, x, GROUND_Y + 3, { scale: 1.4 * scale, scaleY: 0.16, tint: INK, alpha });
}
