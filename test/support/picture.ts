import { vi } from 'vitest';
import { CulpritMarks } from '../../client/render/culprit-marks.ts';
import { DrawContext } from '../../client/render/draw-context.ts';
import { MatchOverlay } from '../../client/render/match-overlay.ts';
import { WORDS_PER_QUAD, WORDS_PER_VERTEX } from '../../client/render/sprite-layer.ts';
import { TICK_MS } from '../../shared/protocol/timing.ts';

// Runs a game's real renderer with no browser, and reads what it drew from the layers' vertices.

const LETTER_EMS = 0.55;
const anything = new Proxy(() => {}, {
  get: (_target, key) => (key === Symbol.toPrimitive ? () => 1 : anything),
  apply: () => anything,
  set: () => true,
});
const sizeIn = (font: string) => Number(font.match(/([\d.]+)px/)[1]);

/** A brush that paints nothing, and keeps the text that it is asked to write. */
function createBrush() {
  const brush = {
    font: '',
    written: undefined,
    measureText: (text) => ({ width: LETTER_EMS * text.length * sizeIn(brush.font) }),
    fillText: (text) => (brush.written = { text, size: sizeIn(brush.font) }),
  };
  return new Proxy(brush, { get: (target, key) => (key in target ? target[key] : anything) });
}

export function stubPainting() {
  vi.stubGlobal('document', {
    createElement: () => ({ getContext: createBrush }),
    createElementNS: anything,
    body: anything,
  });
  vi.stubGlobal(
    'Path2D',
    class {
      addPath() {}
    },
  );
}

const writings = new WeakMap();

function writingOf(art) {
  // Scenery is slow to paint, and no text is that high.
  if (art.height > 200) return undefined;
  if (!writings.has(art)) {
    const brush = createBrush();
    art.paint(brush);
    writings.set(art, brush.written);
  }
  return writings.get(art);
}

/** A picture in a space of this many CSS pixels, whose first `own` ships are steered at this screen. */
export function createPicture(game, renderer, space, { all, own }) {
  const ctx = new DrawContext(game, { regionOf: (art) => ({ page: art }) }, { silent: true });
  const { width, height } = game.pictureFor?.(space, { all, own }) ?? ctx.field;
  Object.assign(ctx.field, { width, height });
  ctx.screenScale = Math.min(space.width / width, space.height / height);
  const parts = [renderer.createRenderer(ctx), new CulpritMarks(ctx), new MatchOverlay(ctx)];

  /** Each text that is drawn, with its place in its own field and its size on the screen. Tags are in `pickups` or `ships`. */
  const texts = () =>
    [{ drawList: ctx.drawList, area: ctx.field }, ...ctx.drawList.panes].flatMap(({ drawList, area }) =>
      drawList.layers.flatMap((layer) =>
        layer.pages.slice(0, layer.count).flatMap((art, quad) => {
          const written = writingOf(art);
          if (!written) return [];
          const [left, top] = layer.floats.subarray(quad * WORDS_PER_QUAD);
          const [right, bottom] = layer.floats.subarray(quad * WORDS_PER_QUAD + 3 * WORDS_PER_VERTEX);
          const size = (written.size * (bottom - top)) / art.height;
          const screenSize = (size * ctx.screenScale * area.width) / drawList.field.width;
          const halves = { halfWidth: (LETTER_EMS * written.text.length * size) / 2, halfHeight: size / 2 };
          const place = { x: (left + right) / 2, y: (top + bottom) / 2, ...halves };
          return {
            text: written.text,
            screenSize,
            drawList,
            isTag: [1, 4].includes(drawList.layers.indexOf(layer)),
            ...place,
          };
        }),
      ),
    );

  const draw = (frame, ticks = 1) => {
    const ships = frame.ships.map((ship) => ({ ...ship, own: ship.seat.index < own }));
    ctx.begin(ticks * TICK_MS, 0.1);
    for (const part of parts) part.draw({ ...frame, ships, ownShips: ships.filter((ship) => ship.own) });
    ctx.end();
  };
  return { ctx, draw, texts };
}
