import { circle } from '../../math/sweep.ts';
import type { ActorKind } from '../../sim/game-rules.ts';

/** In darkness, an enemy further than this from every ship is unlit, and takes little damage. */
export const LIGHT_RADIUS = 190;

function harmless(id: string, radius: number): ActorKind {
  return { id, shape: circle(radius), hp: 0, harmful: false };
}

function hazard(id: string, radius: number, hp: number, points: number): ActorKind & { readonly points: number } {
  return { id, shape: circle(radius), hp, points, harmful: true };
}

/** The actors that only the twists use. */
export const twistKinds = {
  /** The convoy's ship. Its hull is the sector's `progress`. */
  freighter: harmless('freighter', 34),
  /** Flies at the freighter. */
  rammer: hazard('rammer', 14, 24, 30),
  meteor: hazard('meteor', 15, 30, 10),
  /** Breaking these is the goal among meteors. */
  boulder: hazard('boulder', 34, 200, 80),
  /** Fast, and proof against shots. It waits out of sight for a second first, so that its lane can be shown. */
  comet: hazard('comet', 16, 0, 0),
  /** In darkness, touching one lights the field for everyone. */
  flare: harmless('flare', 14),
  /** The first ship to touch one takes it for the team. */
  coin: harmless('coin', 9),
  /** The relay charges while a ship is inside. */
  zone: harmless('zone', 78),
  /** Marks the gap in a canyon's wall. Each ship may fly through it once. */
  ring: harmless('ring', 30),
} as const;
