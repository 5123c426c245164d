import { afterEach, expect, test } from 'vitest';
import { findGame, games } from '../../client/games/registry.ts';
import { bindingsOf, rebind, resetBindings } from '../../client/input/bindings.ts';
import { hintFor, hintsFor } from '../../client/input/hints.ts';

afterEach(resetBindings);

const keysOf = (id: string, name: string) => bindingsOf(findGame(id)).find((binding) => binding.name === name).keys;

test.each(games)('$rules.id can be played, and is explained, on every device', (game) => {
  const keys = bindingsOf(game).flatMap((binding) => binding.keys);
  expect(new Set(keys).size).toBe(keys.length);
  for (const device of ['keyboard', 'mouse', 'touch', 'gamepad'] as const) {
    for (const { label, inputs } of hintsFor(game, device)) {
      expect(label).not.toMatch(/^action\./);
      expect(inputs, `${label} on ${device}`).not.toEqual([]);
    }
  }
});

test('a rebound key shows in the hints', () => {
  rebind(games, 'runner.jump', 'KeyQ');
  expect(hintFor(findGame('runner'), 'jump', 'keyboard')).toBe('Q');
});

test('a key that is taken leaves its old control with another', () => {
  rebind(games, 'runner.jump', 'KeyJ');
  expect(keysOf('runner', 'runner.duck')).not.toContain('KeyJ');
  rebind(games, 'runner.duck', 'KeyJ');
  expect(keysOf('runner', 'runner.jump')).toContain('ArrowDown');
});

test('a direction takes its key from every game that steers', () => {
  rebind(games, 'move.up', 'Space');
  for (const game of games.filter(({ controls }) => controls.steering)) {
    const bindings = bindingsOf(game);
    expect(bindings.filter(({ keys }) => keys.includes('Space')).map(({ name }) => name)).toEqual(['move.up']);
    expect(bindings.filter(({ keys }) => keys.length === 0)).toEqual([]);
  }
  expect(keysOf('runner', 'runner.jump')).toContain('Space');
});

test.each(['Escape', 'Tab', 'F3', 'MetaLeft', ''])('%j cannot be bound', (code) => {
  expect(rebind(games, 'move.up', code)).toBe(false);
  expect(keysOf('classic', 'move.up')).toEqual(['ArrowUp', 'KeyW']);
});
