import { describe, expect, test } from 'vitest';
import { holdon } from '../../shared/games/holdon/index.ts';
import { runner } from '../../shared/games/runner/index.ts';
import { SeatStatus } from '../../shared/protocol/match-state.ts';
import { seconds } from '../../shared/protocol/timing.ts';
import { GHOST_HIT_EVENT, isGhost } from '../../shared/sim/ghosts.ts';
import { HeadlessMatch } from '../../shared/sim/headless.ts';
import { idle, makeInvulnerable, startMatch } from '../support/match.ts';
import { STALL, VirtualNet } from '../support/virtual-net.ts';

const options = { ruleset: 'party' };

describe.each([
  { rules: holdon, matchSeconds: 120 },
  { rules: runner, matchSeconds: 150 },
])('$rules.id under party rules', ({ rules, matchSeconds }) => {
  const twists = rules.options.twist.values;
  const round = (seed, skills, assisted) => {
    const setup = { seed, limitTicks: seconds(60), options: { ...options, twist: twists[seed % 3] } };
    return HeadlessMatch.ofBots(rules, skills.length, setup, skills, assisted);
  };
  const scoresOf = (match) => match.runTo().view.seats.map((seat) => seat.score);

  test.each(twists)('hurts nobody in the first five seconds, with twist %s', (twist) => {
    for (let seed = 1; seed <= 20; seed++) {
      const match = startMatch(rules, { seed, options: { ...options, twist } }).runTo(seconds(5));
      expect(match.events.filter(({ type }) => type === 'hit')).toEqual([]);
    }
  });

  test('goes on to its end although everyone falls again and again', () => {
    const match = startMatch(rules, { players: 3, options }).runTo();
    expect(match.state).toMatchObject({ outcome: 'won', endTick: seconds(matchSeconds) });
    expect(match.events.filter(({ type, seat }) => type === 'return' && seat === 0).length).toBeGreaterThan(4);
  });

  test('gives every seat the same score for the same play', () => {
    const scores = scoresOf(startMatch(rules, { players: 8, options, limitTicks: seconds(40) }));
    expect(new Set(scores).size).toBe(1);
  });

  test('lets a player who was away play on, at the cost of a fall and with no score meanwhile', () => {
    const match = makeInvulnerable(startMatch(rules, { players: 2, options })).runTo(seconds(6));
    const { seat } = match;
    const receive = match.receive.bind(match);
    match.receive = (seatIndex, inputs) => seatIndex !== 0 && receive(seatIndex, inputs);
    match.runUntil(() => seat.away);
    const { score } = seat;
    match.run(seconds(3));
    match.receive = receive;
    match.runUntil(() => !seat.away);
    expect([seat.status, seat.score]).toEqual([SeatStatus.down, score]);
    match.run(seconds(6));
    expect(seat.status).toBe(SeatStatus.playing);
  });

  test('has few ties, favours an ace, and keeps a novice busy', () => {
    let [aceWins, ties, idleTicks, ghostTicks] = [0, 0, 0, 0];
    for (let seed = 1; seed <= 9; seed++) {
      const match = round(seed, ['novice', 'average', 'ace']);
      const [novice] = match.view.seats;
      for (match.runTo(0); !match.state.outcome; match.step()) {
        idleTicks += Number(match.rules.isIdle(match.view, novice));
        ghostTicks += Number(isGhost(novice));
      }
      const scores = scoresOf(match);
      aceWins += Number(scores[2] === Math.max(...scores));
      ties += Number(new Set(scores).size < 3);
    }
    expect(ties).toBe(0);
    expect(aceWins).toBeGreaterThanOrEqual(5);
    expect(idleTicks).toBeLessThan(Math.min(ghostTicks, 0.15 * 9 * seconds(60)));
  });

  test.each(['party', 'original'])('helps an assisted novice under %s rules', (ruleset) => {
    const total = (assisted) => {
      const setupOf = (seed) => ({ seed, limitTicks: seconds(60), options: { ruleset } });
      const matches = [1, 2, 3, 4, 5, 6].map((seed) =>
        HeadlessMatch.ofBots(rules, 1, setupOf(seed), 'novice', assisted),
      );
      return matches.reduce((sum, match) => sum + scoresOf(match)[0], 0);
    };
    expect(total([0])).toBeGreaterThan(1.05 * total([]));
  });

  test('keeps the fairness promise for the ghosts’ hits, at 300 ms with stalls', () => {
    const link = { lagMs: 300, jitterMs: 20, stall: STALL };
    // Two wander about without looking, so that the ghosts have somebody to hit.
    const wanderer =
      (phase) =>
      (...args) => ({ ...idle(...args), x: 147 + 60 * Math.sin(args[3] / 90 + phase) });
    const links = [{ skill: 'novice' }, { skill: 'novice' }, { controller: wanderer(0) }, { controller: wanderer(3) }];
    const net = new VirtualNet(
      rules,
      links.map((player) => ({ ...link, ...player })),
      { options },
    );
    let ghostHits = 0;
    net.players[0].onFrame = ({ events }) => {
      ghostHits += events.filter(({ type }) => type === GHOST_HIT_EVENT).length;
    };
    const { predictionStats } = net.run(100);
    expect(predictionStats).toMatchObject({ mispredictedTicks: 0, unseenHits: 0 });
    expect(predictionStats.checkedTicks).toBeGreaterThan(6000);
    expect(ghostHits).toBeGreaterThanOrEqual(2);
  });
});
