import { circle } from '../../../../math/sweep.ts';
import { degrees, UP } from '../../../../math/trig.ts';
import { seconds } from '../../../../protocol/timing.ts';
import { MAX_LIVES } from '../../../../shooter/fight/pickups.ts';
import { family } from '../upgrade.ts';
import type { ShotKind } from '../upgraded-shot.ts';
import { ALL, homing, instant, ring } from './kinds.ts';

// Upgrades for grazing, bombing and being hit.

const upgrade = family('survival');

const shield = upgrade('shield', {
  tally: 'blocks',
  charge: { by: 'graze', full: 100 },
  absorbs(ship, victim) {
    return victim === ship && ship.spendCharge(this);
  },
});

const DAGGER = homing('dagger', 24, 13, 0.25);

const riposte = upgrade('riposte', {
  charge: { by: 'graze', full: 6 },
  onGraze(ship) {
    if (ship.spendCharge(this)) ship.trigger(this);
  },
  burst(weapons) {
    for (const angle of [-50, -25, 0, 25, 50]) weapons.launch(this, DAGGER, weapons.body, UP + degrees(angle));
  },
});

export const REPULSOR_PIXELS = 80;

const repulsor = upgrade('repulsor', {
  tally: 'bullets',
  charge: { by: 'tick', full: seconds(20), startsFull: true },
  onGraze(ship) {
    if (!ship.spendCharge(this)) return;
    ship.count(this, ship.clearBullets(ship.weapons.body, REPULSOR_PIXELS));
    ship.trigger(this);
  },
});

const HOLE_TICKS = seconds(4);
const HOLE_CLEAR_TICKS = 20;

const HOLE: ShotKind = {
  look: 'black-hole',
  shape: circle(84),
  damage: 30,
  lifeTicks: HOLE_TICKS,
  pierces: ALL,
  isGuided: true,
  pulseTicks: 12,
  fly: (shot) => shot.moveTo(shot.startX, Math.max(Math.min(150, shot.startY), shot.startY - 3 * shot.age)),
};

const blackHole = upgrade('black-hole', {
  onBomb(ship) {
    ship.trigger(this);
  },
  burst(weapons, at, tick) {
    // A page hears of it late, and must still draw it where the server has it.
    const hole = weapons.launch(this, HOLE, at);
    hole.startTick = tick;
    hole.endTick = tick + HOLE_TICKS;
  },
  onStep(ship) {
    if (ship.tick % HOLE_CLEAR_TICKS !== 0) return;
    for (const shot of ship.weapons.shots) if (shot.kind === HOLE) ship.clearBullets(shot, shot.shape.radius);
  },
});

const FIREWORK = homing('firework', 32, 7, 0.14);

const fireworks = upgrade('fireworks', {
  onBomb(ship) {
    ship.trigger(this);
  },
  burst(weapons) {
    ring(weapons, this, FIREWORK, weapons.body, 24);
  },
});

const overdrive = upgrade('overdrive', {
  isPercentage: true,
  onBomb(ship) {
    ship.startTimer(this, seconds(8));
    ship.trigger(this);
  },
  rate(weapons) {
    return weapons.isTimerRunning(this) ? 2 : 1;
  },
});

const spareHull = upgrade('spare-hull', {
  tally: 'lives',
  // The life waits until the ship is flying and has room for it.
  charge: { full: 1, startsFull: true },
  onStep(ship) {
    if (ship.seat.hp >= MAX_LIVES || !ship.spendCharge(this)) return;
    ship.seat.hp++;
    ship.count(this);
    ship.trigger(this);
  },
});

const REVENGE_BLAST = instant('shockwave', 420, 200);

const revenge = upgrade('revenge', {
  onHit(ship, victim) {
    if (victim !== ship) return;
    ship.clearBullets(ship.weapons.body, 200);
    ship.trigger(this);
  },
  burst(weapons, at) {
    weapons.launch(this, REVENGE_BLAST, at);
  },
});

const lastStand = upgrade('last-stand', {
  isPercentage: true,
  rate: ({ seat }) => (seat.hp === 1 ? 1.7 : 1),
});

export const SURVIVAL_UPGRADES = [
  shield,
  riposte,
  repulsor,
  blackHole,
  fireworks,
  overdrive,
  spareHull,
  revenge,
  lastStand,
];
