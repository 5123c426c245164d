import type { Pattern } from '../../motion/pattern.ts';
import type { Ammo } from '../../shooter/bullets/ammo.ts';
import {
  beams,
  bullets,
  burst,
  curl,
  fan,
  flower,
  fly,
  ring,
  row,
  split,
  spray,
  stack,
} from '../../shooter/bullets/index.ts';

function named<Name extends string>(ammo: Record<Name, Ammo>): Record<Name, Pattern> {
  const entries = Object.entries<Ammo>(ammo).map(([id, pattern]) => [id, { ...pattern, id }]);
  return Object.fromEntries(entries);
}

/** A volley that has an owner is drawn in that player's colour, whatever its look says. */
export const rivalsPatterns = named({
  feathers: bullets('star-white', [...fan(9, 64, 3.3), ...fan(8, 56, 2.7)]),
  featherStorm: bullets('rice-white', fly(flower(6, 9, 3), { pace: burst(16) })),

  needles: bullets('shard-white', [...stack(2, row(7, 30, 5), 0.06), ...stack(2, row(6, 30, 4), 0.06)]),
  lances: beams('white', fan(3, 30, 0), { warnTicks: 50, burnTicks: 50 }),

  moons: bullets('orb-white', fly(fan(13, 76, 2.7), { turn: curl(20) })),
  eggs: bullets('orb-white', split(fan(3, 56, 7), 45, ring(14, 2.1))),

  gunshipRing: bullets('pellet-white', ring(26, 2.3)),
  gunshipSalvo: bullets('globe-white', fan(3, 34, 2.8)),

  rain: bullets('star-red', spray(16, 110, 2.4, 4)),
});
