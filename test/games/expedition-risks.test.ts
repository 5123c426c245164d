import { expect, test } from 'vitest';
import { SETTINGS } from '../../shared/games/expedition/ids.ts';
import { patternDifficultyOf, risksAt } from '../../shared/games/expedition/rules/challenge.ts';
import { DIFFICULTIES } from '../../shared/shooter/difficulty.ts';

test('“More bullets” is a risk only where it raises the patterns', () => {
  const numbers = Array.from({ length: 15 }, (_, index) => index + 2);
  const offered = DIFFICULTIES.flatMap((difficulty) =>
    SETTINGS.flatMap((setting) => numbers.map((number) => ({ difficulty, setting, number }))),
  ).filter(({ difficulty, setting, number }) => risksAt(difficulty, number, setting).includes('barrage'));
  const withoutEffect = offered.filter(({ difficulty, setting, number }) =>
    [1, 8].some((playerCount) => {
      const patternsWith = (risk) =>
        patternDifficultyOf({ difficulty, world: { playerCount } }, number, { setting, risk });
      return patternsWith('barrage') === patternsWith('none');
    }),
  );
  expect(new Set(offered.map(({ difficulty }) => difficulty))).toEqual(new Set(['easy', 'normal']));
  expect(withoutEffect).toEqual([]);
});
