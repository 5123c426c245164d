import { describe, expect, test } from 'vitest';
import { playSeeds } from '../../bench/balance/play.ts';
import { drone, FIREBALLS, gunship, isQueuedAttack, tanker } from '../../shared/games/rivals/entities.ts';
import { rivals } from '../../shared/games/rivals/index.ts';
import { FULL_METER, QUEUE_TICKS, rivalState, SUDDEN_DEATH_TICK, targetOf } from '../../shared/games/rivals/state.ts';
import { InputButton } from '../../shared/protocol/input.ts';
import { SeatStatus } from '../../shared/protocol/match-state.ts';
import { ANNOUNCE_TICKS, seconds } from '../../shared/protocol/timing.ts';
import { HeadlessMatch } from '../../shared/sim/headless.ts';
import { resultOf } from '../../shared/sim/result.ts';
import { disconnect, eventsOf, runToEvent } from '../support/campaign.ts';
import { makeInvulnerable, seatSetups, startMatch, withScript } from '../support/match.ts';

/** No waves, and each ship at the foot of a lane of its own. */
function emptySkies(players = 2, setup = {}) {
  const match = startMatch(
    withScript(rivals, function* () {}),
    { players, ...setup },
  );
  for (const { index } of match.view.seats) match.fly({ x: 130 + 60 * index, y: 600 }, index);
  return match.run(seconds(6));
}

/** Puts a column of drones above a ship, in its sky alone, and plays until the chain has ended. */
function chain(match, seat, length) {
  for (let index = 0; index < length; index++) {
    match.world.spawn(drone, { x: seat.x, y: 400 - 20 * index }, { targets: [seat] });
  }
  return runToEvent(match, 'chain');
}

const queueOf = (match, seat) => match.live().filter((actor) => isQueuedAttack(actor) && actor.existsFor(seat));
const volleysIn = (match, seat) =>
  match.view.volleys.filter((volley) => volley.existsFor(seat) && volley.state.endTick > match.state.tick);
const places = (match) => match.view.seats.map((seat) => placeOf(match, seat));
const placeOf = (match, seat) => resultOf(match.state, 'individual').placings.find((row) => row.seat === seat).place;

/** Takes a heart, with a fireball from the sender. */
function hit(match, victim, sender) {
  victim.safeUntilTick = 0;
  const at = { x: victim.x, y: victim.y + 12 };
  match.world.spawn(gunship, at, { owner: sender, targets: [victim], lifeTicks: 1, hp: 1000 });
  return runToEvent(match, 'hit');
}

function knockOut(match, victim, sender) {
  victim.hp = 1;
  hit(match, victim, sender);
}

describe('a chain', () => {
  test('destroys enemies in its own sky only', () => {
    const match = emptySkies();
    const [ann, bo] = match.view.seats;
    const row = [0, 1, 2, 3, 4].map((index) => match.world.spawn(drone, { x: ann.x, y: 300 - 30 * index }));
    expect(runToEvent(match, 'chain')).toMatchObject({ seat: ann.index, value: 5 });
    expect(row.map((enemy) => [enemy.existsFor(ann), enemy.existsFor(bo)])).toEqual(Array(5).fill([false, true]));
  });

  test.each([
    ['a drone', 1, 0],
    ['the tanker', 4, 80],
  ])('from %s of a loose group takes %i', (_, length, aside) => {
    const match = emptySkies();
    const x = match.seat.x + 80 - aside;
    match.world.spawn(tanker, { x, y: 200 });
    for (const at of [
      { x: x - 80, y: 200 },
      { x: x + 80, y: 200 },
      { x: x + 30, y: 130 },
    ])
      match.world.spawn(drone, at);
    expect(rivalState.of(match.run(seconds(3)).seat).longestChain).toBe(length);
  });

  test('waits in the target’s queue under its sender, and is then announced in that sky alone', () => {
    const match = emptySkies();
    const [ann, bo] = match.view.seats;
    chain(match, ann, 8);
    const [attack] = queueOf(match, bo);
    expect([attack.state.owner, queueOf(match, ann)]).toEqual([ann.index, []]);
    expect(attack.state.hp).toBe(3);
    expect(volleysIn(match.run(QUEUE_TICKS - 1), bo)).toEqual([]);
    const [volley] = volleysIn(match.run(ANNOUNCE_TICKS), bo);
    expect([volley.state.owner, volleysIn(match, ann)]).toEqual([ann.index, []]);
  });

  test.each([
    ['part of', 4, true, false],
    ['all of', 16, false, true],
  ])('cancels %s what is queued before it sends anything', (_, length, isLeft, isSent) => {
    const match = emptySkies();
    const [ann, bo] = match.view.seats;
    match.world.run(
      (function* () {
        yield 40;
        for (let index = 0; index < length; index++)
          match.world.spawn(drone, { x: bo.x, y: 400 - 20 * index }, { targets: [bo] });
      })(),
    );
    chain(match, ann, 8);
    const queued = queueOf(match, bo)[0].state.hp;
    expect(runToEvent(match, 'cancel')).toMatchObject({ seat: bo.index, value: Math.min(queued, length - 3) });
    expect([queueOf(match, bo).length > 0, queueOf(match, ann).length > 0]).toEqual([isLeft, isSent]);
  });
});

test('a fireball goes back bigger each time it is shot down, and the third return is a gunship', () => {
  const match = makeInvulnerable(emptySkies());
  const [ann, bo] = match.view.seats;
  match.world.spawn(FIREBALLS[0], { x: bo.x, y: 200 }, { owner: ann, targets: [bo] });
  const under = (view, seat, body, tick) => {
    const fireball = view.actors.find((actor) => actor.kind.harmful && actor.existsFor(seat) && actor.isLive(tick));
    return { x: fireball?.at(tick + 14).x ?? body.x, y: 600, buttons: 0 };
  };
  match.fly(under, 0).fly(under, 1);
  for (const [kind, sky] of [
    [FIREBALLS[1], ann],
    [FIREBALLS[2], bo],
    [gunship, ann],
  ]) {
    match.runUntil(() => match.live(kind).length > 0);
    expect(match.view.seats.filter((seat) => match.live(kind)[0].existsFor(seat))).toEqual([sky]);
  }
});

test('a full meter clears the sky, and each ship sends a signature of its own', () => {
  const sent = ['swallow', 'kestrel', 'owl'].map((loadout) => {
    const match = makeInvulnerable(
      emptySkies(2, { seatSetups: seatSetups(2).map((setup) => ({ ...setup, loadout })) }),
    );
    const [ann, bo] = match.view.seats;
    const press = () => match.fly({ buttons: InputButton.secondary }).run(1).fly({}).run(1);
    chain(match, bo, 14);
    match.run(QUEUE_TICKS + ANNOUNCE_TICKS);
    expect(volleysIn(press(), ann)).not.toEqual([]);
    rivalState.of(ann).meter = FULL_METER;
    expect([volleysIn(press().run(seconds(1)), ann), rivalState.of(ann).meter]).toEqual([[], 0]);
    return match.runUntil(() => volleysIn(match, bo).length > 0).view.volleys.at(-1).pattern.id;
  });
  expect(new Set(sent).size).toBe(3);
});

describe('targets', () => {
  test.each(['off', 'two'])('are alive, on another side, and have at most two attackers, with teams %s', (teams) => {
    const match = HeadlessMatch.ofBots(rivals, 8, { seed: 2, options: { teams } }, 'novice').runTo(1);
    const { view } = match;
    while (!match.runTo(match.state.tick + 20).state.outcome) {
      const targets = view.seats.map((seat) => targetOf(view, seat));
      for (const [index, target] of targets.entries()) {
        if (!target) continue;
        expect(target.status).toBe(SeatStatus.playing);
        expect(teams === 'two' ? target.index % 2 !== index % 2 : target.index !== index).toBe(true);
        expect(targets.filter((other) => other === target).length).toBeLessThanOrEqual(2);
      }
    }
    expect(new Set(places(match)).size).toBe(teams === 'two' ? 2 : 8);
  });

  test('favour the leader, and whoever has hit you', () => {
    const match = emptySkies(4);
    const [ann, bo, cy, di] = match.view.seats;
    for (const seat of [ann, bo, cy]) seat.hp = 1;
    match.run(seconds(3));
    expect(match.view.seats.filter((seat) => targetOf(match.view, seat) === di)).toHaveLength(2);
    for (const seat of match.view.seats) seat.hp = 4;
    hit(match, ann, cy);
    expect(targetOf(match.view, ann)).toBe(cy);
  });
});

describe('a ghost', () => {
  test('sends weaker attacks', () => {
    const powers = [false, true].map((isGhost) => {
      const match = emptySkies(3);
      if (isGhost) knockOut(match, match.seat);
      chain(match, match.seat, 15);
      return rivalState.of(match.seat).powerSent;
    });
    expect(powers[1]).toBeGreaterThan(0);
    expect(powers[1]).toBeLessThan(powers[0] / 2);
  });

  test.each([
    ['is back with one heart', 0, SeatStatus.playing, 1],
    ['stays a ghost in sudden death', SUDDEN_DEATH_TICK, SeatStatus.down, 0],
  ])('who lands a knockout %s', (_, tick, status, hp) => {
    const match = emptySkies(4).runTo(tick);
    const [ann, bo, cy] = match.view.seats;
    knockOut(match, ann, cy);
    knockOut(match, bo, ann);
    expect(eventsOf(match, 'knockout').map(({ seat, value }) => [seat, value])).toEqual([
      [2, 0],
      [0, 1],
    ]);
    expect([ann.status, ann.hp]).toEqual([status, hp]);
  });
});

describe('places', () => {
  test('follow the order of knockout', () => {
    const match = emptySkies(4);
    const [ann, bo, cy, di] = match.view.seats;
    chain(match, bo, 15);
    for (const victim of [bo, di, ann]) knockOut(match, victim, cy);
    expect([match.runTo().state.outcome, places(match)]).toEqual(['won', [2, 4, 1, 3]]);
  });

  test('go by hearts and then by hits landed at the limit', () => {
    const match = emptySkies(3, { limitTicks: seconds(20) });
    const [ann, bo, cy] = match.view.seats;
    hit(match, ann, bo);
    hit(match, bo);
    expect([places(match.runTo()), cy.hp]).toEqual([[3, 2, 1], 4]);
  });

  test('cannot be kept by staying away, or won back by leaving and returning', () => {
    const match = emptySkies(3);
    const [ann, bo] = match.view.seats;
    match.leave(bo.index);
    match.run(5).rejoin(bo.index);
    expect([match.run(5).view.seats[1].status, bo.hp]).toEqual([SeatStatus.down, 0]);
    disconnect(match, ann);
    expect(places(match.runTo())).toEqual([2, 3, 1]);
    expect(match.state.endTick).toBeLessThan(seconds(30));
  });
});

describe('over a few seeds', () => {
  const seeds = (count) => Array.from({ length: count }, (_, index) => index + 1);

  test('an ace beats a novice', () => {
    const matches = playSeeds(rivals, { bots: ['novice', 'ace'] }, seeds(10));
    expect(matches.filter(({ players }) => players[1].place === 1).length).toBeGreaterThanOrEqual(8);
  });

  test('four average bots take about two minutes, and lose most hearts to each other', () => {
    const matches = playSeeds(rivals, { bots: Array(4).fill('average') }, seeds(11));
    const lengths = matches.map((match) => match.seconds).sort((a, b) => a - b);
    expect(lengths[5]).toBeGreaterThan(80);
    expect(lengths[5]).toBeLessThan(150);
    const total = (key) => matches.flatMap(({ players }) => players).reduce((sum, player) => sum + player[key], 0);
    expect(total('heartsLostToRivals')).toBeGreaterThan(total('heartsLost') / 2);
  });
});
