import { describe, expect, test } from 'vitest';
import { campaign } from '../../shared/games/campaign/index.ts';
import { classic } from '../../shared/games/classic/index.ts';
import { gallery } from '../../shared/games/gallery/index.ts';
import { holdon } from '../../shared/games/holdon/index.ts';
import { InputButton } from '../../shared/protocol/input.ts';
import { SeatStatus } from '../../shared/protocol/match-state.ts';
import { seconds } from '../../shared/protocol/timing.ts';
import { decodeReplay } from '../../shared/replay/file.ts';
import { shipState } from '../../shared/shooter/fight/state.ts';
import { hashState } from '../../shared/sim/hash.ts';
import { HeadlessMatch } from '../../shared/sim/headless.ts';
import { record, verify } from '../replay/support.ts';
import { makeInvulnerable, seatSetups, startMatch } from '../support/match.ts';

describe('a player who leaves and comes back', () => {
  test.each([
    ['hurt', 2, SeatStatus.playing],
    ['out', 6, SeatStatus.out],
  ])('is still %s, on the same seat', (_, damage, status) => {
    const match = makeInvulnerable(startMatch(classic, { players: 2 })).run(seconds(10));
    const { seat } = match;
    match.world.hurt(seat, damage, match.state.tick);
    const { score } = seat;
    match.leave(0);
    match.run(seconds(5));
    expect(match.rejoin(0)).toBe(true);
    match.run(2);
    expect([seat.hp, seat.score, seat.status, seat.away]).toEqual([6 - damage, score, status, false]);
    expect(match.view.seats).toHaveLength(2);
  });

  test('is out of a game in which being away ends the round', () => {
    const match = startMatch(holdon, { players: 2 }).run(10);
    match.leave(0);
    match.run(30).rejoin(0);
    expect([match.run(5).seat.status, match.seat.score]).toEqual([SeatStatus.out, 16]);
  });

  test('has the bullets of a round that began meanwhile', () => {
    const match = startMatch(gallery, { players: 2 });
    const tapping = (_view, _seat, body, tick) => ({
      x: body.x,
      y: body.y,
      buttons: tick % 2 ? InputButton.primary : 0,
    });
    match.fly(tapping).run(30).fly({});
    expect(match.body.shotsFired).toBe(10);
    match.leave(0);
    match.fly(tapping, 1).runUntil(() => match.bodyOf(match.view.seats[1]).shotsFired === 10);
    match.runUntil(() => match.bodyOf(match.view.seats[1]).shotsFired === 0);
    match.fly({}, 1).run(seconds(2)).rejoin(0);
    expect(match.run(2).body.shotsFired).toBe(0);
  });
});

test('forty people can come and go, and the replay has them all', () => {
  const match = HeadlessMatch.ofBots(campaign, 2, { seed: 3 });
  const finish = record(match);
  match.runTo(1).leave(1);
  for (const seatSetup of seatSetups(40)) {
    expect(match.takesLateJoiners).toBe(true);
    const seat = match.join(seatSetup);
    match.bots.add(seat, 'ace');
    match.runTo(match.state.tick + 20).leave(seat.index);
  }
  expect([match.rejoin(1), match.rejoin(41), match.rejoin(41)]).toEqual([true, true, false]);
  match.runTo(match.state.tick + 200).stop();
  const slots = match.view.seats.filter(({ status }) => status !== SeatStatus.left).map(({ slot }) => slot);
  expect(new Set(slots).size).toBe(3);

  match.runTo();
  const file = finish();
  expect(decodeReplay(file).header.players).toHaveLength(42);
  expect(hashState(verify(file).view)).toBe(hashState(match.view));
});

describe('the state hash', () => {
  const view = () =>
    new HeadlessMatch(campaign, { seed: 1, seatSetups: seatSetups(1), options: { practice: 'sunrise' } });
  test.each([
    [
      'a bomb traded for a power point',
      ({ seats: [seat] }) => [shipState.of(seat).bombs--, shipState.of(seat).power++],
    ],
    ['a mirrored volley', ({ volleys }) => Object.assign(volleys[0].state, { mirrored: true })],
    ['a changed top health', ({ actors }) => actors.at(-1).state.maxHp++],
    ['a changed outcome', ({ state }) => Object.assign(state, { outcome: 'won' })],
  ])('differs after %s', (_, change) => {
    const match = view().runTo(seconds(3));
    const before = hashState(match.view);
    change(match.view);
    expect(hashState(match.view)).not.toBe(before);
  });
});
