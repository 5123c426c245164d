import { expect, onTestFinished, test, vi } from 'vitest';
import { games } from '../../client/games/registry.ts';
import { interceptPadPresses } from '../../client/input/gamepad.ts';
import { ALL_DEVICES, seatDevices } from '../../client/input/player-devices.ts';
import { watchSeatPresses } from '../../client/input/presses.ts';

test('the press that adds a couch player confirms nothing for the player who was alone', () => {
  const pads = [];
  let poll = (_nowMs: number) => {};
  const page = {
    navigator: { getGamepads: () => pads },
    document: { querySelector: () => null },
    addEventListener() {},
    cancelAnimationFrame() {},
    requestAnimationFrame: (callback) => (poll = callback),
  };
  for (const [name, value] of Object.entries(page)) vi.stubGlobal(name, value);
  onTestFinished(() => void vi.unstubAllGlobals());
  const pressA = (index: number) => {
    pads.push({ index, id: 'pad', connected: true, mapping: 'standard', axes: [0, 0], buttons: [{ pressed: true }] });
    poll(0);
  };

  const presses = [];
  seatDevices.value = new Map([[0, ALL_DEVICES]]);
  interceptPadPresses(({ pad }) => pad === '1 pad');
  watchSeatPresses(games[0], (...press) => presses.push(press));
  pressA(1);
  expect(presses).toEqual([]);
  pressA(0);
  expect(presses).toEqual([[0, 'confirm']]);
});
