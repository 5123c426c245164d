/** Words that the render kit and the input devices show. */
export const field = {
  'hud.go': 'Go!',
  'hud.won': 'Victory!',
  'hud.lost': 'Game over',
  'hud.finished': 'Finish!',
  'hud.down': '{name} is down',
} as const;
