/** Text for the choice panel. Its titles and cards are in the game's own text. */
export const choice = {
  'choice.time': 'Seconds left',
  'choice.cards': 'Cards for {name}',
  'choice.team': 'Teammates',
  'choice.choosing': 'Still choosing',
  'choice.votes': 'Votes: {count}.',
  'choice.how.pointer': 'Pick a card.',
  'choice.how.keys': 'Move to a card, and press {key}.',
  'choice.how.each': 'Each of you moves to a card, and presses the button shown.',
  'choice.change': 'You can still change your vote.',
  'choice.waiting': 'Waiting for the others…',
} as const;
