import { clamp, lerp } from '../../../../shared/math/geometry.ts';

/** The most lightness, from 0 to 1, with few shots and with many. At the second, a bullet has 3:1 contrast on any shot. */
const CEILING = { calm: 0.78, crowded: 0.55 };
/** Teammates' shots are faint, and count for less. */
const CROWD = { from: 90, to: 170, teammateShare: 0.15 };
/** With more shots than this, each is more transparent, so that the enemies show through. */
const OPAQUE = { own: 100, teammates: 160 };
const GAMMA = 2.2;

const lightnesses = new Map<number, number>();

function lightnessOf(colour: number): number {
  let lightness = lightnesses.get(colour);
  if (lightness === undefined) {
    const linear = (shift: number): number => (((colour >> shift) & 255) / 255) ** GAMMA;
    lightness = (0.2126 * linear(16) + 0.7152 * linear(8) + 0.0722 * linear(0)) ** (1 / GAMMA);
    lightnesses.set(colour, lightness);
  }
  return lightness;
}

/**
 * Keeps enemy bullets the brightest thing. Shots cover what is below them and never add light, so no heap of them is
 * brighter than their tint, and the tints darken as the screen fills.
 */
export class Shade {
  private readonly counted = { own: 0, teammates: 0 };
  /** They follow the counts slowly, so that nothing flickers. */
  private readonly recent = { own: 0, teammates: 0 };
  private ceiling = CEILING.calm;

  /** Call once for each frame, before anything is counted or drawn. */
  begin(elapsedTicks: number): void {
    const { counted, recent } = this;
    const ease = 1 - 0.92 ** elapsedTicks;
    recent.own = lerp(recent.own, counted.own, ease);
    recent.teammates = lerp(recent.teammates, counted.teammates, ease);
    counted.own = counted.teammates = 0;
    const crowd = recent.own + CROWD.teammateShare * recent.teammates;
    this.ceiling = lerp(CEILING.calm, CEILING.crowded, clamp((crowd - CROWD.from) / (CROWD.to - CROWD.from), 0, 1));
  }

  /** Adds a ship's shots to the count, and returns the share of their usual alpha that they get. */
  count(isOwn: boolean, shots: number): number {
    const whose = isOwn ? 'own' : 'teammates';
    this.counted[whose] += shots;
    return Math.min(1, Math.sqrt(OPAQUE[whose] / (this.recent[whose] || 1)));
  }

  tint(colour: number): number {
    const share = this.ceiling / lightnessOf(colour);
    if (share >= 1) return colour;
    return (((colour >> 16) * share) << 16) | ((((colour >> 8) & 255) * share) << 8) | ((colour & 255) * share);
  }
}
