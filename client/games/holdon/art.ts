import { FIELD, PLAYER } from '../../../shared/games/holdon/entities.ts';
import { babyBlock, chaser, PARTY_KINDS } from '../../../shared/games/holdon/party-entities.ts';
import type { Shape } from '../../../shared/math/sweep.ts';
import { type Art, art, artBy, type Brush } from '../../render/art.ts';
import { darken, GOLD, INK, lighten, WHITE } from '../../render/colours.ts';
import { fill, glow, gradient, hull, line, oval, roundedRect, star } from '../../render/paint.ts';

export const RED = 0xff3b47;
export const BLUE = 0x2f86ff;
export const ICE_BLUE = 0x9fe8ff;

export const TILE_COLUMNS = 14;
export const TILE_ROWS = 20;
export const TILE_WIDTH = FIELD.width / TILE_COLUMNS;
export const TILE_HEIGHT = FIELD.height / TILE_ROWS;
export const DIAL_RADIUS = 74;

const GLOW_MARGIN = 12;
const BEVEL = 4.5;

export const FLOOR: Art = art(FIELD.width, FIELD.height, (brush) => {
  fill(brush, roundedRect(0, 0, FIELD.width, FIELD.height), 0x060713);
  for (let row = 0; row < TILE_ROWS; row++) {
    for (let column = 0; column < TILE_COLUMNS; column++) {
      const x = (column + 0.5) * TILE_WIDTH - FIELD.width / 2;
      const y = (row + 0.5) * TILE_HEIGHT - FIELD.height / 2;
      const alpha = 0.95 - Math.hypot(x, y) / 400 - 0.12 * ((row + column) % 2);
      fill(brush, roundedRect(x, y, TILE_WIDTH - 1.6, TILE_HEIGHT - 1.6, 2.5), 0x181938, { alpha });
    }
  }
  fill(brush, oval(0, 0, DIAL_RADIUS + 12), 0x090a1c, { alpha: 0.8 });
  line(brush, oval(0, 0, DIAL_RADIUS + 12), 0x33356b, 1.2);
  line(brush, oval(0, 0, DIAL_RADIUS - 11), 0x23244d, 1);
});

/** The rest is white, to be tinted. */
export const TILE: Art = art(TILE_WIDTH, TILE_HEIGHT, (brush) => {
  const shape = roundedRect(0, 0, TILE_WIDTH - 2.4, TILE_HEIGHT - 2.4, 2.5);
  fill(brush, shape, WHITE, { alpha: 0.55 });
  line(brush, shape, WHITE, 0.8);
});

export const WALLS: Art = art(FIELD.width, FIELD.height, (brush) => {
  const { width, height } = FIELD;
  line(brush, roundedRect(0, 0, width - 1, height - 1), WHITE, 2, { glow: 9 });
  for (const side of [-1, 1]) {
    const bracket = `M${width / 2 - 26} ${side * (height / 2 - 2)}h24v${-side * 24}`;
    line(brush, bracket, WHITE, 3, { glow: 5, mirror: true });
  }
});

export const DIAL_ROTOR: Art = art(120, 120, (brush) => {
  for (let blade = 0; blade < 6; blade++) {
    brush.rotate(Math.PI / 3);
    fill(brush, 'M6-22Q24-30 20-53Q40-46 50-27Q36-16 19-12Z', WHITE, { alpha: 0.6 });
  }
  line(brush, oval(0, 0, 16), WHITE, 3);
});

export const NOTCH: Art = art(14, 8, (brush) => fill(brush, roundedRect(0, 0, 10, 3.4, 1.2), WHITE));

/** A blue block by its kind's index. Its solid part is exactly its hit box. */
export const blockArt = artBy((index: number) => {
  const shape = PARTY_KINDS[index]?.shape as Shape;
  return gemArt(shape, BLUE, (brush, width, height) => {
    if (PARTY_KINDS[index] === babyBlock) {
      fill(brush, oval(3.2, -1, 3), WHITE, { mirror: true });
      fill(brush, oval(2.6, -0.4, 1.4), INK, { mirror: true });
      return;
    }
    fill(brush, roundedRect(0, 0, width - 3, height - 3, 1.5), 0x0a2a86, { alpha: 0.85 });
    if (height > width) brush.rotate(Math.PI / 2);
    const long = Math.max(width, height) / 2 - 4;
    const short = Math.min(width, height) / 2 - 3.5;
    line(brush, `M0 0H${long}`, ICE_BLUE, 1, { mirror: true, glow: 3 });
    for (const side of [-1, 1]) {
      const trace = `M0 0L${short} ${side * short}H${long}`;
      line(brush, trace, 0x59b4ff, 0.9, { mirror: true });
      fill(brush, oval(long, side * short, 1.2), ICE_BLUE, { mirror: true });
    }
    glow(brush, 0, 0, short + 9, 0x59c8ff, 0.9);
    fill(brush, star(2, short * 0.45 + 3, short * 0.45 + 3), WHITE, { glow: 5 });
  });
});

/** The outline of a block, for its afterimages. */
export const afterimageArt = artBy((index: number) => outlineArt(PARTY_KINDS[index]?.shape as Shape, 0.12));

export const playerBlockArt = artBy((colour: number) => gemArt(PLAYER, colour, () => {}));
export const RIVAL: Art = outlineArt(PLAYER, 0.45);

export const EYES: Art = art(30, 18, (brush) => {
  line(brush, oval(6.2, 0, 5, 6), INK, 1.6, { mirror: true });
  fill(brush, oval(6.2, 0, 5, 6), WHITE, { mirror: true });
});
export const PUPILS: Art = art(22, 10, (brush) => {
  fill(brush, oval(6.2, 0, 2.5, 3), INK, { mirror: true });
  for (const x of [-7, 5.4]) fill(brush, oval(x, -1.1, 0.9), WHITE);
});
export const SMILE: Art = art(14, 8, (brush) => line(brush, 'M-3.5-1Q0 2.4 3.5-1', INK, 1.6));
export const GASP: Art = art(10, 10, (brush) => fill(brush, oval(0, 0, 2.6, 3), INK));
export const CROSS: Art = art(16, 16, (brush) => line(brush, 'M-5-5L5 5M5-5L-5 5', WHITE, 2.4));

/** A ghost's hazard, by its colour. The spikes' tips are the edge of its hit box. */
export const chaserArt = artBy((colour: number) => {
  const half = chaser.shape.halfWidth;
  return art(2 * half + 20, 2 * half + 20, (brush) => {
    const side = `L-4-9L0 ${-half - 1}L4-9L${half} ${-half}`;
    for (let turn = 0; turn < 4; turn++) {
      brush.rotate(Math.PI / 2);
      fill(brush, `M0 0L${-half} ${-half}${side}Z`, WHITE, { glow: 4 });
    }
    hull(brush, roundedRect(0, 0, 17, 17, 3), colour);
    fill(brush, 'M1.2-1L6.5-4.5V1.5H1.2Z', INK, { mirror: true });
    line(brush, 'M-4.5 5.5L-2.2 3.8L0 5.5L2.2 3.8L4.5 5.5', INK, 1.2);
  });
});

export const CLOCK: Art = art(36, 36, (brush) => {
  hull(brush, roundedRect(0, -11, 6, 4, 1), GOLD);
  hull(brush, oval(0, 0, 10), GOLD, { glow: 6 });
  fill(brush, oval(0, 0, 7), 0x3a2a08);
  line(brush, 'M0-5V0L3.5 2', GOLD, 1.6);
});
export const DOT: Art = art(8, 8, (brush) => fill(brush, oval(0, 0, 2), WHITE));
export const SHIELD: Art = art(64, 64, (brush) => line(brush, roundedRect(0, 0, 48, 48, 10), WHITE, 2, { glow: 5 }));
export const REWIND: Art = art(110, 70, (brush) => fill(brush, 'M-48 0L-4-28V28ZM-4 0L40-28V28Z', WHITE, { glow: 6 }));

/** A box cut like a gem, with four lit facets around a face that `decorate` is given the size of. */
function gemArt(
  { halfWidth: x, halfHeight: y }: Shape,
  colour: number,
  decorate: (brush: Brush, width: number, height: number) => void,
): Art {
  return art(2 * (x + GLOW_MARGIN), 2 * (y + GLOW_MARGIN), (brush) => {
    const [innerX, innerY] = [x - BEVEL, y - BEVEL];
    fill(brush, roundedRect(0, 0, 2 * x, 2 * y), colour, { glow: 9 });
    fill(brush, `M${-x} ${-y}H${x}L${innerX} ${-innerY}H${-innerX}Z`, lighten(colour, 0.6));
    fill(brush, `M${-x} ${-y}V${y}L${-innerX} ${innerY}V${-innerY}Z`, lighten(colour, 0.28));
    fill(brush, `M${x} ${-y}V${y}L${innerX} ${innerY}V${-innerY}Z`, darken(colour, 0.2));
    fill(brush, `M${-x} ${y}H${x}L${innerX} ${innerY}H${-innerX}Z`, darken(colour, 0.42));
    brush.fillStyle = gradient(brush, -innerY, innerY, [lighten(colour, 0.18), colour, darken(colour, 0.12)]);
    brush.fillRect(-innerX, -innerY, 2 * innerX, 2 * innerY);
    line(brush, roundedRect(0, 0, 2 * x - 1, 2 * y - 1), lighten(colour, 0.75), 1);
    decorate(brush, 2 * innerX, 2 * innerY);
  });
}

function outlineArt({ halfWidth, halfHeight }: Shape, fillAlpha: number): Art {
  return art(2 * halfWidth + 8, 2 * halfHeight + 8, (brush) => {
    const shape = roundedRect(0, 0, 2 * halfWidth - 1.4, 2 * halfHeight - 1.4, 2);
    fill(brush, shape, WHITE, { alpha: fillAlpha });
    line(brush, shape, WHITE, 1.4, { glow: 3 });
  });
}
