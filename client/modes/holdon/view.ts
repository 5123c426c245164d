import { clamp } from '../../../shared/math/geometry.ts';
import { FIELD, gearAt, hundredthsAt, MIDDLE } from '../../../shared/modes/holdon/cast.ts';
import { SeatStatus } from '../../../shared/protocol/match-state.ts';
import { TICKS_PER_SECOND } from '../../../shared/protocol/timing.ts';
import { isOnField } from '../../../shared/sim/scene.ts';
import type { Frame } from '../../net/frame.ts';
import { GOLD, INK, playerColour } from '../../render/colours.ts';
import type { Kit } from '../../render/kit.ts';
import type { Layer } from '../../render/layer.ts';
import { BAND } from '../../render/sprites.ts';
import type { GameView } from '../game.ts';
import { CROSS, TILE } from './art.ts';
import { BlueBlocks } from './blue-blocks.ts';
import { Chamber, gearColour, ticksToNextGear, WARNING_TICKS } from './chamber.ts';
import { RedBlocks } from './red-blocks.ts';
import { alarm, gearUp, holdonTune } from './sounds.ts';

const GEAR_NEWS_TICKS = 80;
const NEWS_Y = 52;

export function formatTime(hundredths: number): string {
  return `${(hundredths / 100).toFixed(2)}s`;
}

export class HoldOnView implements GameView {
  private readonly chamber: Chamber;
  private readonly blueBlocks: BlueBlocks;
  private readonly redBlocks: RedBlocks;
  /** The whole field is in play, so the HUD lies under your own block. */
  private readonly textLayer: Layer;
  private gear: number | undefined;
  private gearUpTick = -Infinity;
  private warnedSeconds = 0;

  constructor(private readonly kit: Kit) {
    this.textLayer = kit.layers.shots;
    this.chamber = new Chamber(kit);
    this.blueBlocks = new BlueBlocks(kit, this.chamber);
    this.redBlocks = new RedBlocks(kit, this.chamber);
  }

  draw(frame: Frame): void {
    const { kit } = this;
    const { outcome, endTick } = frame.scene.state;
    const playedTick = clamp(frame.tick, 0, endTick);
    // The tune starts with the clock, because its sections change with the gears.
    kit.sound.music(frame.tick >= 0 && !outcome ? holdonTune : undefined);
    this.chamber.draw(playedTick);
    this.blueBlocks.draw(frame);
    this.redBlocks.draw(frame);
    if (!outcome && playedTick < endTick) this.announceGear(playedTick, endTick);
    this.drawHud(frame, playedTick);
  }

  /** A line of text and no banner, which would cover the player. */
  private announceGear(tick: number, endTick: number): void {
    const { kit } = this;
    const gear = gearAt(tick);
    if (gear > (this.gear ?? gear)) {
      this.gearUpTick = kit.now;
      kit.fx.ring(MIDDLE, 260, gearColour(gear), 40);
      kit.fx.shake(3);
      kit.sound.play(gearUp);
    }
    this.gear = gear;

    const ticksLeft = ticksToNextGear(tick);
    const isWarning = ticksLeft <= WARNING_TICKS && tick + ticksLeft < endTick;
    const seconds = isWarning ? Math.ceil(ticksLeft / TICKS_PER_SECOND) : 0;
    if (isWarning && seconds !== this.warnedSeconds) kit.sound.play(alarm);
    this.warnedSeconds = seconds;

    const newsAge = (kit.now - this.gearUpTick) / GEAR_NEWS_TICKS;
    const style = { size: 16, align: 'centre', colour: GOLD } as const;
    if (isWarning) kit.write(kit.text('fasterIn', { seconds }), MIDDLE.x, NEWS_Y, style, this.textLayer);
    else if (newsAge < 1) {
      const news = {
        ...style,
        colour: gearColour(gear),
        scale: 1 + Math.max(0, 0.5 - 3 * newsAge),
        alpha: 4 - 4 * newsAge,
      };
      kit.write(kit.text('faster'), MIDDLE.x, NEWS_Y, news, this.textLayer);
    }
  }

  private drawHud({ scene, own, ships }: Frame, playedTick: number): void {
    const { kit } = this;
    const layer = this.textLayer;
    const isAnyoneIn = scene.seats.some((seat) => seat.status === SeatStatus.playing);
    const time = isAnyoneIn ? hundredthsAt(playedTick) : Math.max(...scene.seats.map((seat) => seat.score));
    const gear = gearAt(playedTick);
    kit.write(formatTime(time), MIDDLE.x, 25, { size: 28, align: 'centre' }, layer);
    kit.write(kit.text('speed'), 12, 15, { size: 10, alpha: 0.7 }, layer);
    kit.write(`×${gear}`, 12, 31, { size: 19, colour: gearColour(gear) }, layer);
    if (scene.seats.length < 2 || !kit.hasHud) return;

    ships.forEach(({ seat }, index) => {
      const x = MIDDLE.x + 15 * (index - (ships.length - 1) / 2);
      const tint = playerColour(seat.colour);
      if (isOnField(seat)) layer.draw(TILE, x, FIELD.height - 13, { scale: 0.5, tint });
      else layer.draw(CROSS, x, FIELD.height - 13, { scale: 0.6, tint, alpha: 0.6 });
    });
    if (own?.seat.status !== SeatStatus.out) return;
    const y = FIELD.height - 34;
    layer.stretch(BAND, 0, y - 11, FIELD.width, 22, { tint: INK, alpha: 0.8 });
    const text = kit.text('lasted', { time: formatTime(own.seat.score) });
    kit.write(text, MIDDLE.x, y, { size: 13, align: 'centre' }, layer);
  }
}
