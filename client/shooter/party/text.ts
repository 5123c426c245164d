/** The English text of every game that has streaks. */
export const STREAK_TEXT = {
  'option.ruleset': 'Rules',
  'option.ruleset.party': 'Party',
  'option.ruleset.original': 'Original',
  yourScore: 'Your score',
  'card.streak': 'Streak ×{multiplier}',
  'award.streak': 'On a roll',
  'award.streak.figure': 'Longest streak: {count}',
} as const;

/** The English text of both plane games' party rules. */
export const SQUADRON_TEXT = {
  ...STREAK_TEXT,
  assist: 'A smaller hit box and wider shots. Under party rules, a hit costs less of your streak.',
  'down.party': 'Back in 3 seconds, for a tenth of your score. Steer to a safe spot.',
  teamScore: 'Team score',
  teamTotal: 'Team: {score}',
  spares: 'Spare planes: {count}',
  noSpares: 'No spare planes',
  'noSpares.note': 'The next fall ends the match',
  nearMiss: 'Close!',
  backIn: 'Back in {seconds}',
  'award.returns': 'Never gives up',
  'award.returns.figure': 'Times back in the air: {count}',
} as const;
