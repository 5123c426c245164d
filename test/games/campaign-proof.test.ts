import { expect, test } from 'vitest';
import { campaign } from '../../shared/games/campaign/index.ts';
import { continueState } from '../../shared/games/campaign/state.ts';
import { seconds } from '../../shared/protocol/timing.ts';
import { DIFFICULTIES } from '../../shared/shooter/difficulty.ts';
import { teamState } from '../../shared/shooter/fight/state.ts';
import { ATTACK_IDS } from '../../shared/shooter/ids.ts';
import { ATTACKS } from '../../shared/shooter/stages/index.ts';
import { HeadlessMatch } from '../../shared/sim/headless.ts';
import { eventsOf, meanDeaths, practise } from '../support/campaign.ts';
import { endure, solver } from '../support/campaign-solver.ts';
import { idle, makeInvulnerable, startMatch } from '../support/match.ts';

// The difficulties take turns here. The soak solves every attack at all three, on several seeds.
test.each(ATTACK_IDS.map((id, index) => [id, DIFFICULTIES[(index + Math.floor(index / 6)) % 3]]))(
  'the solver gets through %s on %s untouched',
  (id, difficulty) => {
    expect(endure(id, difficulty, solver())).toEqual({ touches: [], bombs: [] });
  },
);

test('the solver’s test does catch a player who does not dodge', () => {
  expect(endure('sunrise', 'easy', idle).touches.length).toBeGreaterThan(3);
});

test.each(ATTACKS.filter(({ attack }) => attack.guard?.areTwins).map(({ attack }) => attack.id))(
  'a lone player can defeat %s in time',
  (id) => {
    const match = makeInvulnerable(practise(id));
    match.bots.add(match.seat, 'ace');
    match.run(seconds(41));
    expect(eventsOf(match, 'attack')[1]?.tick).toBeLessThan(seconds(41));
  },
);

test('four good bots finish Normal without a continue, in about twenty minutes', () => {
  const { state } = HeadlessMatch.ofBots(campaign, 4, { seed: 1 }).runTo();
  expect([state.outcome, teamState.of(state).stage, continueState.of(state).continues]).toEqual(['won', 5, 3]);
  expect(state.endTick).toBeGreaterThan(seconds(15 * 60));
  expect(state.endTick).toBeLessThan(seconds(25 * 60));
});

test('a player who never lands a shot still reaches the end, with room for every continue', () => {
  const match = makeInvulnerable(startMatch(campaign)).fly({ x: 12, y: 40 });
  expect(match.runTo().state.outcome).toBe('won');
  expect((match.state.endTick * 8) / 5).toBeLessThan(campaign.limitTicks);
});

test.each([1, 2, 3])('a novice gets through the first stage on Easy (seed %i)', (seed) => {
  const options = { difficulty: 'easy', practice: 'dawn' };
  const { state } = HeadlessMatch.ofBots(campaign, 1, { seed, options }, 'novice').runTo();
  expect([state.outcome, continueState.of(state).continues]).toEqual(['won', 3]);
});

test('a novice dies more in the middle of the game than at its start, and more again at its end', () => {
  const [first, third, last] = ['dawn', 'glacier', 'orbit'].map((stage) => meanDeaths(stage, 'novice', 'normal', 2));
  expect(first).toBeLessThan(third);
  expect(third).toBeLessThan(last);
});
