import { describe, expect, test } from 'vitest';
import { findGame } from '../../client/games/registry.ts';
import { awardText } from '../../client/ui/scores/award-text.ts';
import { classic } from '../../shared/games/classic/index.ts';
import { allRules } from '../../shared/games/registry.ts';
import { Random } from '../../shared/math/random.ts';
import { chooseAwards } from '../../shared/party/awards.ts';
import { cupGames, roundSetup } from '../../shared/party/cup.ts';
import { categoryOf, featsOf, meritOf, toFeats } from '../../shared/party/feats.ts';
import { highlightTickOf } from '../../shared/party/highlight.ts';
import { MatchTally } from '../../shared/party/match-tally.ts';
import { seconds } from '../../shared/protocol/timing.ts';
import { EventType } from '../../shared/sim/events.ts';
import { HeadlessMatch } from '../../shared/sim/headless.ts';

const choose = (...players) =>
  chooseAwards(players.map((figures) => toFeats(figures, 'classic', false))).map(
    ({ id, isBest }) => `${isBest ? 'best ' : ''}${id}`,
  );

function tallied(match, untilTick, onTick = (_tick) => {}) {
  const tally = new MatchTally(match.view);
  while (match.state.tick < untilTick && !match.isOver) {
    onTick(match.state.tick + 1);
    match.step();
    tally.note();
  }
  return tally;
}

describe('choosing', () => {
  test('a player who is best at two things leaves one to a player who is best at only that', () => {
    expect(choose({ untouched: 60, kills: 9 }, { untouched: 60, kills: 2 })).toEqual(['best kills', 'best untouched']);
  });

  test('the others get different true lines with no superlative, and taking part comes last', () => {
    const others = { kills: 5, pickups: 1, played: 9 };
    expect(choose({ led: 9, kills: 9, pickups: 9 }, others, others, { played: 9 })).toEqual([
      'best led',
      'kills',
      'pickups',
      'played',
    ]);
  });

  test('the smallest gap is the closest shave, and a lone player beats nobody', () => {
    expect(choose({ closestShave: 30 }, { closestShave: 4 })).toEqual(['closestShave', 'best closestShave']);
    expect(choose({ kills: 3 })).toEqual(['kills']);
  });
});

test('feats and the highlight are what happened', () => {
  const start = () => ({ script: (function* () {})(), spawnPlayer() {}, stepPlayer() {} });
  const match = HeadlessMatch.ofBots({ ...classic, start, variantFor: undefined, awards: undefined }, 2, { seed: 1 });
  const [ann, bo] = match.view.seats;
  const tally = tallied(match, seconds(40), (tick) => {
    if (tick === 1) ann.score = 10;
    if (tick === seconds(12.5)) match.world.emit(EventType.hit, tick, ann, ann, 1);
    if (tick === seconds(25.5)) bo.score = 50;
    if (tick > seconds(20) && tick <= seconds(30) && tick % seconds(1) === 0) {
      match.world.emit(EventType.nearMiss, tick, bo, bo, tick / seconds(1));
    }
  });
  const figures = (seat) => Object.fromEntries(featsOf(tally, seat).map(({ id, value }) => [id, value]));
  expect(figures(ann)).toEqual({ untouched: 27, led: 25, burst: 10, played: 40 });
  expect(figures(bo)).toEqual({
    closestShave: 21,
    comeback: 1,
    untouched: 40,
    led: 15,
    nearMisses: 10,
    burst: 50,
    played: 40,
  });
  expect(highlightTickOf(tally.seconds)).toBe(seconds(20));
  expect(highlightTickOf(tally.seconds.slice(0, 4))).toBe(0);
});

test.each(cupGames(allRules))('in a round of $id, everyone gets a true line in words', (rules) => {
  const match = HeadlessMatch.ofBots(rules, 4, { ...roundSetup(rules, new Random(1, 'cup')), seed: 1 }, 'novice');
  const tally = tallied(match, seconds(15));
  const feats = match.view.seats.map((seat) => featsOf(tally, seat));
  for (const [seat, { isBest, ...feat }] of chooseAwards(feats).entries()) {
    expect(feats[seat]).toContainEqual(feat);
    const better = feats
      .flat()
      .filter((other) => categoryOf(other) === categoryOf(feat) && meritOf(other) > meritOf(feat));
    if (isBest) expect(better).toEqual([]);
    expect(awardText({ ...feat, isBest }).figure).toMatch(/\d/);
  }
  const ids = Object.keys(
    match.rules.awards?.(match.view, match.view.seats[0], () => ({ count: 0, sum: 0, max: 0 })) ?? {},
  );
  const twists = rules.options.twist?.values.slice(1) ?? [];
  const keys = [
    ...ids.flatMap((id) => [`award.${id}`, `award.${id}.figure`]),
    ...twists.flatMap((id) => [`twist.${id}`, `twist.${id}.note`]),
  ];
  expect(keys.filter((key) => !findGame(rules.id).text[key])).toEqual([]);
});
