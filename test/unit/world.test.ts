import { expect, test } from 'vitest';
import { fighter, LEVELS, PLANE } from '../../shared/games/classic/entities.ts';
import { classic } from '../../shared/games/classic/index.ts';
import { Ease } from '../../shared/protocol/match-state.ts';
import { ANNOUNCE_TICKS } from '../../shared/protocol/timing.ts';
import { resolveOptions } from '../../shared/sim/game-rules.ts';
import { placeOf } from '../../shared/sim/result.ts';
import { startMatch, withScript } from '../support/match.ts';

const { bullet } = LEVELS[0];
const empty = withScript(classic, function* () {});

test('a hazard cannot start too soon to be announced', () => {
  const { world } = startMatch(empty);
  expect(() => world.spawn(fighter, { x: 0, y: 0 }, { startTick: ANNOUNCE_TICKS - 1 })).toThrow('announced ahead');
});

test('a leg eases and bends, and ends where it says', () => {
  const { world } = startMatch(empty);
  const actor = world.spawn(fighter, { x: 0, y: 100 });
  expect(world.move(actor, { x: 200, y: 100 }, 40, { ease: Ease.inOut, bend: 30 })).toBe(40);
  const at = (age) => ({ ...actor.at(actor.startTick + age) });
  expect(at(20)).toMatchObject({ x: 100, y: 130 });
  expect(at(10).x).toBeLessThan(50);
  expect(at(99)).toMatchObject({ x: 200, y: 100 });
});

test('an actor that moves for ever keeps few legs, and stays on its path', () => {
  let actor;
  const pacing = withScript(classic, function* (world) {
    actor = world.spawn(fighter, { x: 400, y: 50 });
    for (let segment = 0; ; segment++) yield world.move(actor, { x: segment % 2 ? 400 : 300, y: 50 }, 20);
  });
  startMatch(pacing).run(2010);
  expect(actor.state.segments.length).toBeLessThan(10);
  expect(actor.at(2010).x).toBe(350);
});

test('a part follows its parent, and ends with it', () => {
  const { world } = startMatch(empty);
  const parent = world.spawn(fighter, { x: 100, y: 100 });
  const part = world.spawn(fighter, { x: 30, y: 0 }, { parent });
  world.move(parent, { x: 200, y: 100 }, 10);
  expect(part.at(parent.startTick + 5)).toMatchObject({ x: 180, y: 100 });
  world.remove(parent, 90);
  expect(part.state.endTick).toBe(90);
});

test('a clearing removes the bullets inside it from its tick on, and no others', () => {
  const match = startMatch(empty);
  const [inside, outside] = [100, 300].map((x) => match.world.fire({ x, y: 0 }, bullet));
  match.world.clear({ x: 100, y: 40 }, 50, ANNOUNCE_TICKS + 10);
  const isGone = (volley, age) => match.view.isBulletGone(volley, 0, ANNOUNCE_TICKS + age);
  expect([isGone(inside, 9), isGone(inside, 10), isGone(inside, 90), isGone(outside, 90)]).toEqual([
    false,
    true,
    true,
    false,
  ]);
});

test('a flick cannot pass through a bullet', () => {
  const match = startMatch(empty);
  match.world.fire({ x: 200, y: 300 }, bullet);
  const flick = (toX) =>
    match.view.bulletsHitting(match.seat, PLANE, { x: 50, y: 320 }, { x: toX, y: 320 }, ANNOUNCE_TICKS + 5);
  expect([flick(400), flick(100)]).toEqual([true, false]);
});

test('equal scores share a place', () => {
  const scores = [9, 5, 9, 1];
  expect(scores.map((score) => placeOf(score, scores))).toEqual([1, 3, 1, 4]);
});

test('an unknown option or value is named', () => {
  const rules = { ...classic, options: { pace: { values: ['slow', 'fast'], default: 'slow' } } };
  expect(resolveOptions(rules)).toEqual({ pace: 'slow' });
  expect(() => resolveOptions(rules, { pace: 'warp' })).toThrow('pace cannot be "warp". Choose from: slow, fast.');
  expect(() => resolveOptions(rules, { constructor: 'x' })).toThrow('no option "constructor"');
});
