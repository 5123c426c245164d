import { describe, expect, test } from 'vitest';
import {
  FIELD,
  galleryState,
  isStanding,
  roundSchedule,
  STOP_SIGN,
  shooterState,
  target,
  targetUnder,
} from '../../shared/games/gallery/entities.ts';
import { gallery } from '../../shared/games/gallery/index.ts';
import { InputButton, toInput } from '../../shared/protocol/input.ts';
import { ANNOUNCE_TICKS, AWAY_TICKS, INPUT_WAIT_TICKS, seconds } from '../../shared/protocol/timing.ts';
import { HeadlessMatch } from '../../shared/sim/headless.ts';
import { idle, seatSetups, startMatch } from '../support/match.ts';

const isAsking = (match) => galleryState.of(match.state).askUntilTick > 0;

function press(match, intent = {}, seatIndex = 0) {
  return match
    .fly({ ...intent, buttons: InputButton.primary }, seatIndex)
    .run(1)
    .fly(intent, seatIndex)
    .run(1);
}

function follow(match, actor, seatIndex, fireTick) {
  match.fly(
    (_view, _seat, _body, tick) => ({ ...actor.at(tick), buttons: tick === fireTick ? InputButton.primary : 0 }),
    seatIndex,
  );
}

function emptyTheGun(match) {
  match.fly({ x: 0, y: 0 }).run(60);
  for (let shot = 0; shot < 10; shot++) press(match);
  return match;
}

describe('the targets', () => {
  test('are 8 discs of radius 20 on an 800 × 600 field, and more for a group', () => {
    expect([FIELD, target.shape.radius]).toEqual([{ width: 800, height: 600 }, 20]);
    expect([1, 2, 8].map((players) => startMatch(gallery, { players }).live(target).length)).toEqual([8, 13, 43]);
  });

  test('step −10, 0 or +10 px on each axis, ten times a second, gliding, wholly inside the field', () => {
    const strides = new Set();
    for (const actor of startMatch(gallery, { players: 8 }).live(target)) {
      for (let tick = 0; tick < seconds(30); tick += 6) {
        const [from, half, to] = [0, 3, 6].map((later) => ({ ...actor.at(tick + later) }));
        strides.add(`${to.x - from.x},${to.y - from.y}`);
        expect(half.x === (from.x + to.x) / 2 && to.x >= 20 && to.x <= 780 && to.y >= 20 && to.y <= 580).toBe(true);
      }
    }
    expect(strides).toEqual(new Set([-10, 0, 10].flatMap((x) => [-10, 0, 10].map((y) => `${x},${y}`))));
  });
});

describe('the crosshair', () => {
  test('starts at the centre, moves as the arrows ask, is capped for a pointer, and stays inside', () => {
    const match = startMatch(gallery);
    expect(match.seat).toMatchObject({ x: 400, y: 300 });
    expect(match.fly((_view, _seat, { x, y }) => ({ x: x + 5, y: y - 5, buttons: 0 })).run(2).seat).toMatchObject({
      x: 410,
      y: 290,
    });
    expect(match.fly({ x: 2000, y: -500 }).run(1).seat).toMatchObject({ x: 420, y: 280 });
    expect(match.run(60).seat).toMatchObject({ x: 800, y: 0 });
  });

  test('fires a tap when it gets there', () => {
    const match = press(startMatch(gallery), { x: 500, y: 300 });
    expect(match.runTo(9).body.shotsFired).toBe(0);
    expect(match.runTo(10).body).toMatchObject({ x: 500, shotsFired: 1, shotTick: 10 });
  });

  test('fires once for each press, ten times a round', () => {
    const match = startMatch(gallery, { players: 2 });
    expect(match.fly({ buttons: InputButton.primary }).run(50).body.shotsFired).toBe(1);
    const score = emptyTheGun(match).seat.score;
    follow(match, match.live(target).at(-1), 0, 300);
    expect(match.runTo(301).body).toMatchObject({ shotsFired: 10, shotTick: 300 });
    expect(match.seat.score).toBe(score);
  });
});

describe('a shot', () => {
  test('hits within the radius, the rim included', () => {
    const { view, seat, live } = startMatch(gallery);
    const [actor] = live(target);
    const { x, y } = actor.at(0);
    expect(targetUnder(view, seat, { x: x + 12, y: y + 16 }, 0)).toBe(actor);
    expect(targetUnder(view, seat, { x: x + 12, y: y + 17 }, 0)).toBeUndefined();
  });

  test('removes one target of two that overlap, and scores 1', () => {
    const match = startMatch(gallery);
    const twins = [0, 0].map(() => match.world.spawn(target, match.seat, { startTick: 0 }));
    press(match);
    expect([match.seat.score, twins.filter((actor) => isStanding(actor, 2)).length]).toEqual([1, 1]);
  });

  test.each([
    [30, 1],
    [31, 0],
  ])('%i ticks after a rival’s hit scores %i', (laterTicks, points) => {
    const match = startMatch(gallery, { players: 2, seed: 3 });
    const [actor] = match.live(target);
    follow(match, actor, 0, 100);
    follow(match, actor, 1, 100 + laterTicks);
    expect(match.runTo(200).view.seats.map((seat) => seat.score)).toEqual([1, points]);
  });
});

describe('a round', () => {
  test('ends when the targets are gone', () => {
    const match = startMatch(gallery);
    match.bots.add(match.seat, 'ace');
    match.runUntil(() => isAsking(match));
    expect([shooterState.of(match.seat).roundScore, match.live(target)]).toEqual([8, []]);
    expect(match.body.shotsFired).toBeLessThan(10);
  });

  test('ends when everyone’s bullets are gone, and not before', () => {
    expect(isAsking(emptyTheGun(startMatch(gallery)).run(1))).toBe(true);
    expect(isAsking(emptyTheGun(startMatch(gallery, { players: 2 })).run(1))).toBe(false);
  });

  test('ends after 30 s, and the match with it if nobody answers', () => {
    const match = startMatch(gallery);
    expect(match.runUntil(() => isAsking(match)).state.tick).toBe(seconds(30));
    expect(galleryState.of(match.runTo().state).round).toBe(1);
  });

  test('is followed, if the player goes on, by one with bullets, crosshair and score reset', () => {
    const match = startMatch(gallery, { seed: 3 });
    follow(match, match.live(target)[0], 0, 100);
    emptyTheGun(match.runTo(101)).run(60);
    expect(shooterState.of(match.seat).roundScore).toBe(1);
    press(match);
    match.run(ANNOUNCE_TICKS + 2);
    expect(match.seat).toMatchObject({ x: 400, y: 300, score: 1 });
    expect(match.body.shotsFired).toBe(0);
    expect([
      galleryState.of(match.state).round,
      shooterState.of(match.seat).roundScore,
      match.live(target).length,
    ]).toEqual([2, 0, 8]);
  });

  test('takes a press on its very first tick', () => {
    const match = press(emptyTheGun(startMatch(gallery)).run(60));
    const { startTick } = roundSchedule.of(match.state);
    press(match.runTo(startTick - 1), { x: 400, y: 300 });
    expect(match.body.shotsFired).toBe(1);
  });

  test('is the last if the player shoots the stop sign', () => {
    const match = press(emptyTheGun(startMatch(gallery)), { x: STOP_SIGN.x, y: STOP_SIGN.y }).run(70);
    expect([match.state.outcome, galleryState.of(match.state).round]).toEqual(['won', 1]);
  });

  test('is one of five, whose scores add up', () => {
    const match = HeadlessMatch.ofBots(gallery, 1, { seed: 1 }).runTo();
    expect([galleryState.of(match.state).round, match.view.seats[0].score]).toEqual([5, 40]);
  });
});

describe('a seat whose inputs arrive late', () => {
  /** Seat 0 flies by `intentOn`, and each input reaches the match `lateTicks` after its tick. Any other is idle. */
  function trailing(lateTicks, intentOn, players = 1) {
    const match = new HeadlessMatch(gallery, { seed: 3, seatSetups: seatSetups(players) });
    for (const seat of match.view.seats.slice(1)) match.bots.assign(seat, idle);
    const step = match.step.bind(match);
    match.step = () => {
      const tick = match.state.tick + 1 - lateTicks;
      const intent = intentOn(tick, match);
      if (intent) match.receive(0, [toInput(tick, { x: 0, y: 0, buttons: 0, ...intent })]);
      step();
    };
    return match;
  }
  const pressIf = (condition) => ({ buttons: condition ? InputButton.primary : 0 });
  const firstTarget = (match) => match.view.actors.find(({ kind }) => kind === target);

  test.each([1, 2, INPUT_WAIT_TICKS])(
    'by %i ticks does not start a round with the last one’s empty gun',
    (lateTicks) => {
      const match = trailing(lateTicks, (tick) => pressIf(tick > 100 && tick < 210 && tick % 2 === 0)).runTo(400);
      expect([
        galleryState.of(match.state).round,
        isAsking(match),
        match.bodyOf(match.view.seats[0]).shotsFired,
      ]).toEqual([2, false, 0]);
    },
  );

  test('takes nothing from the half second in which a rival can share its hit', () => {
    const match = trailing(24, (tick, own) => ({ ...firstTarget(own)?.at(tick), ...pressIf(tick === 100) }), 2);
    const actor = firstTarget(match.runTo(0));
    match.bots.assign(match.view.seats[1], (_view, _seat, _body, tick) => ({
      ...actor.at(tick),
      ...pressIf(tick === 100 + 24 + 30),
    }));
    expect(match.runTo(160).view.seats.map((seat) => seat.score)).toEqual([1, 1]);
  });

  test('has the whole 10 s to answer the question', () => {
    const lastTick = seconds(30) + INPUT_WAIT_TICKS + seconds(10) - 1;
    const match = trailing(24, (tick) => pressIf(tick === lastTick)).runTo(lastTick + 100);
    expect([galleryState.of(match.state).round, match.state.outcome]).toEqual([2, '']);
  });

  test('and then not at all has its round’s score reset, even if it is away by the round’s first tick', () => {
    const answerTick = seconds(32);
    const intentOn = (tick, own) =>
      tick <= answerTick && { ...firstTarget(own)?.at(tick), ...pressIf(tick === 100 || tick === answerTick) };
    const match = trailing(0, intentOn, 2);
    const [seat, rival] = match.view.seats;
    match.bots.assign(rival, (...args) => ({ ...idle(...args), ...pressIf(args[3] === answerTick + AWAY_TICKS) }));
    match.runTo(answerTick + 2 * AWAY_TICKS);
    expect([galleryState.of(match.state).round, seat.away, seat.score, shooterState.of(seat).roundScore]).toEqual([
      2,
      true,
      1,
      0,
    ]);
  });
});
