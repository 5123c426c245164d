import { expect, test } from 'vitest';
import { measureWaves } from '../../bench/wave-figures.ts';
import { campaign } from '../../shared/games/campaign/index.ts';
import { SeatStatus } from '../../shared/protocol/match-state.ts';
import { seconds } from '../../shared/protocol/timing.ts';
import { teamState } from '../../shared/shooter/fight/state.ts';
import { raider } from '../../shared/shooter/kinds.ts';
import { emptySky, practise, runToEvent } from '../support/campaign.ts';
import { makeInvulnerable } from '../support/match.ts';

// The soak measures every stage and skill.
test('eight face at least the bullets that one does between the bosses of the first stage', () => {
  const [one, eight] = [1, 8].map((players) =>
    measureWaves(campaign, { stage: 'dawn', players, skill: 'average', difficulty: 'normal', seed: 1 }),
  );
  expect(eight.bullets).toBeGreaterThan(one.bullets);
});

/** The raiders and the patterns of a stage's opening, against ships that sit where they shoot nothing. */
function opening(players, placeOf = (_index) => ({ x: 240, y: 40 })) {
  const match = makeInvulnerable(practise('city', { players }));
  for (let index = 0; index < players; index++) match.fly(placeOf(index), index);
  const raiders = new Set();
  const patternIds = new Set();
  while (!teamState.of(match.state).bossId) {
    match.run(30);
    for (const actor of match.live(raider)) raiders.add(actor);
    for (const { pattern } of match.view.volleys) patternIds.add(pattern.id);
  }
  return { raiders: [...raiders], patternIds, tick: match.state.tick };
}

test('raiders come more often for a larger team, never for one, and on both flanks at once', () => {
  const [one, four, eight] = [1, 4, 8].map((players) => opening(players).raiders);
  expect(one).toEqual([]);
  expect(four.length).toBeGreaterThan(0);
  expect(eight.length).toBeGreaterThan(1.5 * four.length);
  const [left, right] = eight;
  expect(left.startTick).toBe(right.startTick);
  expect(right.state.x - left.state.x).toBeGreaterThan(300);
});

test('raiders shell ships that bunch, and not ships that spread out', () => {
  const shell = 'raider-city/shell/normal';
  expect(opening(4).patternIds).toContain(shell);
  expect(opening(4, (index) => ({ x: 120 + 80 * index, y: 40 })).patternIds).not.toContain(shell);
});

test.each([
  [1, 1.5],
  [2, 3.5],
  [4, 7.5],
])('with %i down, a revival takes %f s', (down, expectedSeconds) => {
  const match = emptySky({ players: 8 });
  for (const { index } of match.view.seats) match.fly({ x: 240, y: 500 }, index);
  const startTick = match.run(seconds(2)).state.tick;
  for (const seat of match.view.seats.slice(0, down)) match.world.hurt(seat, seat.hp, startTick, SeatStatus.down);
  expect((runToEvent(match, 'revive').tick - startTick) / seconds(1)).toBeCloseTo(expectedSeconds, 1);
});
