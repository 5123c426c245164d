import { expect, test } from 'vitest';
import { ReplayPlayer } from '../../client/ui/replay/player.ts';
import { verdictOf, verdictOfHeader } from '../../client/ui/scores/verdict.ts';
import { classic } from '../../shared/games/classic/index.ts';
import { gallery } from '../../shared/games/gallery/index.ts';
import { seconds, TICK_MS } from '../../shared/protocol/timing.ts';
import { decodeReplay } from '../../shared/replay/file.ts';
import { hashState } from '../../shared/sim/hash.ts';
import { HeadlessMatch } from '../../shared/sim/headless.ts';
import { resultOf } from '../../shared/sim/result.ts';
import { forge, record } from './support.ts';

const match = HeadlessMatch.ofBots(classic, 2, { seed: 2, limitTicks: seconds(20) });
const finish = record(match);
const hashes = new Map();
while (!match.isOver) {
  match.step();
  hashes.set(match.state.tick, hashState(match.view));
}
const file = finish();

/** On its clock every tick takes a tenth of a millisecond. */
function playerOf(bytes = file) {
  let nowMs = 0;
  return new ReplayPlayer(decodeReplay(bytes), () => (nowMs += 0.1));
}

function nextPicture(player) {
  for (let frames = 1; ; frames++) {
    const picture = player.update(TICK_MS);
    if (picture) return { ...picture, frames };
  }
}

test('a seek in either direction is spread over frames, and lands on the match as it was', () => {
  const player = playerOf();
  for (const second of [15, 9]) {
    player.seek(second);
    expect(player.update(TICK_MS)).toBeUndefined();
    expect(player.seekProgress.value).toBeLessThan(1);
    const { frame, frames, isCut } = nextPicture(player);
    expect(frames).toBeGreaterThan(3);
    expect({ isCut, tick: frame.tick, events: frame.events }).toEqual({
      isCut: true,
      tick: seconds(second),
      events: [],
    });
    expect(hashState(frame.view)).toBe(hashes.get(seconds(second)));
    expect(player.seekProgress.value).toBeUndefined();
  }
});

test('speed and pause set how far a frame goes', () => {
  const player = playerOf();
  nextPicture(player);
  player.speed.value = 4;
  expect(player.update(TICK_MS).frame.tick).toBeCloseTo(4);
  player.toggle();
  expect(player.update(TICK_MS).frame.tick).toBeCloseTo(4);
});

test('it stops at the end, and then plays again from the start', () => {
  const player = playerOf();
  player.seek(999);
  while (!player.hasEnded.value) nextPicture(player);
  expect([player.isPlaying.value, player.isVerified.value, player.second.value]).toEqual([false, true, 20]);
  player.toggle();
  expect(nextPicture(player).frame.tick).toBe(0);
  expect([player.isPlaying.value, player.hasEnded.value]).toEqual([true, false]);
});

test('a false result is detected without watching to the end', () => {
  const player = playerOf(forge(file, ({ header }) => header.result.score++));
  player.toggle();
  expect(() => {
    while (!player.isVerified.value) player.update(TICK_MS);
  }).toThrow('misstates its result');
});

test('a contest follows its winner, and is told in the words of its result', () => {
  const seatSetups = ['Idle', 'Ace'].map((name, colour) => ({ name, colour, bot: true }));
  const contest = new HeadlessMatch(gallery, { seed: 3, limitTicks: seconds(10), seatSetups });
  contest.bots.add(contest.view.seats[1], 'ace');
  const finishContest = record(contest);
  while (!contest.isOver) contest.step();
  const replay = decodeReplay(finishContest());
  const result = resultOf(contest.state, 'individual');
  const winner = result.placings[0].seat;
  expect(winner.index).toBe(1);
  expect(new ReplayPlayer(replay).followedSeat.value).toBe(winner.index);
  expect(verdictOfHeader(replay.header, false)).toEqual(verdictOf(result, false));
  expect(verdictOf(result, false).headline).toContain(winner.name);
});

test('lasting to the end with a score of 0 is no victory', () => {
  const endingOn = (score) => ({ players: [{ name: 'Ada' }], result: { outcome: 'won', score, scores: [score] } });
  expect(verdictOfHeader(endingOn(0), false)).toEqual({ headline: 'Match ended', isCelebration: false });
  expect(verdictOfHeader(endingOn(1), false)).toEqual({ headline: 'Victory!', isCelebration: true });
});
