import { CENTRE, FIELD, gearAt, hundredthsAt } from '../../../shared/games/holdon/entities.ts';
import { clamp } from '../../../shared/math/geometry.ts';
import type { Frame } from '../../../shared/net/frame.ts';
import { SeatStatus } from '../../../shared/protocol/match-state.ts';
import { TICKS_PER_SECOND } from '../../../shared/protocol/timing.ts';
import { isOnField } from '../../../shared/sim/world-view.ts';
import { GOLD, INK, playerColour } from '../../render/colours.ts';
import type { DrawContext } from '../../render/draw-context.ts';
import type { GameRenderer } from '../../render/game-renderer.ts';
import type { SpriteLayer } from '../../render/sprite-layer.ts';
import { BAND } from '../../render/sprites.ts';
import { CROSS, TILE } from './art.ts';
import { BlueBlocks } from './blue-blocks.ts';
import { Chamber, gearColour, ticksToNextGear, WARNING_TICKS } from './chamber.ts';
import { formatTime } from './format-time.ts';
import { RedBlocks } from './red-blocks.ts';
import { alarm, gearUp, holdonTune } from './sounds.ts';

const GEAR_NEWS_TICKS = 80;
const NEWS_Y = 52;

class HoldOnRenderer implements GameRenderer {
  private readonly chamber: Chamber;
  private readonly blueBlocks: BlueBlocks;
  private readonly redBlocks: RedBlocks;
  /** The whole field is in play, so the HUD lies under your own block. */
  private readonly textLayer: SpriteLayer;
  private gear: number | undefined;
  private gearUpTick = -Infinity;
  private warnedSeconds = 0;

  constructor(private readonly ctx: DrawContext) {
    this.textLayer = ctx.layers.shots;
    this.chamber = new Chamber(ctx);
    this.blueBlocks = new BlueBlocks(ctx, this.chamber);
    this.redBlocks = new RedBlocks(ctx, this.chamber);
  }

  draw(frame: Frame): void {
    const { ctx } = this;
    const { outcome, endTick } = frame.view.state;
    const playedTick = clamp(frame.tick, 0, endTick);
    // The tune starts with the clock, because its sections change with the gears.
    ctx.sound.music(frame.tick >= 0 && !outcome ? holdonTune : undefined);
    this.chamber.draw(playedTick);
    this.blueBlocks.draw(frame);
    this.redBlocks.draw(frame);
    if (!outcome && playedTick < endTick) this.announceGear(playedTick, endTick);
    this.drawHud(frame, playedTick);
  }

  /** A line of text and no banner, which would cover the player. */
  private announceGear(tick: number, endTick: number): void {
    const { ctx } = this;
    const gear = gearAt(tick);
    if (gear > (this.gear ?? gear)) {
      this.gearUpTick = ctx.now;
      ctx.fx.ring(CENTRE, 260, gearColour(gear), 40);
      ctx.fx.shake(3);
      ctx.sound.play(gearUp);
    }
    this.gear = gear;

    const ticksLeft = ticksToNextGear(tick);
    const isWarning = ticksLeft <= WARNING_TICKS && tick + ticksLeft < endTick;
    const seconds = isWarning ? Math.ceil(ticksLeft / TICKS_PER_SECOND) : 0;
    if (isWarning && seconds !== this.warnedSeconds) ctx.sound.play(alarm);
    this.warnedSeconds = seconds;

    const newsAge = (ctx.now - this.gearUpTick) / GEAR_NEWS_TICKS;
    const style = { size: 16, align: 'centre', colour: GOLD } as const;
    if (isWarning) ctx.write(ctx.text('fasterIn', { seconds }), CENTRE.x, NEWS_Y, style, this.textLayer);
    else if (newsAge < 1) {
      const news = {
        ...style,
        colour: gearColour(gear),
        scale: 1 + Math.max(0, 0.5 - 3 * newsAge),
        alpha: 4 - 4 * newsAge,
      };
      ctx.write(ctx.text('faster'), CENTRE.x, NEWS_Y, news, this.textLayer);
    }
  }

  private drawHud({ view, own, ships }: Frame, playedTick: number): void {
    const { ctx } = this;
    const layer = this.textLayer;
    const isAnyoneIn = view.seats.some((seat) => seat.status === SeatStatus.playing);
    const time = isAnyoneIn ? hundredthsAt(playedTick) : Math.max(...view.seats.map((seat) => seat.score));
    const gear = gearAt(playedTick);
    ctx.write(formatTime(time), CENTRE.x, 25, { size: 28, align: 'centre' }, layer);
    ctx.write(ctx.text('speed'), 12, 15, { size: 10, alpha: 0.7 }, layer);
    ctx.write(`×${gear}`, 12, 31, { size: 19, colour: gearColour(gear) }, layer);
    if (view.seats.length < 2 || !ctx.hasHud) return;

    ships.forEach(({ seat }, index) => {
      const x = CENTRE.x + 15 * (index - (ships.length - 1) / 2);
      const tint = playerColour(seat.colour);
      if (isOnField(seat)) layer.draw(TILE, x, FIELD.height - 13, { scale: 0.5, tint });
      else layer.draw(CROSS, x, FIELD.height - 13, { scale: 0.6, tint, alpha: 0.6 });
    });
    if (own?.seat.status !== SeatStatus.out) return;
    const y = FIELD.height - 34;
    layer.stretch(BAND, 0, y - 11, FIELD.width, 22, { tint: INK, alpha: 0.8 });
    const text = ctx.text('lasted', { time: formatTime(own.seat.score) });
    ctx.write(text, CENTRE.x, y, { size: 13, align: 'centre' }, layer);
  }
}

export function createRenderer(ctx: DrawContext): GameRenderer {
  return new HoldOnRenderer(ctx);
}
