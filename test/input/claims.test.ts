import { describe, expect, test } from 'vitest';
import { games } from '../../client/games/registry.ts';
import { bindingFor, bindingsOf, flashKey } from '../../client/input/bindings.ts';
import { addsToLonePlayer, keysMayStandIn, outcomeOnCouch, ownerOfReturned } from '../../client/input/claims.ts';
import { hintsFor } from '../../client/input/hints.ts';
import { shareDevices } from '../../client/input/player-devices.ts';

const plugged = (claim) => ({ claim, isUnplugged: false });
const unplugged = (claim) => ({ claim, isUnplugged: true });

test.each([
  ['0 pad', [], false],
  ['0 pad', ['left'], false],
  ['left', ['0 pad'], false],
  ['left', ['0 pad', 'left'], false],
  ['1 pad', ['0 pad'], true],
  ['right', ['left'], true],
  ['left', ['right'], true],
])('a press on %s by a lone player who has used %j adds a player: %s', (pressed, used, outcome) => {
  expect(addsToLonePlayer(pressed, used)).toBe(outcome);
});

describe('on a couch', () => {
  test('a free device adds a player, but the arrows only once the other half is taken', () => {
    const pads = [plugged('0 pad'), plugged('1 pad')];
    const outcomes = ['1 pad', '2 pad', 'left', 'right'].map((pressed) => outcomeOnCouch(pressed, pads));
    expect(outcomes).toEqual([undefined, 'add', 'add', undefined]);
    expect(outcomeOnCouch('right', [...pads, plugged('left')])).toBe('add');
  });

  test('the keys go first to the player who has only used the mouse', () => {
    const players = [plugged(undefined), plugged('0 pad')];
    expect(outcomeOnCouch('left', players)).toEqual({ giveTo: players[0] });
  });

  test('a gamepad that returns goes to whoever lost that model, and another needs a press', () => {
    const players = [plugged('0 black'), unplugged('1 white'), unplugged('2 black')];
    expect(['3 black', '3 red', '0 black'].map((pad) => ownerOfReturned(pad, players))).toEqual([
      players[2],
      undefined,
      undefined,
    ]);
    expect(outcomeOnCouch('3 red', players)).toEqual({ giveTo: players[1] });
  });

  test('the keys stand in for a missing gamepad only if they steer nobody else', () => {
    const outcomes = ['0 pad', 'left', undefined].map((claim) => keysMayStandIn([plugged(claim), unplugged('1 pad')]));
    expect(outcomes).toEqual([true, false, false]);
    expect(keysMayStandIn([plugged('0 pad'), plugged('1 pad')])).toBe(false);
  });

  test.each([
    [
      ['0 pad', '1 pad'],
      ['all+mouse', 'none'],
    ],
    [
      ['0 pad', 'left'],
      ['none', 'all+mouse'],
    ],
    [
      ['right', 'left', '0 pad'],
      ['right+mouse', 'left', 'none'],
    ],
    [
      [undefined, 'left'],
      ['right+mouse', 'left'],
    ],
    [
      [undefined, 'left', 'right'],
      ['none+mouse', 'left', 'right'],
    ],
  ])('the claims %j share the keyboard as %j', (claims, shares) => {
    const described = shareDevices(claims).map(({ keys = 'none', hasPointer }) => keys + (hasPointer ? '+mouse' : ''));
    expect(described).toEqual(shares);
  });
});

test.each(games)('each half of the keyboard has every control of $rules.id, on keys of its own', (game) => {
  const keys = ['left', 'right'].flatMap((half) => {
    for (const { inputs } of hintsFor(game, { keys: half })) expect(inputs).not.toEqual([]);
    return [flashKey(half), ...bindingsOf(game, half).flatMap((binding) => binding.keys)];
  });
  expect(new Set(keys).size).toBe(keys.length);
  expect(bindingFor(game, 'ShiftRight', 'left')).toBeUndefined();
});
