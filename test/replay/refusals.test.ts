import { deflateRawSync, gzipSync, inflateRawSync } from 'node:zlib';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { classic } from '../../shared/games/classic/index.ts';
import { seconds } from '../../shared/protocol/timing.ts';
import { ReplayError } from '../../shared/replay/errors.ts';
import { decodeReplay, FORMAT_VERSION, MAX_REPLAY_BYTES } from '../../shared/replay/file.ts';
import { InputLogWriter, Op } from '../../shared/replay/input-log.ts';
import { Playback, VERIFY_LIMIT_MS, Verification } from '../../shared/replay/playback.ts';
import { HeadlessMatch } from '../../shared/sim/headless.ts';
import { forge, record, verify } from './support.ts';

const match = HeadlessMatch.ofBots(classic, 2, { seed: 5, limitTicks: seconds(8) });
const finish = record(match);
match.runTo();
const file = finish();

function faultOf(bytes) {
  try {
    verify(bytes);
  } catch (error) {
    if (error instanceof ReplayError) return error.fault;
    throw error;
  }
}

function inputLogOf(write) {
  const segments = [];
  const inputLog = new InputLogWriter((segment) => segments.push(deflateRawSync(segment)));
  write(inputLog);
  inputLog.flush();
  return segments;
}

test('the untouched file is accepted', () => {
  expect(faultOf(file)).toBeUndefined();
  expect(faultOf(forge(file, () => {}))).toBeUndefined();
});

describe('without playing anything', () => {
  test.each([
    ['nothing', new Uint8Array()],
    ['text', Buffer.from('{"game":"classic","score":999}')],
    ['an archive', gzipSync(file)],
  ])('%s is foreign', (_, bytes) => expect(faultOf(bytes)).toBe('foreign'));

  test('a file that is cut anywhere is truncated', () => {
    for (let length = 8; length < file.length; length++) expect(faultOf(file.subarray(0, length))).toBe('truncated');
  });

  test('a change to any byte is noticed', () => {
    for (let at = 0; at < file.length; at++) {
      expect(() => decodeReplay(file.with(at, file[at] ^ (1 << (at % 8))))).toThrow(ReplayError);
    }
  });

  test('added bytes are noticed', () => expect(faultOf(Buffer.concat([file, Buffer.from('\n')]))).toBe('edited'));

  test('a file over the limit is oversized', () => {
    expect(faultOf(Buffer.concat([file], MAX_REPLAY_BYTES + 1))).toBe('oversized');
  });

  test('a later format asks for a newer release', () => {
    expect(faultOf(file.with(11, FORMAT_VERSION + 1))).toBe('newer-format');
  });

  test.each([
    ['newer rules', { rulesVersion: classic.rulesVersion + 1 }],
    ['an unknown game', { game: 'pinball' }],
  ])('a replay of %s opens, and names the release that recorded it', (_, fields) => {
    const other = forge(file, ({ header }) => Object.assign(header, fields, { release: '4.5.6' }));
    expect(decodeReplay(other).header.result).toEqual(decodeReplay(file).header.result);
    expect(faultOf(other)).toBe('other-rules');
    expect(() => verify(other)).toThrow('under the release number 4.5.6');
  });
});

describe('with its checksum mended', () => {
  test.each([
    ['the score', (header) => header.result.score++],
    ["a seat's score", (header) => header.result.scores[1]++],
    ['the outcome', (header) => (header.result.outcome = 'lost')],
    ['a name', (header) => (header.players[0].name = 'Cheat')],
    ['a bot turned person', (header) => (header.players[1].bot = false)],
    ['the seed', (header) => header.seed++],
    ['the marks', (header) => header.marks.push({ type: 'boss', tick: 5, seat: -1 })],
    ['a player who never played', (header) => header.players.push(header.players[0]) && header.result.scores.push(0)],
  ])('a change of %s does not match', (_, change) => {
    expect(faultOf(forge(file, ({ header }) => change(header)))).toBe('mismatch');
  });

  test.each([
    ['an endless match', { limitTicks: 2 ** 40 }],
    ['an endless countdown', { countdownTicks: 2 ** 40 }],
    ['an unknown option', { options: { cheat: 'on' } }],
    ['no starter', { starters: 0 }],
    ['terminal codes', { release: '\u001b[2J' }],
    ['a missing field', { result: undefined }],
  ])('a header with %s is refused', (_, fields) => {
    expect(faultOf(forge(file, ({ header }) => Object.assign(header, fields)))).toBe('edited');
  });

  test.each([
    ['a decompression bomb', () => [deflateRawSync(Buffer.alloc(32 * 1024 * 1024))], 'unpacks to more'],
    ['a huge part', () => [Buffer.alloc(200_000)], 'too long'],
    [
      'endless parts',
      () => Array(10_000).fill(inputLogOf((inputLog) => inputLog.write(Op.stop))[0]),
      'longer than any match',
    ],
    [
      'no hashes',
      () => inputLogOf((inputLog) => Array.from({ length: 99 }, () => inputLog.write(Op.step))),
      'hash is missing',
    ],
    ['a seat that nobody has', () => inputLogOf((inputLog) => inputLog.write(Op.leave, 9)), 'nobody has'],
    ['an unlisted joiner', () => inputLogOf((inputLog) => inputLog.write(Op.join)), 'joins who cannot'],
    [
      'ticks after the end',
      (real) => [...real, ...inputLogOf((inputLog) => inputLog.write(Op.step))],
      'after the match is over',
    ],
    ['nothing on it', () => [], 'misstates its result'],
  ])('an input log with %s is refused', (_, segmentsFor, message) => {
    expect(() => verify(forge(file, (replay) => (replay.segments = segmentsFor(replay.segments))))).toThrow(message);
  });

  test('a scrambled input log is refused or gives the true result, and never fails in another way', () => {
    const [deflated] = decodeReplay(file).segments;
    const scribbles = fc.array(fc.tuple(fc.nat(), fc.nat(255)), { minLength: 1, maxLength: 5 });
    const property = fc.property(scribbles, fc.boolean(), (changes, isInflated) => {
      const bytes = isInflated ? inflateRawSync(deflated) : Buffer.from(deflated);
      for (const [at, value] of changes) bytes[at % bytes.length] = value;
      const forged = forge(file, (replay) => (replay.segments = [isInflated ? deflateRawSync(bytes) : bytes]));
      expect([undefined, 'edited', 'mismatch']).toContain(faultOf(forged));
    });
    fc.assert(property, { seed: 7, numRuns: 150 });
  });
});

test('checking gives way between slices, and gives up at its limit of time', () => {
  let nowMs = 0;
  const verification = new Verification(new Playback(decodeReplay(file), classic), () => (nowMs += 1000));
  expect(verification.run(5000)).toBe(false);
  expect(() => verification.run()).toThrow('could not be checked within');
  expect(nowMs).toBeLessThan(VERIFY_LIMIT_MS + 5000);
});
