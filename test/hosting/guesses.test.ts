import { pino } from 'pino';
import { expect, it } from 'vitest';
import { GUESSES, GuessLimit } from '../../server/limits/guesses.ts';
import { Refusal } from '../../server/limits/refusal.ts';
import { LINES_PER_PERIOD, RefusalLog } from '../../server/limits/refusal-log.ts';
import { CODE_ALPHABET, CODE_LENGTH } from '../../shared/protocol/room-code.ts';

const MINUTE = 60_000;
const DAY = 24 * 60 * MINUTE;
const caller = (address: number) => ({ address: String(address), isAdmin: false, isExempt: false });

function setUp(name: keyof typeof GUESSES = 'wrongCodes', maxPlayersPerAddress = 128, processes = 1) {
  const clock = { ms: 0 };
  const limit = new GuessLimit(name, { maxPlayersPerAddress, processCount: () => processes, nowMs: () => clock.ms });
  let guesses = 0;
  const miss = (address = 0) => limit.attempt(caller(address), `wrong ${guesses++}`, false);
  const waitMs = (address = 0) => (limit.refusalFor(caller(address), 'right')?.retryAfterSeconds ?? 0) * 1000;
  return { clock, limit, miss, waitMs };
}

it.each([
  [128, 1],
  [100_000, 1],
  [128, 4],
])('finding one of 150 rooms takes over a month, with %i players an address and %i processes', (players, processes) => {
  const { clock, miss, waitMs } = setUp('wrongCodes', players, processes);
  const expectedGuesses = CODE_ALPHABET.length ** CODE_LENGTH / 150;
  for (let guess = 0; guess < expectedGuesses / processes; guess++) {
    clock.ms += waitMs();
    miss();
  }
  expect(clock.ms / DAY).toBeGreaterThan(31);
});

it.each(['wrongCodes', 'wrongPasswords'] as const)(
  'a party that uses nearly all its %s gets in, each evening',
  (name) => {
    const { clock, limit, miss } = setUp(name);
    for (let evening = 0; evening < 7; evening++, clock.ms += DAY) {
      for (let typo = 1; typo < GUESSES[name]; typo++) miss();
      expect(limit.attempt(caller(0), 'right', true)).toBe(true);
    }
  },
);

it('refuses a right guess too, for exactly the wait that it states', () => {
  const { clock, limit, miss, waitMs } = setUp();
  for (let guess = 0; guess < GUESSES.wrongCodes; guess++, clock.ms += 700) miss();
  clock.ms += waitMs() - 1000;
  expect(() => limit.attempt(caller(0), 'right', true)).toThrow('tooManyRequests');
  clock.ms += 1000;
  expect(limit.attempt(caller(0), 'right', true)).toBe(true);
});

it('a repeated wrong guess is free, and so cannot be used to watch for a new room', () => {
  const { clock, limit, waitMs } = setUp();
  for (let reload = 0; reload < 500; reload++) limit.attempt(caller(0), 'BCDFG', false);
  expect(waitMs()).toBe(0);
  expect(limit.attempt(caller(0), 'BCDFG', true)).toBe(false);
  expect(limit.attempt(caller(1), 'BCDFG', true)).toBe(true);
  clock.ms += 10 * MINUTE;
  expect(limit.attempt(caller(0), 'BCDFG', true)).toBe(true);
});

it('guessing from many addresses leaves each only a few tries, and locks nobody else out', () => {
  const { clock, miss, waitMs } = setUp();
  for (let guess = 0; guess < 1200; guess++) miss(guess % 400);
  expect(waitMs(0)).toBeGreaterThan(0);
  expect(waitMs(400)).toBe(0);
  clock.ms += waitMs(0);
  expect(waitMs(0)).toBe(0);
});

it('refusals from many addresses make a few lines in the log, and a total', () => {
  const lines: string[] = [];
  const refusals = new RefusalLog(pino({}, { write: (line) => lines.push(line) }), { refused() {} });
  refusals.note(new Refusal('roomNotFound'), 'typist');
  for (let count = 0; count < 1000; count++) refusals.note(Refusal.tooSoon('joins', 5000), String(count % 100));
  refusals.flush();
  expect(lines).toHaveLength(LINES_PER_PERIOD + 1);
  expect(JSON.parse(lines[0] as string)).toMatchObject({ reason: 'joins', address: '0', retryAfterSeconds: 5 });
  expect(JSON.parse(lines.at(-1) as string).counts).toEqual({ joins: 1000 - LINES_PER_PERIOD });
});
