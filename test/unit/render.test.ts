import { afterEach, describe, expect, test } from 'vitest';
import { classicGame } from '../../client/games/classic/index.ts';
import { planeWear } from '../../client/games/classic/planes.ts';
import { settings } from '../../client/platform/settings.ts';
import { DrawContext } from '../../client/render/draw-context.ts';
import { Quality } from '../../client/render/quality.ts';
import { ShotLayer, tracer } from '../../client/render/shots.ts';
import { WORDS_PER_QUAD } from '../../client/render/sprite-layer.ts';
import { gun } from '../../shared/games/classic/entities.ts';
import { LocalFrameSource } from '../../shared/net/local-frame-source.ts';
import { TICK_MS } from '../../shared/protocol/timing.ts';
import { startMatch } from '../support/match.ts';

/** A draw context whose layers fill as usual, with nothing baked. */
function createContext(game = classicGame) {
  return new DrawContext(game, { regionOf: () => ({}) }, { silent: true });
}

/** How often a level goes up in one second at 60 frames. */
function risesInASecond(ctx: DrawContext, onFrame: () => number) {
  let last = 0;
  return Array.from({ length: 60 }).filter(() => {
    ctx.begin(TICK_MS, 1);
    const level = onFrame();
    const hasRisen = level > last + 0.01;
    last = level;
    return hasRisen;
  }).length;
}

function washAlpha(ctx: DrawContext) {
  ctx.fx.flash();
  ctx.end();
  return ctx.layers.effects.count && (ctx.layers.effects.words[4] & 255) / 255;
}

afterEach(() => {
  settings.flashes.value = settings.shake.value = true;
});

describe('effects', () => {
  test('flash at most three times a second, however often they are asked to', () => {
    const ctx = createContext();
    expect(risesInASecond(ctx, () => washAlpha(ctx))).toBe(3);
    for (const gapTicks of [1, 6, 15, 21]) {
      const actor = { state: { hp: 1000 } };
      let tick = 0;
      const underFire = () => {
        if (tick++ % gapTicks === 1 % gapTicks) actor.state.hp--;
        return ctx.fx.hitFlash(actor);
      };
      expect(risesInASecond(ctx, underFire), `a hit every ${gapTicks} ticks`).toBeOneOf([1, 2, 3]);
    }
  });

  test.each([true, false])('follow the switches for flashes and shake when they are %s', (isOn) => {
    settings.flashes.value = settings.shake.value = isOn;
    const ctx = createContext();
    ctx.begin(TICK_MS, 1);
    ctx.fx.shake(10);
    expect(washAlpha(ctx) > 0).toBe(isOn);
    expect(ctx.fx.shakeOffset.x !== 0).toBe(isOn);
  });
});

test.each([30, 60, 144, 240])('shots are drawn 36 px apart and move smoothly at %i Hz', (hertz) => {
  const match = startMatch(classicGame.rules);
  const frames = new LocalFrameSource(match.view, () => Boolean(match.run(1)));
  const ctx = createContext();
  const shots = new ShotLayer(ctx, gun, { tracer: tracer(6, 14) });
  const { floats } = ctx.layers.shots;
  const centreY = (quad) => (floats[quad * WORDS_PER_QUAD + 1] + floats[quad * WORDS_PER_QUAD + 19]) / 2;
  for (let tick = 0; tick < 40; tick += 60 / hertz) {
    ctx.begin(1000 / hertz, 1);
    shots.draw(frames.frameOn(tick, 0));
    if (tick < 12) continue;
    expect(centreY(0)).toBeCloseTo(612 - 6 * (tick - 6), 2);
    expect(centreY(1) - centreY(0)).toBeCloseTo(36, 2);
  }
});

test('Classic’s plane has one look for 5–6 HP, one for 3–4 and one for 1–2', () => {
  expect([6, 5, 4, 3, 2, 1].map(planeWear)).toEqual([0, 0, 1, 1, 2, 2]);
});

test('the team list fades while your own ship is under it', () => {
  const { seats } = startMatch(classicGame.rules, { players: 2 }).view;
  const alphaWithShipAt = (x, y) => {
    const ships = seats.map((seat, index) => ({ x, y, seat, own: index === 0 }));
    const alphas = [];
    const ctx = Object.assign(createContext(), {
      hasHud: false,
      write: (_text, _x, _y, { alpha }) => alphas.push(alpha),
    });
    ctx.hud.team({ ships, ownShips: [ships[0]] }, 10, 50);
    return Math.max(...alphas);
  };
  expect(alphaWithShipAt(60, 65)).toBeLessThan(0.3);
  expect(alphaWithShipAt(60, 400)).toBeGreaterThan(0.9);
});

describe('quality', () => {
  function particlesAfter(gapsMs: number[]) {
    const quality = new Quality();
    for (let frame = 0; frame < 600; frame++) quality.observe(gapsMs[frame % gapsMs.length]);
    return quality.level.particles;
  }

  test('falls on a slow device', () => {
    expect(particlesAfter([33, 50, 17, 50])).toBeLessThan(0.5);
  });

  test('stays on a 30 Hz screen, and through hitches and hidden tabs', () => {
    expect(particlesAfter([33, 34])).toBe(1);
    expect(particlesAfter([...Array(30).fill(16.7), 200, 20_000])).toBe(1);
  });
});
