import type { Point } from '../../../../math/geometry.ts';
import { circle } from '../../../../math/sweep.ts';
import { cos, degrees, TURN, UP } from '../../../../math/trig.ts';
import { SIDES } from '../../../../shooter/sides.ts';
import type { Actor } from '../../../../sim/actor.ts';
import { family } from '../upgrade.ts';
import { Mark, type ShotKind } from '../upgraded-shot.ts';
import { chainReaction, swarm } from './kills.ts';
import { instant, WASP } from './kinds.ts';
import { arc, FIRE, ignite, pierce, ricochet, setAlight, splinter } from './shots.ts';
import { boomerang, missiles, orbit, ROCKET, railgun, saws, tesla } from './weapons.ts';
import { lens, placeOnTether, tether } from './wingmates.ts';

const LIGHTNING = instant('lightning', 28, 26);

const thunderstorm = family('weapon')('thunderstorm', {
  evolvesFrom: [arc, tesla],
  fire(weapons) {
    if (!weapons.every(22)) return;
    const enemies = weapons.enemiesOnField();
    const enemy = enemies[weapons.round(22) % enemies.length];
    if (enemy) weapons.launch(this, LIGHTNING, enemy.at(weapons.tick)).marks |= Mark.charged;
  },
});

const pinball = family('shots')('pinball', {
  evolvesFrom: [splinter, ricochet],
  launch(shot) {
    if (!shot.fliesFreely || shot.kind.isSecondary) return;
    shot.pierces += 2;
    shot.bounces++;
  },
  hit(shot, target, weapons) {
    if (!shot.fliesFreely) return;
    const next = weapons.nearestEnemy(shot, 300, [target, ...(shot.passed ?? [])]);
    // With no other enemy near, it makes for the top edge, and comes back from there.
    shot.turnToward(next ? next.at(weapons.tick) : { x: shot.x, y: -1 }, 100);
    shot.damage *= 0.7;
    shot.marks |= Mark.bounced;
    shot.source = this;
  },
});

const hive = family('kills')('hive', {
  evolvesFrom: [missiles, swarm],
  hit(shot, target, weapons) {
    if (shot.kind !== ROCKET) return;
    for (const angle of [-110, 110, 180]) weapons.launch(this, WASP, shot, UP + degrees(angle)).passed = [target];
  },
});

const LANCE = instant('lance', 9, 8);

const sunLance = family('weapon')('sun-lance', {
  evolvesFrom: [pierce, railgun],
  fire(weapons) {
    if (weapons.every(6)) weapons.beam(this, LANCE, weapons.body, { x: weapons.body.x, y: 0 });
  },
});

export const STORM_SAW_COUNT = 5;
const STORM_SAW = instant('saw', 28, 18);

export function stormSawAt(ship: Point, tick: number, index: number): Readonly<Point> {
  return orbit(ship, 260 - 150 * cos((tick * TURN) / 200), -tick / 170, index, STORM_SAW_COUNT);
}

const sawstorm = family('weapon')('sawstorm', {
  evolvesFrom: [saws, boomerang],
  fire(weapons) {
    if (!weapons.every(4)) return;
    for (let index = 0; index < STORM_SAW_COUNT; index++) {
      weapons.launch(this, STORM_SAW, stormSawAt(weapons.body, weapons.tick, index));
    }
  },
});

const wildfire = family('kills')('wildfire', {
  evolvesFrom: [ignite, chainReaction],
  fire(weapons) {
    if (weapons.tick % 15 !== 0) return;
    // Fires that start now are left out, so that it spreads one step at a time.
    const burning = weapons.shots.filter(({ kind }) => kind === FIRE).map(({ target }) => target as Actor);
    for (const enemy of burning) {
      const next = weapons.nearestEnemy(enemy.at(weapons.tick), 150, burning);
      if (next) setAlight(weapons, this, next);
    }
  },
  launch: (shot) => shot.grow(shot.kind === FIRE ? 1.7 : 1),
  boost: (shot) => (shot.kind === FIRE ? 3 : 1),
});

const muzzle: Point = { x: 0, y: 0 };
const PRISM_RAY: ShotKind = { look: 'prism', shape: circle(6), damage: 4, speed: 16 };

const prism = family('wingmate')('prism', {
  evolvesFrom: [tether, lens],
  fire(weapons) {
    if (!weapons.every(6)) return;
    const { body, wingmates, tick } = weapons;
    for (const side of SIDES) {
      const share = 0.5 + side * 0.1 * (1 + (weapons.volley % 4));
      weapons.launch(this, PRISM_RAY, placeOnTether(body, wingmates.position(), tick, share, muzzle));
    }
  },
});

export const EVOLUTIONS = [thunderstorm, pinball, hive, sunLance, sawstorm, wildfire, prism];
