import { expect, test } from 'vitest';
import { playSeeds } from '../../bench/balance/play.ts';
import { STALL, VirtualNet } from './virtual-net.ts';

export const party = (twist = 'none') => ({ options: { ruleset: 'party', twist } });

const seeds = (count) => Array.from({ length: count }, (_, index) => index + 1);
const sum = (values) => values.reduce((total, value) => total + value, 0);

/** Quick versions of the balance targets. With so few seeds they compare scores, which vary less than wins. */
export function testBalance(rules) {
  const rounds = (bots, count, assisted) => playSeeds(rules, { bots, assisted, isRound: true }, seeds(count));
  const totals = (matches) =>
    matches[0].players.map((_, seat) => sum(matches.map(({ players }) => players[seat].score)));

  test('equal bots score alike on every seat, and do not tie', () => {
    const matches = rounds(Array(4).fill('average'), 10);
    expect(Math.max(...totals(matches)) / Math.min(...totals(matches))).toBeLessThan(1.4);
    expect(matches.filter(({ players }) => players.filter(({ place }) => place === 1).length > 1)).toEqual([]);
  });

  test('an ace outscores a novice, who is seldom idle and gains from the assist', () => {
    const bots = ['novice', 'average', 'ace'];
    const matches = rounds(bots, 5);
    const [novice, , ace] = totals(matches);
    const [assistedNovice, , aceBesideAssist] = totals(rounds(bots, 5, [0]));
    expect(ace).toBeGreaterThan(novice);
    expect(assistedNovice / aceBesideAssist).toBeGreaterThan(novice / ace);
    expect(sum(matches.map(({ players }) => players[0].idleSeconds)) / (5 * 60)).toBeLessThan(0.15);
  });
}

/** Four novices at 300 ms with stalls. Gives the network, after checking that each was checked where they saw themselves. */
export function playFairly(rules, twist, seconds) {
  const link = { lagMs: 300, jitterMs: 20, stall: STALL, skill: 'novice' };
  const net = new VirtualNet(rules, Array(4).fill(link), party(twist));
  // The first hit is then a fall, so that coming back is checked too.
  for (const seat of net.match.view.seats) seat.hp = 1;
  net.run(seconds);
  expect(net.predictionStats).toMatchObject({ mispredictedTicks: 0, unseenHits: 0 });
  expect(net.predictionStats.checkedTicks).toBeGreaterThan(3000);
  return net;
}
