import { expect, test } from 'vitest';
import { CENTRE, goldTarget, target } from '../../shared/games/gallery/entities.ts';
import { gallery } from '../../shared/games/gallery/index.ts';
import { duck } from '../../shared/games/gallery/party/entities.ts';
import { distance } from '../../shared/math/geometry.ts';
import { InputButton } from '../../shared/protocol/input.ts';
import { seconds } from '../../shared/protocol/timing.ts';
import { streakState } from '../../shared/shooter/party/scoring.ts';
import { rulesFor } from '../../shared/sim/game-rules.ts';
import { seatSetups, startMatch, withScript } from '../support/match.ts';
import { party, playFairly, testBalance } from '../support/shooter-party.ts';

function emptyBooth({ options = party().options, ...setup } = {}) {
  return startMatch(
    withScript(rulesFor(gallery, options), function* () {}),
    { options, ...setup },
  );
}

/** Fires one shot from the centre. */
function fire(match, seatIndex = 0) {
  match.fly({ buttons: InputButton.primary }, seatIndex).run(1);
  match.fly({}, seatIndex).run(20);
  return match;
}

/** A target that appears on the next tick, this far from the centre. */
function place(match, kind, offset) {
  return match.world.spawn(
    kind,
    { x: CENTRE.x + offset, y: CENTRE.y },
    { startTick: match.state.tick + 1, lifeTicks: 300 },
  );
}

testBalance(gallery);

test('a hit scores more when it is quick, central or part of a streak, and a miss ends the streak', () => {
  const pointsFor = (offset, waitTicks, streak) => {
    const match = emptyBooth();
    const actor = place(match, target, offset);
    streakState.of(match.seat).streak = streak;
    const { x, y } = actor.at(waitTicks + 1);
    if (waitTicks > 0) match.fly({ x: Math.round(x + offset), y: Math.round(y) }).run(waitTicks);
    return fire(match).seat.score;
  };
  expect([pointsFor(15, 0, 0), pointsFor(0, 0, 0), pointsFor(15, 150, 0), pointsFor(15, 0, 5)]).toEqual([
    20, 25, 15, 40,
  ]);
  const match = emptyBooth();
  streakState.of(match.seat).streak = 9;
  expect(streakState.of(fire(match).seat).streak).toBe(0);
});

test('everyone can hit a gold target once, and it pays more to whoever is behind', () => {
  const match = emptyBooth({ players: 2 });
  match.seat.score = 10_000;
  const gold = place(match, goldTarget, 0);
  for (const seatIndex of [0, 0, 1]) {
    const { x, y } = gold.at(match.state.tick + 41);
    fire(match.fly({ x: Math.round(x), y: Math.round(y) }, seatIndex).run(40), seatIndex);
  }
  expect(match.seat.score).toBe(10_030);
  expect(match.view.seats[1].score).toBeGreaterThan(30);
});

test('bullets never run out, but the gun fires at most three times a second', () => {
  const match = emptyBooth().fly((_view, _seat, { x, y }, tick) => ({
    x,
    y,
    buttons: tick % 2 ? InputButton.primary : 0,
  }));
  expect(match.run(seconds(10)).body.shotsFired).toBe(30);
});

test('the match lasts two minutes without a break', () => {
  const { state } = startMatch(gallery, party()).runTo();
  expect([state.outcome, state.endTick]).toEqual(['won', seconds(120)]);
});

test.each(['party', 'original'])('under %s rules, only the assist turns a narrow miss into a hit', (ruleset) => {
  const hits = [false, true].map((assist) => {
    const match = emptyBooth({ options: { ruleset }, seatSetups: [{ ...seatSetups(1)[0], assist }] });
    place(match, target, 35);
    return fire(match).seat.landedShots;
  });
  expect(hits).toEqual([0, 1]);
});

test('the blunderbuss throws the crosshair, and ducks replace the targets', () => {
  expect(distance(fire(emptyBooth(party('recoil'))).body, CENTRE)).toBeCloseTo(192, -1);
  const match = startMatch(gallery, party('ducks')).run(1);
  expect([match.live(duck).length, match.live(target).length]).toEqual([4, 0]);
});

test.each(gallery.options.twist.values)(
  'with twist %s, crosshairs are predicted exactly at 300 ms with stalls',
  (twist) => {
    expect(playFairly(gallery, twist, 20).predictionStats.shotsShown).toBeGreaterThan(5);
  },
);
