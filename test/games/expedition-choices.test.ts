import { describe, expect, test } from 'vitest';
import { Onward } from '../../shared/games/expedition/choices.ts';
import { choiceState, routeOf } from '../../shared/games/expedition/state.ts';
import { InputButton, withChoice } from '../../shared/protocol/input.ts';
import { SeatStatus } from '../../shared/protocol/match-state.ts';
import { INPUT_WAIT_TICKS, seconds } from '../../shared/protocol/timing.ts';
import { shipState } from '../../shared/shooter/fight/state.ts';
import { answering, startRun } from '../support/expedition.ts';
import { idle, seatSetups } from '../support/match.ts';

/** An idle team never takes the coins, so it earns no extra pick. */
const MISSED_GOAL = { practice: 'goldRush' };

function atDraft(setup = {}) {
  const match = startRun({ options: MISSED_GOAL, ...setup });
  match.runUntil(() => match.questionOf());
  return match;
}

/** The seat's inputs are held back until `release`. */
function stall(match, seatIndex) {
  const receive = match.receive.bind(match);
  const held = [];
  match.receive = (index, inputs) => (index === seatIndex ? held.push(...inputs) : receive(index, inputs));
  return { release: () => Object.assign(match, { receive }).receive(seatIndex, held) };
}

describe('the draft', () => {
  test('offers each seat three, and ends as soon as the last has chosen', () => {
    const match = atDraft({ players: 2 });
    const offers = [match.offersOf(0), match.offersOf(1)];
    expect(offers.map((ids) => new Set(ids).size)).toEqual([3, 3]);
    expect(offers[0]).not.toEqual(offers[1]);
    match
      .fly(
        answering(({ kind }) => (kind === 'draft' ? 2 : undefined)),
        0,
      )
      .run(seconds(3));
    expect(match.team.runPhase).toBe('draft');
    match
      .fly(
        answering(({ kind }) => (kind === 'draft' ? 1 : undefined)),
        1,
      )
      .run(seconds(1.5));
    expect(match.team.runPhase).toBe('vote');
    expect([match.picksOf(0), match.picksOf(1)]).toEqual([[offers[0][2]], [offers[1][1]]]);
  });

  test('picks for one who has not chosen in ten seconds, and does not wait for one who is away', () => {
    const match = atDraft({ players: 2 });
    const [first] = match.offersOf(0);
    match.run(seconds(10));
    expect(match.picksOf(0)).toEqual([]);
    match.run(INPUT_WAIT_TICKS + 1);
    expect(match.picksOf(0)).toEqual([first]);

    match.runUntil(() => match.team.sectorNumber === 2);
    stall(match, 1);
    match.fly(answering(() => 0)).toPhase('draft');
    match.run(seconds(0.5));
    expect([match.picksOf(0).length, match.picksOf(1).length]).toEqual([2, 2]);
  });

  test('keeps the offer for a lone player who was away, and so does the vote', () => {
    const match = atDraft();
    const offers = match.offersOf();
    for (const phase of ['draft', 'vote']) {
      const link = stall(match.fly(idle).toPhase(phase), 0);
      match.runUntil(() => match.isDeserted);
      link.release();
      match.run(seconds(2));
      expect(match.questionOf().kind).toBe(phase);
      match.fly(answering(() => 1)).run(3);
    }
    expect([match.picksOf(), match.team.winner]).toEqual([[offers[1]], 2]);
  });

  test('counts a pick on its last tick that arrives as late as an input can', () => {
    const match = atDraft();
    const { endTick, choices } = match.questionOf();
    const offers = match.offersOf();
    match.runTo(endTick - 1).fly({ buttons: withChoice(0, choices[2]) });
    const link = stall(match, 0);
    match.run(INPUT_WAIT_TICKS);
    link.release();
    expect(match.run(2).picksOf()).toEqual([offers[2]]);
  });

  test('takes a choice that is still held as the answer to no later question', () => {
    const match = startRun({ options: { practice: 'relay' } });
    match.bots.add(match.seat, 'ace');
    match
      .toPhase('cleared')
      .fly(idle)
      .runUntil(() => match.questionOf());
    expect(choiceState.of(match.seat).picksLeft).toBe(2);
    match.fly({ buttons: withChoice(0, match.questionOf().choices[1]) }).run(seconds(3));
    expect(match.picksOf()).toHaveLength(1);
    expect(match.questionOf().kind).toBe('draft');
  });

  test('ignores choices that name no option, and the bomb button', () => {
    const match = atDraft();
    const { bombs } = shipState.of(match.seat);
    const wrong = [1, 2, 3, 4, 5, 6, 7].filter((choice) => !match.questionOf().choices.includes(choice));
    for (const choice of wrong)
      match
        .fly({ buttons: withChoice(InputButton.secondary, choice) })
        .run(2)
        .fly(idle)
        .run(2);
    expect(match.picksOf()).toEqual([]);
    expect(shipState.of(match.seat).bombs).toBe(bombs);
  });
});

describe('a late joiner', () => {
  function joinInSector9() {
    const match = startRun({ options: { sector: '9', practice: 'swarm' } }).run(seconds(5));
    const seat = match.join(seatSetups(2)[1]);
    return { match: match.fly(idle, 1), seat };
  }

  test('drafts as many as the others have, in safety, while they fly', () => {
    const { match, seat } = joinInSector9();
    const chosen = [];
    while (chosen.length < 8) {
      match.fly(idle, 1).run(seconds(4));
      expect(seat.safeUntilTick).toBeGreaterThan(match.state.tick + seconds(1));
      chosen.push(match.offersOf(1)[1]);
      match.fly({ buttons: withChoice(0, match.questionOf(1).choices[1]) }, 1).run(2);
    }
    expect(match.picksOf(1)).toEqual(chosen);
    expect(match.picksOf(0)).toHaveLength(8);
    expect(match.questionOf(1)).toBeUndefined();
    expect(match.run(seconds(1)).state.tick + seconds(2)).toBeGreaterThanOrEqual(seat.safeUntilTick);
  });

  test('who chooses nothing gets all the picks at the first deadline', () => {
    const { match } = joinInSector9();
    expect(match.run(seconds(11)).picksOf(1)).toHaveLength(8);
  });

  test('who left and comes back drafts what they missed', () => {
    const match = atDraft({ players: 2 });
    match.leave(1);
    match.fly(answering(() => 0)).runUntil(() => match.team.sectorNumber === 2);
    expect(match.picksOf(1)).toEqual([]);
    match.run(seconds(20)).rejoin(1);
    const offers = match.run(seconds(3)).offersOf(1);
    expect(
      match
        .fly(
          answering(() => 2),
          1,
        )
        .run(2)
        .picksOf(1),
    ).toEqual([offers[2]]);
  });
});

describe('the vote', () => {
  function voted(votes, isBot = () => false) {
    const setups = seatSetups(votes.length).map((setup, index) => ({ ...setup, bot: isBot(index) }));
    const match = atDraft({ seatSetups: setups });
    for (const [index, vote] of votes.entries())
      match.fly(
        answering(({ kind }) => (kind === 'draft' ? 0 : vote)),
        index,
      );
    match.toPhase('vote');
    const fork = [match.team.left, match.team.right];
    expect(fork.map(({ risk }) => risk === 'none')).toEqual([true, false]);
    const openedTick = match.state.tick;
    match.runUntil(() => match.team.next);
    const ticks = match.state.tick - openedTick;
    match.toPhase('flight');
    return { ticks, winner: fork.findIndex((sector) => JSON.stringify(sector) === JSON.stringify(match.team.sector)) };
  }

  test('goes to the most votes, at once when all are in', () => {
    expect(voted([1, 0, 1])).toEqual({ winner: 1, ticks: 2 });
  });

  test('goes to the safe sector if nobody votes', () => {
    expect(voted([undefined])).toEqual({ winner: 0, ticks: seconds(8) + INPUT_WAIT_TICKS + 1 });
  });

  test('lets no bots outvote a person', () => {
    expect(voted([0, 1, 1], (index) => index > 0).winner).toBe(0);
  });
});

describe('after the last sector', () => {
  function afterWin(place) {
    const match = startRun({ options: { sector: '12', practice: 'relay' } });
    match.fly(answering(({ kind }) => (kind === 'onward' ? place : 0))).toPhase('onward');
    return match.run(seconds(15));
  }

  test.each([Onward.goHome, undefined])('the run ends as won, unless the team votes to fly on (%s)', (place) => {
    expect(afterWin(place).state.outcome).toBe('won');
  });

  test.each([
    ['the team falls', (match) => match.world.hurt(match.seat, 99, match.state.tick, SeatStatus.down)],
    ['the host ends the match', (match) => match.stop()],
    ['everybody leaves', (match) => match.leave(0)],
  ])('the win is kept when %s further on', (_, end) => {
    const match = afterWin(Onward.flyOn);
    expect([match.state.outcome, routeOf(match.state).at(-1).number]).toEqual(['', 13]);
    end(match);
    expect(match.run(2).state.outcome).toBe('won');
  });
});

test('the daily has one route and the same offers, whatever the team is and does', () => {
  function play(players, place, route) {
    const match = startRun({ players, options: { route } });
    const offers = Array.from({ length: players }, () => new Map());
    for (const { index } of match.view.seats) {
      const note = (question) => {
        if (question.kind === 'draft') offers[index].set(question.number, question.offers);
        return place;
      };
      match.fly(answering(note), index);
    }
    match.runUntil(() => match.team.sectorNumber === 4);
    return { route: routeOf(match.state).map(({ sector }) => sector), offers: [...offers.at(-1).values()].slice(0, 3) };
  }
  expect(play(3, 1, 'daily')).toEqual(play(1, 0, 'daily'));
  expect(play(1, 1, 'random').route).not.toEqual(play(1, 0, 'random').route);
});
