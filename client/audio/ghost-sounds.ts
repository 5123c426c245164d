import { jingle, type SoundEffect } from './sound-effects.ts';

/** A ghost has sent a hazard. */
export const wail: SoundEffect = {
  tones: [
    { wave: 'sine', volume: 0.16, hz: 420, toHz: 760, seconds: 0.4, attack: 0.12 },
    { wave: 'triangle', volume: 0.08, hz: 640, toHz: 380, seconds: 0.5, attack: 0.2 },
  ],
  gapSeconds: 0.4,
};

/** Your hazard has hit somebody. */
export const cackle: SoundEffect = {
  tones: jingle({ wave: 'square', volume: 0.09 }, 'a5 f5 g#5 e5 g5 d#5', 0.06, 0.05),
  urgent: true,
};
