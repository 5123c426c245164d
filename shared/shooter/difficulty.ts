export const DIFFICULTIES = ['easy', 'normal', 'hard'] as const;
export type Difficulty = (typeof DIFFICULTIES)[number];

/** Picks the value for the difficulty in force. */
export type ByDifficulty = <T>(easy: T, normal: T, hard: T) => T;

export function byDifficulty(difficulty: Difficulty): ByDifficulty {
  return (easy, normal, hard) => ({ easy, normal, hard })[difficulty];
}
