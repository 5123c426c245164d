import { around, bullets, curl, fan, fly, gather, inward, ring, stack } from '../../bullets/index.ts';
import { attack } from '../../script/attack.ts';

const HORIZON_PIXELS = 580;
const INFALL_PER_TICK = 1.5;

/** Bullets fly in towards the boss from behind the players, and others fly back out. */
export const eventHorizon = attack('event-horizon', {
  hp: 4600,
  ammo: (by) => ({
    infall: bullets(
      'star-violet',
      fly(inward(HORIZON_PIXELS, around(by(13, 21, 24), fan(3, 4, INFALL_PER_TICK))), { turn: (age) => age * 0.05 }),
      Math.floor((HORIZON_PIXELS - 40) / INFALL_PER_TICK),
    ),
    disc: bullets('rice-orange', fly(stack(2, ring(by(14, 30, 38), 2.2), 0.06), { turn: curl(-60) })),
    jet: bullets('orb-white', fly(stack(5, fan(by(1, 3, 3), 50, 3.6), 0.07), { pace: gather(60) })),
  }),
  play({ boss, by, every, fire, aim }, { infall, disc, jet }) {
    every(by(70, 44, 38), (index) => fire(boss, infall, index * 8));
    every(by(56, 33, 29), (index) => fire(boss, disc, index * 5), 120);
    every(130, () => aim(boss, jet), 160);
  },
});
