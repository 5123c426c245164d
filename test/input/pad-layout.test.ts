import { expect, test } from 'vitest';
import { DPAD, UnmappedPad } from '../../client/input/pad-layout.ts';

const state = (axes, pressed = []) => ({
  axes,
  buttons: Array.from({ length: 16 }, (_, index) => ({ pressed: pressed.includes(index) })),
});
const IDLE = { x: 0, y: 0, pressed: [] };

test('pedals that rest at one end, and a switch that is on, count only while they are moved', () => {
  const resting = state([-1, -1], [0]);
  const pad = new UnmappedPad(resting, 0);
  expect(pad.read(resting, 1000)).toEqual(IDLE);
  expect(pad.read(state([0, -1], [0]), 1016)).toEqual(IDLE);
  expect(pad.read(state([1, -1], [0]), 1032).x).toBe(1);
  expect(pad.read(resting, 1048)).toEqual(IDLE);
});

test('a stick and a button that were held at first work fully once let go', () => {
  const held = state([-1, 0], [0]);
  const pad = new UnmappedPad(held, 0);
  pad.read(state([0, 0]), 500);
  expect(pad.read(held, 516)).toEqual({ x: -1, y: 0, pressed: [0] });
});

test('every face button acts, Start opens the menu, and buttons 12 to 15 are no d-pad', () => {
  const pad = new UnmappedPad(state([0, 0]), 0);
  expect(pad.read(state([0, 0], [2, 3, 9, 12]), 16).pressed).toEqual([0, 1, 9]);
});

test('a d-pad works as a hat, and as the last two of eight axes', () => {
  const hat = (value) => state([...Array(9).fill(0), value]);
  const pad = new UnmappedPad(hat(0), 0);
  const readings = [0, 9 / 7, -1, 5 / 7, -1 / 7].map((value) => pad.read(hat(value), 16).pressed);
  expect(readings).toEqual([[], [], [DPAD.up], [DPAD.left], [DPAD.right, DPAD.down]]);

  const linux = new UnmappedPad(state([0, 0, -1, 0, 0, -1, 0, 0]), 0);
  expect(linux.read(state([0, 0, -1, 0, 0, -1, -1, 1]), 16).pressed).toEqual([DPAD.left, DPAD.down]);
});
