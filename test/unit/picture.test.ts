import { afterEach, beforeAll, describe, expect, test } from 'vitest';
import { findGame, games } from '../../client/games/registry.ts';
import { settings } from '../../client/platform/settings.ts';
import { RING } from '../../client/render/sprites.ts';
import { LocalFrameSource } from '../../shared/net/local-frame-source.ts';
import { InputButton } from '../../shared/protocol/input.ts';
import { HeadlessMatch } from '../../shared/sim/headless.ts';
import { createPicture, stubPainting } from '../support/picture.ts';

const NAMES = ['Ann', 'Bartholomew Jones', 'Cy', 'Dimitrios', 'Eve', 'Farouk', 'Gwendolyn', 'Hal'];
/** The field's room on a phone that is held sideways, and on one that is upright. */
const SIDEWAYS = { width: 487, height: 331 };
const UPRIGHT = { width: 375, height: 441 };
const LAPTOP = { width: 1000, height: 700 };
const STEP_TICKS = 8;

function start(game, options = {}) {
  const ruleset = 'ruleset' in game.rules.options && { ruleset: 'party' };
  const match = HeadlessMatch.ofBots(game.rules, 8, { seed: 3, options: { ...ruleset, ...options } }, 'novice');
  for (const seat of match.view.seats) seat.name = NAMES[seat.index];
  const frames = new LocalFrameSource(match.view, () => !match.isOver && (match.step() ?? true));
  return { match, frames };
}

const isName = ({ text, isTag }) => isTag && NAMES.some((name) => name.startsWith(text.replace('…', '')));
const overlap = (a, b) =>
  Math.abs(a.x - b.x) < a.halfWidth + b.halfWidth && Math.abs(a.y - b.y) < a.halfHeight + b.halfHeight;

/** The hit box of everything that can hurt, by the rules. */
function hazardsOf({ view, tick }) {
  const boxOf = ({ x, y }, { halfWidth, halfHeight, radius }) => ({
    x,
    y,
    halfWidth: halfWidth + radius,
    halfHeight: halfHeight + radius,
  });
  const actors = view.actors.filter((actor) => actor.kind.harmful && actor.isLive(tick) && !actor.state.takenBy);
  const bullets = view.volleys.flatMap((volley) =>
    Array.from({ length: volley.isLive(tick) ? volley.pattern.count : 0 }, (_, index) => {
      const place = { x: 0, y: 0, heading: 0 };
      const isThere =
        volley.place(index, tick, place) && !view.seats.some((seat) => view.isBulletGone(volley, index, tick, seat));
      return isThere ? boxOf(place, volley.pattern.shape) : [];
    }).flat(),
  );
  return [...actors.map((actor) => boxOf(actor.at(tick), actor.kind.shape)), ...bullets];
}

beforeAll(stubPainting);
afterEach(() => {
  settings.flashes.value = true;
});

describe.each(games.map((game) => [game.rules.id, game]))('a match of %s for eight', (id, game) => {
  const seen = [];

  beforeAll(async () => {
    const renderer = await game.loadRenderer();
    const { frames } = start(game, id === 'campaign' ? { practice: 'storm' } : {});
    const screens = [
      [SIDEWAYS, 1],
      [UPRIGHT, 0],
      [LAPTOP, 4],
    ];
    const pictures = screens.map(([space, own]) => createPicture(game, renderer, space, { all: 8, own }));
    for (let tick = -STEP_TICKS; tick < 480; tick += STEP_TICKS) {
      const frame = frames.frameOn(tick, 0, 1, 2, 3);
      const hazards = hazardsOf(frame);
      for (const [index, picture] of pictures.entries()) {
        picture.draw(frame, STEP_TICKS);
        seen.push({ tick, own: screens[index][1], texts: picture.texts(), hazards });
      }
    }
  });

  test('has no text under 11 px', () => {
    const texts = seen.flatMap((picture) => picture.texts);
    expect(texts.length).toBeGreaterThan(500);
    expect(texts.filter(({ screenSize }) => screenSize < 10.99).map(({ text }) => text)).toEqual([]);
  });

  test('shows every player’s number to a watcher, and their own to four at one screen', () => {
    const numbersFor = (own) => {
      const { texts } = seen.find((picture) => picture.own === own && picture.tick >= 30);
      return texts.filter(({ isTag }) => isTag).map(({ text }) => text);
    };
    expect(numbersFor(0)).toEqual(expect.arrayContaining([...'12345678']));
    expect(numbersFor(4)).toEqual(expect.arrayContaining([...'1234']));
  });

  // In Rivals each ship is alone in its sky, under its name.
  if (id === 'rivals') return;
  test('has names that cover neither one another nor a hazard', () => {
    const faults = [];
    let count = 0;
    for (const { tick, texts, hazards } of seen) {
      const names = texts.filter(isName);
      count += names.length;
      for (const name of names) {
        const others = names.filter((other) => other !== name && other.drawList === name.drawList);
        if ([...others, ...hazards].some((box) => overlap(name, box))) faults.push(`${name.text} on tick ${tick}`);
      }
    }
    expect(count).toBeGreaterThan(50);
    expect(faults).toEqual([]);
  });
});

test.each(['rivals', 'runner'])('in %s, each of four players at one screen has a field of their own', async (id) => {
  const game = findGame(id);
  const { ctx, draw } = createPicture(game, await game.loadRenderer(), LAPTOP, { all: 8, own: 4 });
  const frame = start(game).frames.frameOn(10);
  draw(frame);
  const fields = frame.view.seats.slice(0, 4).map((seat) => ctx.fieldOf(seat));
  expect(new Set([ctx, ...fields]).size).toBe(5);
  for (const { croppedLeft, screenScale } of fields) {
    expect(croppedLeft).toBeLessThan(frame.ships[0].x - 60);
    expect(screenScale).toBeGreaterThan(0.45);
  }
});

test('a pickup stays until every player at the screen has taken it', async () => {
  const game = findGame('holdon');
  const { frames, match } = start(game);
  const pickupOn = (tick) => match.view.actors.find((actor) => !actor.kind.harmful && actor.isLive(tick));
  let frame = frames.frameOn(0);
  while (!pickupOn(frame.tick)) frame = frames.frameOn(frame.tick + 1);
  const renderer = await game.loadRenderer();
  const spritesAfter = (takenBy) => {
    const { ctx, draw } = createPicture(game, renderer, LAPTOP, { all: 8, own: 2 });
    pickupOn(frame.tick).state.takenBy = takenBy;
    draw({ ...frame, events: [] });
    return ctx.layers.pickups.count;
  };
  // After one has taken it, a mark shows who still can.
  expect(spritesAfter(0b01)).toBe(spritesAfter(0) + 1);
  expect(spritesAfter(0b11)).toBeLessThan(spritesAfter(0));
});

test.each([true, false])('with flashes %s, a watcher sees rings round a ship that asks for them', async (isOn) => {
  settings.flashes.value = isOn;
  const game = findGame('gallery');
  const { ctx, draw } = createPicture(game, await game.loadRenderer(), LAPTOP, { all: 8, own: 0 });
  const { match, frames } = start(game);
  for (const seat of match.view.seats) {
    match.bots.assign(seat, (_view, _seat, { x, y }, tick) => ({
      x,
      y,
      buttons: seat.index === 5 && tick === 5 ? InputButton.flash : 0,
    }));
  }
  frames.frameOn(0);
  const ringsOn = (tick) => {
    draw(frames.frameOn(tick));
    const { pages, count, floats } = ctx.layers.effects;
    return pages
      .slice(0, count)
      .flatMap((art, quad) => (art === RING ? floats[24 * quad] : []))
      .join();
  };
  const rings = Array.from({ length: 120 }, (_, index) => ringsOn(index + 1));
  expect([rings[2], rings[119]]).toEqual(['', '']);
  expect(rings.slice(5, 90)).not.toContain('');
  expect(new Set(rings.slice(5, 90)).size > 1).toBe(isOn);
});

test('text that is too long is cut short or wrapped, and not shrunk below 11 px', async () => {
  const game = findGame('classic');
  const { ctx, texts } = createPicture(game, await game.loadRenderer(), SIDEWAYS, { all: 1, own: 1 });
  ctx.write('Bartholomew', 0, 0, { size: 30, maxWidth: 90, scale: 0.5 });
  expect(texts().map(({ text, screenSize }) => [text, Math.floor(screenSize)])).toEqual([['Barth…', 11]]);
  expect(ctx.wrap('fly onto a pad', 10, 110)).toEqual(['fly onto', 'a pad']);
  expect(ctx.wrap('飞到平台上，换一架战机', 10, 70)).toEqual(['飞到平台', '上，换一架', '战机']);
});
