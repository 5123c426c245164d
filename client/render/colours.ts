/** Colours are numbers, 0xRRGGBB. */
export const WHITE = 0xffffff;
/** Outlines and panels. */
export const INK = 0x070b1a;
export const GOLD = 0xffd75e;
export const DANGER = 0xff5468;

/** By a seat's `colour`. The hues follow Okabe and Ito's colour-blind-safe set, made lighter for a dark field. */
export const PLAYER_COLOURS: readonly number[] = [
  0x56c8ff, 0xffa630, 0x2fd9a4, 0xf58fd0, 0xf7ee55, 0x7f86ff, 0xff6a4d, 0xeef2f8,
];

export function playerColour(colour: number): number {
  return PLAYER_COLOURS[colour % PLAYER_COLOURS.length] ?? WHITE;
}

/** The number on a player's ship, card and badge. It follows from their colour, which is theirs alone in a room. */
export function playerNumber(colour: number): number {
  return (colour % PLAYER_COLOURS.length) + 1;
}

export function mix(from: number, to: number, share: number): number {
  const channel = (shift: number): number => {
    const start = (from >> shift) & 255;
    return Math.round(start + (((to >> shift) & 255) - start) * share) << shift;
  };
  return channel(16) | channel(8) | channel(0);
}

export function lighten(colour: number, share: number): number {
  return mix(colour, WHITE, share);
}

/** Mixes with the dark blue `INK`, which looks better than black. */
export function darken(colour: number, share: number): number {
  return mix(colour, INK, share);
}

export function css(colour: number, alpha = 1): string {
  return `rgba(${colour >> 16},${(colour >> 8) & 255},${colour & 255},${alpha})`;
}
