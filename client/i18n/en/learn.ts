/** Text for the tutorial's screen. Its lessons are in the game's own text. */
export const learn = {
  'learn.title': 'Learn to fly',
  'learn.you': 'You',
  'learn.wingmate': 'Wingmate',
  'learn.button': '{name} button',
  'learn.back': 'Back',
  'learn.skip': 'Skip',
  'learn.ready': 'Ready to fly!',
  'learn.next': 'Create a room or join your friends, and try the {game}.',
} as const;
