import { CENTRE, FIELD, speedLevelAt, speedLevelStartTick } from '../../../shared/games/holdon/entities.ts';
import { clamp, type Point } from '../../../shared/math/geometry.ts';
import type { Shape } from '../../../shared/math/sweep.ts';
import { seconds } from '../../../shared/protocol/timing.ts';
import { GOLD, mix } from '../../render/colours.ts';
import type { DrawContext } from '../../render/draw-context.ts';
import { GLOW } from '../../render/sprites.ts';
import {
  DIAL_RADIUS,
  DIAL_ROTOR,
  FLOOR,
  NOTCH,
  TILE,
  TILE_COLUMNS,
  TILE_HEIGHT,
  TILE_ROWS,
  TILE_WIDTH,
  WALLS,
} from './art.ts';

export const WARNING_TICKS = seconds(3);
/** By speed level. None is close to the red or the blue of the blocks. */
const LEVEL_COLOURS = [0x2fd9b4, 0x9a6bff, 0xe85fe0, 0xffa030, 0xf7ee55];
const NOTCHES = 40;
const TILE_GLOW_TICKS = 34;

export function speedLevelColour(level: number): number {
  return LEVEL_COLOURS[Math.min(level, LEVEL_COLOURS.length) - 1] as number;
}

/** `stretch` is how many times as long each level lasts. */
export function ticksToSpeedUp(tick: number, stretch: number): number {
  return stretch * speedLevelStartTick(speedLevelAt(tick / stretch) + 1) - tick;
}

/** The background: a floor that lights up under the blocks, and a dial that fills until the next speed level. */
export class Chamber {
  private readonly litTicks = new Float64Array(TILE_COLUMNS * TILE_ROWS).fill(-Infinity);
  private readonly litColours = new Uint32Array(TILE_COLUMNS * TILE_ROWS);
  private rotorAngle = 0;

  constructor(private readonly ctx: DrawContext) {}

  /** Lights the tiles whose centres are under a box. */
  lightTiles({ x, y }: Point, { halfWidth, halfHeight }: Shape, colour: number): void {
    const toColumn = (edge: number): number => clamp(Math.round(edge / TILE_WIDTH), 0, TILE_COLUMNS);
    const toRow = (edge: number): number => clamp(Math.round(edge / TILE_HEIGHT), 0, TILE_ROWS);
    for (let row = toRow(y - halfHeight); row < toRow(y + halfHeight); row++) {
      const first = row * TILE_COLUMNS + toColumn(x - halfWidth);
      const end = row * TILE_COLUMNS + toColumn(x + halfWidth);
      this.litTicks.fill(this.ctx.now, first, end);
      this.litColours.fill(colour, first, end);
    }
  }

  draw(tick: number, stretch: number): void {
    const { layers, elapsedTicks, mayShake } = this.ctx;
    const layer = layers.background;
    const level = speedLevelAt(tick / stretch);
    const ticksLeft = ticksToSpeedUp(tick, stretch);
    // One slow pulse for each second of the warning.
    const alarm = ticksLeft <= WARNING_TICKS ? (ticksLeft % seconds(1)) / seconds(1) : 0;
    const tint = mix(speedLevelColour(level), GOLD, alarm);
    if (mayShake) this.rotorAngle += 0.012 * level * elapsedTicks;

    layer.stretch(FLOOR, 0, 0, FIELD.width, FIELD.height);
    layer.draw(GLOW, CENTRE.x, CENTRE.y, { scale: 5.5, tint, alpha: 0.16 + 0.14 * alarm, additive: true });
    layer.draw(DIAL_ROTOR, CENTRE.x, CENTRE.y, { rotation: this.rotorAngle, tint, alpha: 0.16 });
    this.drawDial(1 - ticksLeft / stretch / (level < 3 ? speedLevelStartTick(2) : speedLevelStartTick(3)), tint);
    this.drawTiles();
    layer.stretch(WALLS, 0, 0, FIELD.width, FIELD.height, { tint, alpha: 0.7 + 0.3 * alarm });
  }

  private drawDial(share: number, tint: number): void {
    for (let notch = 0; notch < NOTCHES; notch++) {
      const rotation = 2 * Math.PI * ((notch + 0.5) / NOTCHES - 0.25);
      const x = CENTRE.x + DIAL_RADIUS * Math.cos(rotation);
      const y = CENTRE.y + DIAL_RADIUS * Math.sin(rotation);
      const alpha = 0.12 + 0.5 * clamp(share * NOTCHES - notch, 0, 1);
      this.ctx.layers.background.draw(NOTCH, x, y, { rotation, tint, alpha });
    }
  }

  private drawTiles(): void {
    const { layers, now } = this.ctx;
    for (let tile = 0; tile < this.litTicks.length; tile++) {
      const heat = 1 - (now - (this.litTicks[tile] as number)) / TILE_GLOW_TICKS;
      if (heat <= 0) continue;
      const x = ((tile % TILE_COLUMNS) + 0.5) * TILE_WIDTH;
      const y = (Math.floor(tile / TILE_COLUMNS) + 0.5) * TILE_HEIGHT;
      layers.background.draw(TILE, x, y, { tint: this.litColours[tile], alpha: 0.36 * heat * heat, additive: true });
    }
  }
}
