/** What a gamepad's buttons do in the menus, and the on-screen keyboard. */
export const pad = {
  'pad.select': 'Select',
  'pad.play': 'Play here',
  'pad.back': 'Back',
  'pad.type': 'Type',
  'pad.next': 'Next choice',
  'pad.choices': 'All choices',
  'pad.adjust': 'Adjust',
  'pad.erase': 'Erase',
  'pad.shift': 'Shift',
  'pad.show': 'Show',
  'pad.noSound': 'For sound, click or press a key once',
  'pad.noFullScreen':
    'This browser would not go full screen. Press the button with a mouse, a finger or a key, or use the browser’s own menu.',
} as const;
