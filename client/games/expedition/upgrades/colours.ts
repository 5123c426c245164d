/** The colours of upgrades. An upgrade has the same one on its icon, on the ship and in its shots. */
export const Hue = {
  fire: 0xff7a33,
  blood: 0xff5d6c,
  gold: 0xffcf4a,
  lime: 0xa5e84a,
  mint: 0x45e6b0,
  ice: 0x8fe3ff,
  sky: 0x4aa8ff,
  violet: 0xb18cff,
  pink: 0xff8ad4,
  steel: 0xb4c3dc,
} as const;
