import { describe, expect, test } from 'vitest';
import { UPGRADES, upgradeOf } from '../../shared/games/expedition/upgrades/index.ts';
import { pickups } from '../../shared/shooter/kinds.ts';
import { CASES, CLOSE_MATE, halvesOf, kill, weave } from './cases.ts';
import { AHEAD, HOME, range, SHIP_IDS, STURDY } from './range.ts';

describe.each(UPGRADES.map(({ id }) => id))('%s', (id) => {
  test('has its effect, and counts it', () => {
    expect(CASES[id].some(({ isIdle }) => !isIdle)).toBe(true);
    for (const { measure, setup, check, isIdle } of CASES[id]) {
      const match = range([...halvesOf(id), id], setup);
      check(measure(match), measure(range(halvesOf(id), setup)));
      if (!isIdle) expect(match.tally(id)).toBeGreaterThan(0);
    }
  });
});

/** A little of everything: near and far targets, kills, a pickup, grazes, a bomb and hits. */
function skirmish(match, id) {
  for (const at of [AHEAD, { x: 240, y: 100 }, { x: 300, y: 190 }, { x: 346, y: 200 }, { x: 290, y: 470 }]) {
    match.target(at).state.hp = STURDY / 4;
  }
  match.world.spawn(pickups.gem, { x: 100, y: 560 }, { startTick: match.state.tick });
  for (let count = 0; count < (id === 'salvage' ? 60 : 2); count++) kill(match, { x: 240, y: 280 });
  match.graze(id === 'shield' ? upgradeOf(id).charge.full : 6).bomb();
  weave(match)
    .run(120)
    .fly(CLOSE_MATE)
    .run(90)
    .fly(HOME)
    .run(id === 'supply-line' ? 2 * upgradeOf(id).charge.full : 60);
  return match.strike().run(60).strike();
}

test.each(SHIP_IDS)('every upgrade does something for a lone %s, which has a drone for a wingmate', (ship) => {
  const idle = UPGRADES.filter(({ id }) => {
    const match = skirmish(range([...halvesOf(id), id], { ship, lives: 2, bombs: 1 }), id);
    // The drone's own shots count for the first upgrade that needs it, and prove nothing.
    const byDrone = upgradeOf(id).isWingmate && upgradeOf(id).tally === 'damage' ? (2 * match.state.tick) / 18 : 0;
    return match.tally(id) <= byDrone;
  });
  expect(idle.map(({ id }) => id)).toEqual([]);
});
