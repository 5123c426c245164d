import { distance } from '../../../../math/geometry.ts';
import { degrees, UP } from '../../../../math/trig.ts';
import { seconds } from '../../../../protocol/timing.ts';
import { PICKUP_RADIUS } from '../../../../shooter/field.ts';
import { MAX_BOMBS } from '../../../../shooter/fight/pickups.ts';
import { shipState } from '../../../../shooter/fight/state.ts';
import { SIDES } from '../../../../shooter/sides.ts';
import { family } from '../upgrade.ts';
import { instant, WASP } from './kinds.ts';

// Upgrades that feed on destroyed enemies and what they leave.

const upgrade = family('kills');

const WRECK_BLAST = instant('blast', 76, 24);

export const chainReaction = upgrade('chain-reaction', {
  kill(weapons, at) {
    weapons.launch(this, WRECK_BLAST, at);
  },
});

export const swarm = upgrade('swarm', {
  kill(weapons, at) {
    for (const side of SIDES) weapons.launch(this, WASP, at, UP + side * degrees(120));
  },
});

const frenzy = upgrade('frenzy', {
  isPercentage: true,
  onKill(ship) {
    ship.startTimer(this, seconds(2));
  },
  rate(weapons) {
    return weapons.isTimerRunning(this) ? 1.45 : 1;
  },
});

const salvage = upgrade('salvage', {
  tally: 'bombs',
  charge: { by: 'kill', full: 60 },
  onStep(ship) {
    if (!ship.isCharged(this) || shipState.of(ship.seat).bombs >= MAX_BOMBS) return;
    ship.spendCharge(this);
    shipState.of(ship.seat).bombs++;
    ship.count(this);
    ship.trigger(this);
  },
});

const magnet = upgrade('magnet', {
  tally: 'pickups',
  pickupRadius: 170,
  onPickup(ship, at) {
    if (distance(at, ship.weapons.body) > PICKUP_RADIUS) ship.count(this);
    ship.trigger(this, at);
  },
  burst(weapons) {
    weapons.launch(this, WASP, weapons.body);
  },
});

export const KILL_UPGRADES = [chainReaction, swarm, frenzy, salvage, magnet];
