import fc from 'fast-check';
import { expect, test } from 'vitest';
import { cleanName, FALLBACK_NAME, MAX_NAME_LENGTH, uniqueName } from '../../shared/protocol/names.ts';

test.each(['<b>Ann</b>', 'Zoë', '王小明', 'مريم', 'می\u200Cخواهم', 'हिन्दी', '👩🏽‍🚀 Jo', '❤️', '🏳️‍🌈', '1️⃣', '🇧🇷'])(
  '%s is kept as it is',
  (name) => expect(cleanName(name)).toBe(name),
);

test.each([
  ['stray spaces and lines', '  Ann \t\r\n Lee\u00A0', 'Ann Lee'],
  ['a right-to-left override', '\u202Ennaʼ\u2066', 'nnaʼ'],
  ['terminal escapes', 'A\u001B[2J\u0000', 'A [2J'],
  ['hidden characters', 'A\u200Bn\u200Dn\uFEFFe\u00AD', 'Anne'],
  ['a tower of marks', `X${'\u0301'.repeat(300)}`, 'X\u0301\u0301\u0301'],
  ['half an emoji', 'Ann\uD83D', 'Ann'],
  ['10 kB', 'w'.repeat(10_000), 'w'.repeat(MAX_NAME_LENGTH)],
  ['many emoji', '👩🏽‍🚀'.repeat(50), '👩🏽‍🚀'.repeat(9)],
])('%s', (_, typed, name) => expect(cleanName(typed)).toBe(name));

test.each(['', '   ', '\u200B\u200D', '\u3164\uFFA0', '\u2800', '\u0301', '\u{E0041}'])('%j shows nothing', (typed) =>
  expect(cleanName(typed)).toBe(FALLBACK_NAME),
);

test('a name that would pass for another gets a number, inside the limit', () => {
  expect(uniqueName('ＡＮＮ', ['Ann', 'ann 2'])).toBe('ＡＮＮ 3');
  expect(uniqueName('w'.repeat(40), ['w'.repeat(16)])).toBe(`${'w'.repeat(14)} 2`);
  expect(uniqueName('Anne', ['Ann'])).toBe('Anne');
});

test('any text gives a bounded, visible name that cleaning again leaves alone', () => {
  const unit = fc.oneof(
    fc.string({ unit: 'binary', maxLength: 1 }),
    fc.constantFrom(...' a\u200D\uFE0F\u0301\u202E👩❤ی'),
  );
  const property = fc.property(fc.string({ unit, maxLength: 80, size: 'max' }), (typed) => {
    const name = cleanName(typed);
    expect(name).toMatch(/^[^\s\p{M}\p{Cf}][^\p{Cc}\p{Bidi_Control}]*$/u);
    expect(name.length).toBeLessThanOrEqual(64);
    expect(cleanName(name)).toBe(name);
    expect(uniqueName(typed, [name])).not.toBe(name);
  });
  fc.assert(property, { seed: 1, numRuns: 1000 });
});
