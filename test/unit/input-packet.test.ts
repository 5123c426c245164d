import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  choiceIn,
  decodeCouchInputs,
  decodeInputs,
  encodeCouchInputs,
  encodeInputs,
  InputButton,
  toInput,
  withChoice,
} from '../../shared/protocol/input.ts';

const seeded = { seed: 1, numRuns: 300 };

test('whatever a device asks for, the server gets the input that the client predicted with', () => {
  const intents = fc.array(fc.record({ x: fc.double(), y: fc.double(), buttons: fc.nat(255) }), {
    minLength: 1,
    maxLength: 40,
  });
  const survives = fc.property(
    fc.integer({ min: -400, max: 300_000 }),
    fc.integer({ min: -500, max: 500 }),
    intents,
    (worldTick, ahead, asked) => {
      const inputs = asked.map((intent, index) => toInput(worldTick + ahead + index, intent));
      expect(decodeInputs(encodeInputs(7, inputs), 7, worldTick)).toEqual(inputs);
    },
  );
  fc.assert(survives, seeded);
});

test('any bytes decode to whole numbers, or are refused', () => {
  const isSafe = fc.property(fc.uint8Array({ maxLength: 300, size: 'max' }), (bytes) => {
    const inputs = decodeInputs(bytes, bytes[0], 100);
    expect(inputs !== undefined).toBe(bytes.length % 4 === 3 && bytes.length >= 7 && bytes.length <= 259);
    expect((inputs ?? []).flatMap(Object.values).every(Number.isInteger)).toBe(true);
  });
  fc.assert(isSafe, seeded);
});

test('a packet from the match before is ignored', () => {
  expect(decodeInputs(encodeInputs(1, [toInput(5, { x: 1, y: 2, buttons: 0 })]), 2, 0)).toEqual([]);
});

test.each([0, 1, 2, 7])('choice %i arrives beside the buttons, and replaces an earlier one', (choice) => {
  const buttons = withChoice(withChoice(InputButton.focus, 5), choice);
  const [input] = decodeInputs(encodeInputs(1, [toInput(5, { x: 1, y: 2, buttons })]), 1, 0);
  expect(choiceIn(input.buttons)).toBe(choice);
  expect(withChoice(input.buttons, 0)).toBe(InputButton.focus);
});

test('a couch’s packet carries each seat’s own ticks, for one to four different seats', () => {
  const part = (seat) => ({
    seat,
    inputs: [0, 1].map((step) => toInput(seat + step, { x: seat, y: step, buttons: 1 })),
  });
  const sent = (...seats) => encodeCouchInputs(7, seats.map(part));
  expect(decodeCouchInputs(sent(5, 0, 119, 2), 7, 0)).toEqual([5, 0, 119, 2].map(part));
  for (const bytes of [
    sent(),
    sent(1, 1),
    sent(0, 1, 2, 3, 4),
    sent(0, 1).subarray(0, -1),
    Uint8Array.of(0, 0, 7, 0, 0),
  ]) {
    expect(decodeCouchInputs(bytes, 7, 0)).toBeUndefined();
  }
});
