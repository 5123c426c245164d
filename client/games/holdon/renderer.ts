import { CENTRE, FIELD, hundredthsAt, speedLevelAt } from '../../../shared/games/holdon/entities.ts';
import { levelStretchOf } from '../../../shared/games/holdon/party-entities.ts';
import { clamp } from '../../../shared/math/geometry.ts';
import type { Frame } from '../../../shared/net/frame.ts';
import { type Seat, SeatStatus } from '../../../shared/protocol/match-state.ts';
import { TICKS_PER_SECOND } from '../../../shared/protocol/timing.ts';
import { isGhost } from '../../../shared/sim/ghosts.ts';
import { isOnField, type WorldView } from '../../../shared/sim/world-view.ts';
import { GOLD, INK, playerColour } from '../../render/colours.ts';
import type { DrawContext } from '../../render/draw-context.ts';
import type { GameRenderer } from '../../render/game-renderer.ts';
import { SHEET_GHOST } from '../../render/ghost-art.ts';
import { rankText, returnText } from '../../render/ghost-effects.ts';
import { formatClock } from '../../render/hud.ts';
import { soleShip } from '../../render/own-ships.ts';
import type { SpriteLayer } from '../../render/sprite-layer.ts';
import { BAND } from '../../render/sprites.ts';
import { CROSS, TILE } from './art.ts';
import { BlueBlocks } from './blue-blocks.ts';
import { Chamber, speedLevelColour, ticksToSpeedUp, WARNING_TICKS } from './chamber.ts';
import { formatTime } from './format-time.ts';
import { PartyLayer } from './party-layer.ts';
import { PlayerBlocks } from './player-blocks.ts';
import { alarm, holdonTune, speedUp } from './sounds.ts';

const SPEED_UP_NOTICE_TICKS = 80;
const NOTICE_Y = 62;

class HoldOnRenderer implements GameRenderer {
  private readonly chamber: Chamber;
  private readonly blueBlocks: BlueBlocks;
  private readonly playerBlocks: PlayerBlocks;
  private readonly partyLayer: PartyLayer;
  /** The whole field is in play, so the HUD lies under your own block. */
  private readonly textLayer: SpriteLayer;
  private level: number | undefined;
  private speedUpTick = -Infinity;
  private warnedSeconds = 0;

  constructor(private readonly ctx: DrawContext) {
    this.textLayer = ctx.layers.shots;
    this.chamber = new Chamber(ctx);
    this.blueBlocks = new BlueBlocks(ctx, this.chamber);
    this.playerBlocks = new PlayerBlocks(ctx, this.chamber);
    this.partyLayer = new PartyLayer(ctx);
  }

  draw(frame: Frame): void {
    const { ctx } = this;
    const { outcome, endTick } = frame.view.state;
    const playedTick = clamp(frame.tick, 0, endTick);
    // The tune starts with the clock, because its sections change with the speed levels.
    ctx.sound.music(frame.tick >= 0 && !outcome ? holdonTune : undefined);
    const stretch = levelStretchOf(frame.view.options);
    this.chamber.draw(playedTick, stretch);
    this.blueBlocks.draw(frame);
    this.playerBlocks.draw(frame);
    if (frame.view.options.ruleset === 'party') this.partyLayer.draw(frame);
    if (!outcome && playedTick < endTick) this.announceSpeedUp(playedTick, endTick, stretch);
    this.drawHud(frame, playedTick);
  }

  /** A line of text and no banner, which would cover the player. */
  private announceSpeedUp(tick: number, endTick: number, stretch: number): void {
    const { ctx } = this;
    const level = speedLevelAt(tick / stretch);
    if (level > (this.level ?? level)) {
      this.speedUpTick = ctx.now;
      ctx.fx.ring(CENTRE, 260, speedLevelColour(level), 40);
      ctx.fx.shake(3);
      ctx.sound.play(speedUp);
    }
    this.level = level;

    const ticksLeft = ticksToSpeedUp(tick, stretch);
    const isWarning = ticksLeft <= WARNING_TICKS && tick + ticksLeft < endTick;
    const seconds = isWarning ? Math.ceil(ticksLeft / TICKS_PER_SECOND) : 0;
    if (isWarning && seconds !== this.warnedSeconds) ctx.sound.play(alarm);
    this.warnedSeconds = seconds;

    const noticeAge = (ctx.now - this.speedUpTick) / SPEED_UP_NOTICE_TICKS;
    const style = { size: 16, align: 'centre', colour: GOLD } as const;
    if (isWarning) ctx.write(ctx.text('fasterIn', { seconds }), CENTRE.x, NOTICE_Y, style, this.textLayer);
    else if (noticeAge < 1) {
      const news = {
        ...style,
        colour: speedLevelColour(level),
        scale: 1 + Math.max(0, 0.5 - 3 * noticeAge),
        alpha: 4 - 4 * noticeAge,
      };
      ctx.write(ctx.text('faster'), CENTRE.x, NOTICE_Y, news, this.textLayer);
    }
  }

  private drawHud(frame: Frame, playedTick: number): void {
    const { ctx } = this;
    const { view } = frame;
    const own = soleShip(frame);
    const layer = this.textLayer;
    const isAnyoneIn = view.seats.some((seat) => seat.status === SeatStatus.playing);
    const time = isAnyoneIn ? hundredthsAt(playedTick) : Math.max(...view.seats.map((seat) => seat.score));
    const level = speedLevelAt(playedTick / levelStretchOf(view.options));
    if (view.options.ruleset === 'party') this.drawPartyHud(view, own?.seat, playedTick);
    else ctx.write(formatTime(time), CENTRE.x, 25, { size: 28, align: 'centre' }, layer);
    ctx.write(ctx.text('speed'), 12, 15, { size: ctx.legible(10), alpha: 0.7 }, layer);
    ctx.write(`×${level}`, 12, 31, { size: 19, colour: speedLevelColour(level) }, layer);
    if (view.seats.length < 2 || !ctx.hasHud) return;
    if (ctx.listsPlayers) this.drawRoster(frame);
    if (own?.seat.status !== SeatStatus.out) return;
    this.drawNotice(ctx.text('lasted', { time: formatTime(own.seat.score) }));
  }

  private drawRoster({ ships }: Frame): void {
    const layer = this.textLayer;
    ships.forEach(({ seat }, index) => {
      const x = CENTRE.x + 15 * (index - (ships.length - 1) / 2);
      const tint = playerColour(seat.colour);
      if (isOnField(seat)) layer.draw(TILE, x, FIELD.height - 13, { scale: 0.5, tint });
      else if (isGhost(seat)) layer.draw(SHEET_GHOST, x, FIELD.height - 13, { scale: 0.36, tint });
      else layer.draw(CROSS, x, FIELD.height - 13, { scale: 0.6, tint, alpha: 0.6 });
    });
  }

  /** Your own time and place, or else the leader's, over the time that is left. */
  private drawPartyHud(view: WorldView, own: Seat | undefined, playedTick: number): void {
    const { ctx, textLayer: layer } = this;
    const seat = own ?? view.seats.reduce((best, other) => (other.score > best.score ? other : best));
    const size = ctx.legible(11);
    ctx.write(formatTime(seat.score), CENTRE.x, 21, { size: 26, align: 'centre' }, layer);
    const clock = formatClock(view.state.limitTick - playedTick + TICKS_PER_SECOND - 1);
    ctx.write(own ? clock : `${seat.name} · ${clock}`, CENTRE.x, 43, { size, align: 'centre', alpha: 0.8 }, layer);
    if (own && view.seats.length > 1) {
      ctx.write(rankText(ctx, view, own), FIELD.width - 12, 24, { size: 19, align: 'right', colour: GOLD }, layer);
    }
    if (own && isGhost(own) && ctx.hasHud && !view.state.outcome) this.drawNotice(returnText(ctx, own, playedTick));
  }

  private drawNotice(text: string): void {
    const { ctx, textLayer: layer } = this;
    const y = FIELD.height - 34;
    layer.stretch(BAND, 0, y - 11, FIELD.width, 22, { tint: INK, alpha: 0.8 });
    ctx.write(text, CENTRE.x, y, { size: 13, align: 'centre' }, layer);
  }
}

export function createRenderer(ctx: DrawContext): GameRenderer {
  return new HoldOnRenderer(ctx);
}
