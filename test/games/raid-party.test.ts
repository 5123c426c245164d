import { expect, test } from 'vitest';
import { raidState } from '../../shared/games/raid/entities.ts';
import { raid } from '../../shared/games/raid/index.ts';
import { cow } from '../../shared/games/raid/party/entities.ts';
import { InputButton } from '../../shared/protocol/input.ts';
import { seconds } from '../../shared/protocol/timing.ts';
import { HeadlessMatch } from '../../shared/sim/headless.ts';
import { makeInvulnerable, startMatch } from '../support/match.ts';
import { party, testBalance } from '../support/shooter-party.ts';

testBalance(raid);

test('aces clear the six waves in two to four minutes', () => {
  const { state } = HeadlessMatch.ofBots(raid, 3, { seed: 1, ...party() }).runTo();
  expect([state.outcome, raidState.of(state).wave]).toEqual(['won', 6]);
  expect(state.endTick).toBeGreaterThan(seconds(120));
});

test('a team that only survives loses after four minutes', () => {
  const { state } = makeInvulnerable(startMatch(raid, party())).runTo();
  expect([state.outcome, state.endTick]).toEqual(['lost', seconds(240)]);
});

test('in the cow rescue, a destroyed UFO drops a cow that can be caught', () => {
  const match = startMatch(raid, party('cows'));
  match.bots.add(match.seat, 'ace');
  match.runUntil(() => match.events.some(({ type }) => type === 'kill'));
  expect(match.live(cow)).toHaveLength(1);
  match.runUntil(() => match.events.some(({ type }) => type === 'pickup'));
  expect(match.events.findLast(({ type }) => type === 'points').value).toBeGreaterThanOrEqual(50);
});

test('the hose fires three times as often, to both sides', () => {
  const [plain, hose] = ['none', 'hose'].map((twist) => {
    const match = startMatch(raid, party(twist)).fly({ buttons: InputButton.primary });
    const shots = [];
    while (match.state.tick < 108) match.rules.gun(shots, match.seat, match.run(1).body, match.state.tick, match.view);
    return shots.map(({ velocityX }) => velocityX);
  });
  expect([plain.length, hose.length]).toEqual([6, 18]);
  expect([Math.min(...hose) < -10, Math.max(...hose) > 10]).toEqual([true, true]);
});
