import { describe, expect, test } from 'vitest';
import { campaign } from '../../shared/games/campaign/index.ts';
import { distance } from '../../shared/math/geometry.ts';
import { Random } from '../../shared/math/random.ts';
import { InputButton } from '../../shared/protocol/input.ts';
import { seconds } from '../../shared/protocol/timing.ts';
import { drop } from '../../shared/shooter/fight/pickups.ts';
import { levelOf, MAX_POWER, multiplierOf, POWER_PER_LEVEL, shipState } from '../../shared/shooter/fight/state.ts';
import { GrazeDetector } from '../../shared/shooter/graze.ts';
import { ATTACK_IDS } from '../../shared/shooter/ids.ts';
import { enemies, pickups } from '../../shared/shooter/kinds.ts';
import { PAD_Y } from '../../shared/shooter/ship-pads.ts';
import { emptySky, eventsOf, kill, practise, pressBomb, runToEvent, shootAt } from '../support/campaign.ts';
import { makeInvulnerable, startMatch } from '../support/match.ts';

const [SWALLOW, KESTREL, OWL] = [0, 1, 2];

/** What a ship does in five seconds to a target 300 px ahead. */
function damageDealt({ ship, power = 0, buttons = 0, aside = 0 }) {
  const match = emptySky().fly({ buttons });
  shipState.of(match.seat).ship = ship;
  shipState.of(match.seat).power = power;
  const target = match.world.spawn(enemies.prism, { x: match.seat.x + aside, y: match.seat.y - 300 }, { hp: 9999 });
  match.run(seconds(6));
  return 9999 - target.state.hp;
}

describe('ships', () => {
  test.each([
    [0, 55],
    [InputButton.focus, 22.5],
  ])('with buttons %i cover %d px in ten ticks, however far the pointer is', (buttons, pixels) => {
    const match = emptySky();
    const start = { x: match.seat.x, y: match.seat.y };
    match.fly({ x: start.x, y: -1000, buttons }).run(10);
    expect(distance(start, match.seat)).toBe(pixels);
  });

  test('differ: the Kestrel hits hardest, the Swallow covers more sky, and the Owl needs no aim', () => {
    const dealt = (setup) => [SWALLOW, KESTREL, OWL].map((ship) => damageDealt({ ship, power: MAX_POWER, ...setup }));
    const ahead = dealt({ buttons: InputButton.focus });
    expect(ahead[KESTREL]).toBeGreaterThan(Math.max(ahead[SWALLOW], ahead[OWL]));
    expect(dealt({ aside: 70 }).map(Boolean)).toEqual([true, false, true]);
    expect(dealt({ aside: 170 }).map(Boolean)).toEqual([false, false, true]);
  });

  test.each([SWALLOW, KESTREL, OWL])('ship %i hits harder with each level, and when focused', (ship) => {
    const byLevel = [0, 1, 2, 3].map((step) =>
      damageDealt({ ship, power: step * POWER_PER_LEVEL, buttons: InputButton.focus }),
    );
    for (const step of [1, 2, 3]) expect(byLevel[step]).toBeGreaterThan(byLevel[step - 1]);
    expect(byLevel[3]).toBeGreaterThan(damageDealt({ ship, power: MAX_POWER }));
  });

  test('are chosen by flying onto a pad, each player for themselves', () => {
    const match = startMatch(campaign, { players: 2 });
    const ships = () => match.view.seats.map((seat) => shipState.of(seat).ship);
    expect(ships()).toEqual([SWALLOW, KESTREL]);
    match.fly({ x: 360, y: PAD_Y }).run(seconds(2));
    expect(ships()).toEqual([OWL, KESTREL]);
  });
});

describe('a hit', () => {
  test('needs the hit box: a bullet 5 px to the side misses, and one 4 px to the side does not', () => {
    const livesAfter = (aside) => {
      const match = emptySky();
      shootAt(match, match.seat, aside);
      return match.run(seconds(3)).view.seats[0].hp;
    };
    expect([livesAfter(5), livesAfter(4)]).toEqual([4, 3]);
  });

  test('costs a life, the multiplier and 30% of the power, and leaves two bombs and 3.5 s of safety', () => {
    const match = emptySky();
    const { seat } = match;
    shipState.of(seat).power = 50;
    shipState.of(seat).heat = 50;
    shipState.of(seat).bombs = 0;
    const hit = kill(match);
    expect([seat.hp, multiplierOf(seat), shipState.of(seat).power, shipState.of(seat).bombs]).toEqual([3, 1, 35, 2]);
    expect(seat.safeUntilTick).toBe(hit.tick + seconds(3.5));
    shootAt(match);
    match.run(seconds(3));
    expect(seat.hp).toBe(3);
  });

  test('is recorded on the tick of the touch, though it first waits for a bomb', () => {
    const match = emptySky();
    const { tick } = kill(match);
    expect(match.state.tick).toBe(tick + 12);
    const isTouchedOn = (when) => campaign.isTouched(match.view, match.seat, match.seat, match.seat, when);
    expect([isTouchedOn(tick - 1), isTouchedOn(tick)]).toEqual([false, true]);
  });

  test('comes from touching an enemy too', () => {
    const match = emptySky();
    match.world.spawn(enemies.golem, match.seat);
    expect(runToEvent(match, 'hit').tick).toBe(60);
  });

  test('is found by the grazing pass exactly when the plain test finds it, in every attack', () => {
    let touches = 0;
    for (const id of ATTACK_IDS) {
      const random = new Random(1, id);
      const match = makeInvulnerable(practise(id));
      const { view, seat } = match;
      const grazer = new GrazeDetector(() => undefined);
      while (match.state.tick < seconds(12)) {
        if (match.state.tick % 25 === 0) match.fly({ x: random.int(0, 480), y: random.int(250, 640) });
        const from = { x: seat.x, y: seat.y };
        const { tick } = match.run(1).state;
        const isTouched = campaign.isTouched(view, seat, from, seat, tick);
        if (grazer.sweep(view, seat, from, seat, tick) !== isTouched) expect.fail(`${id} differs on ${tick}`);
        if (isTouched) touches++;
      }
    }
    expect(touches).toBeGreaterThan(300);
  });
});

describe('a bomb', () => {
  test.each([
    [12, 4],
    [13, 3],
  ])('pressed %i ticks after a touch leaves %i lives', (delayTicks, lives) => {
    const match = emptySky();
    shootAt(match);
    runToEvent(match, 'struck');
    match.run(delayTicks - 1);
    pressBomb(match);
    match.run(seconds(1));
    expect(match.seat.hp).toBe(lives);
    expect(eventsOf(match, 'bomb').map(({ value }) => value)).toEqual([lives - 3]);
  });

  test('counts by the input’s tick, however late that input arrives', () => {
    const match = emptySky();
    shootAt(match);
    runToEvent(match, 'struck');
    const held = [];
    const receive = match.receive.bind(match);
    match.receive = (_seat, inputs) => held.push(...inputs);
    match.run(10);
    pressBomb(match);
    match.run(18);
    receive(0, held);
    match.run(1);
    expect([match.seat.hp, shipState.of(match.seat).bombs]).toEqual([4, 2]);
  });

  test('clears bullets and hurts enemies nearby, and nothing far away', () => {
    const match = emptySky();
    const { seat, world, view } = match;
    const bullets = [60, -225].map((aside) => shootAt(match, seat, aside));
    const foes = [
      { x: seat.x + 100, y: seat.y },
      { x: 30, y: 60 },
    ].map((at) => world.spawn(enemies.golem, at));
    match.run(65);
    pressBomb(match);
    match.run(30);
    expect(bullets.map((bullet) => view.isBulletGone(bullet, 0, match.state.tick))).toEqual([true, false]);
    expect(foes.map(({ state }) => state.maxHp - state.hp)).toEqual([180, 0]);
  });

  test('gives 2.5 s of safety, in which a second press is not wasted, and runs out after three', () => {
    const match = emptySky();
    for (let press = 0; press < 12; press++) {
      pressBomb(match);
      match.run(58);
    }
    expect(eventsOf(match, 'bomb').map(({ tick }) => tick)).toEqual([1, 181, 361]);
    expect(match.seat.safeUntilTick).toBe(361 + seconds(2.5));
  });
});

describe('the score', () => {
  test('counts a bullet as grazed within 20 px, twelve ticks apart and three times at most', () => {
    const grazes = (aside, followsIt) => {
      const match = emptySky();
      match.fly({ y: 300 }).run(60);
      const { startTick } = shootAt(match, match.seat, aside);
      if (followsIt)
        match.fly((_view, _seat, { x }, tick) => ({
          x,
          y: Math.max(300, 180 + 2.4 * (tick - startTick)),
          buttons: 0,
        }));
      return shipState.of(match.run(seconds(5)).view.seats[0]).graze;
    };
    expect([grazes(23), grazes(21), grazes(10), grazes(10, true)]).toEqual([0, 1, 2, 3]);
  });

  test('is multiplied by grazing, and the multiplier cools without it', () => {
    const match = emptySky();
    const { seat, world } = match;
    for (let bullet = 0; bullet < 11; bullet++) shootAt(match, seat, 21);
    match.runUntil(() => shipState.of(seat).graze > 0);
    expect(multiplierOf(seat)).toBe(3);

    shipState.of(seat).heat = 79;
    const before = seat.score;
    world.spawn(enemies.scout, { x: seat.x, y: seat.y - 60 });
    runToEvent(match, 'kill');
    expect(seat.score - before).toBe(8 * enemies.scout.points);
    match.run(seconds(40));
    expect(multiplierOf(seat)).toBe(1);
  });
});

describe('pickups', () => {
  test('are there for each player, once', () => {
    const match = emptySky({ players: 2 });
    match.fly({ x: 240 }, 0).fly({ x: 240 }, 1);
    for (const kind of Object.values(pickups)) drop(match.world, [kind], { x: 240, y: 400 });
    match.run(seconds(3));
    for (const seat of match.view.seats) {
      expect([shipState.of(seat).power, seat.score, shipState.of(seat).bombs, seat.hp]).toEqual([1, 100, 4, 5]);
    }
  });

  test('raise the weapon to level 4, and then give points', () => {
    const match = emptySky();
    shipState.of(match.seat).power = MAX_POWER - 1;
    drop(match.world, [pickups.power, pickups.power], match.seat);
    match.run(2);
    expect([levelOf(match.seat), match.seat.score, eventsOf(match, 'levelUp').length]).toEqual([4, 100, 1]);
  });
});
