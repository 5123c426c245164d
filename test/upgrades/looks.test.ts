import { describe, expect, test } from 'vitest';
import { campaignGame } from '../../client/games/campaign/index.ts';
import { UpgradeLayer } from '../../client/games/expedition/upgrades/layer.ts';
import { LOOKS } from '../../client/games/expedition/upgrades/looks.ts';
import { upgradeText } from '../../client/games/expedition/upgrades/text.ts';
import { DrawContext } from '../../client/render/draw-context.ts';
import { GLOW } from '../../client/render/sprites.ts';
import { PlayerShips } from '../../client/shooter/fight/player-ships.ts';
import { UPGRADES } from '../../shared/games/expedition/upgrades/index.ts';
import { LocalFrameSource } from '../../shared/net/local-frame-source.ts';
import { TICK_MS } from '../../shared/protocol/timing.ts';
import { hashState } from '../../shared/sim/hash.ts';
import { CASES, halvesOf } from './cases.ts';
import { AHEAD, range } from './range.ts';

const IDS = UPGRADES.map(({ id }) => id);
const atlas = { regionOf: () => ({ left: 0, top: 0, right: 1, bottom: 1 }) };
const artNumbers = new Map();

/** Draws every third tick of a match from now on. Returns each different sprite drawn, as its art, hue and size. */
function watch(match) {
  const ctx = new DrawContext(campaignGame, atlas, { silent: true, hideHud: true });
  const seen = { field: new Set(), ship: new Set() };
  for (const [name, layer] of Object.entries(ctx.layers)) {
    layer.add = (art, { colour, scaleX, scaleY }) => {
      if (!artNumbers.has(art)) artNumbers.set(art, artNumbers.size);
      const channels = [0, 8, 16].map((shift) => (colour >> shift) & 255);
      const most = Math.max(...channels);
      const hue = channels.map((channel) => Math.round((4 * channel) / most));
      const size =
        name === 'effects' ? '' : Math.round(8 * Math.min(scaleX, scaleY)) + Math.round(scaleY / scaleX) / 10;
      if (most > 40) seen[name === 'ships' ? 'ship' : 'field'].add(`${artNumbers.get(art)} ${hue} ${size}`);
    };
  }
  // Sparks and exhaust are random, and neither they nor the tags tell anything of an upgrade.
  const emit = ctx.fx.emit.bind(ctx.fx);
  ctx.fx.emit = (art, ...rest) => art !== GLOW && emit(art, ...rest);
  ctx.fx.spark = ctx.tags.add = () => {};
  const layer = new PlayerShips(ctx, new UpgradeLayer(ctx));
  const frames = new LocalFrameSource(match.view, () => false);
  const { step } = match;
  match.step = () => {
    step();
    frames.record();
    if (match.state.tick % 3 !== 0) return;
    ctx.begin(3 * TICK_MS, 1);
    layer.draw(frames.frameOn(match.state.tick, 0));
    ctx.end();
  };
  return seen;
}

const added = (after, before) => [...after].filter((sprite) => !before.has(sprite));

describe.each(IDS)('%s', (id) => {
  test('shows on the ship, and in the field when it acts', () => {
    const { measure, setup } = CASES[id].find(({ isIdle }) => !isIdle);
    const [has, lacks] = [[...halvesOf(id), id], halvesOf(id)].map((ids) => {
      let seen;
      measure(range(ids, setup, (match) => (seen = watch(match))));
      return seen;
    });
    expect(added(has.ship, lacks.ship)).not.toEqual([]);
    expect(added(has.field, lacks.field)).not.toEqual([]);
  });
});

test('no two upgrades add the same part to a ship', () => {
  expect(new Set(IDS.map((id) => `${LOOKS[id].part} ${LOOKS[id].colour}`)).size).toBe(IDS.length);
});

test('each has its own name and a line short enough for a card on a phone', () => {
  const names = IDS.map((id) => upgradeText[`upgrade.${id}`]);
  expect(new Set(names).size).toBe(IDS.length);
  expect(names.filter((name) => name.length > 16)).toEqual([]);
  expect(IDS.filter((id) => upgradeText[`upgrade.${id}.line`].length > 60)).toEqual([]);
});

test('drawing a match does not change it', () => {
  const [drawn, undrawn] = [watch, undefined].map((prepare) => {
    const match = range(
      IDS,
      {
        places: [
          { x: 240, y: 560 },
          { x: 140, y: 500 },
        ],
        bombs: 1,
      },
      prepare,
    );
    match.target(AHEAD);
    match.target({ x: 100, y: 100 }, 300);
    return match.bomb().fly({ x: 400, y: 300 }, 1).run(200);
  });
  expect(hashState(drawn.view)).toBe(hashState(undrawn.view));
});
