import { distance, type Point } from '../../../../math/geometry.ts';
import { circle } from '../../../../math/sweep.ts';
import { cos, DOWN, degrees, sin, TURN, UP } from '../../../../math/trig.ts';
import { SIDES } from '../../../../shooter/sides.ts';
import { family } from '../upgrade.ts';
import type { ShotKind } from '../upgraded-shot.ts';
import { ALL, homing, instant, ring, secondary, sideOffset } from './kinds.ts';

// Upgrades that add a weapon. No period is a multiple of 18 or 42 ticks, or the weapon would fire always or never on
// the volleys that other upgrades mark.

const upgrade = family('weapon');

const WEAVE_TICKS = 20;
const weave = (age: number): number => 9 * cos((age * TURN) / WEAVE_TICKS);

const HELIX: ShotKind = {
  look: 'helix',
  shape: circle(6),
  damage: 3,
  speed: 12,
  fly(shot) {
    shot.velocityX += shot.side * (weave(shot.age) - (shot.age > 1 ? weave(shot.age - 1) : 0));
  },
};

const helix = upgrade('helix', {
  fire(weapons) {
    if (weapons.every(12)) for (const side of SIDES) weapons.launch(this, HELIX, weapons.body).side = side;
  },
});

const TURN_TICKS = 16;

/** It leaves backward, and swings round its own side of the ship. */
const HOOK: ShotKind = {
  look: 'hook',
  shape: circle(7),
  damage: 6,
  speed: 12,
  fly(shot) {
    if (shot.age > TURN_TICKS) return;
    const { velocityX, velocityY } = shot;
    const turn = (-shot.side * TURN) / 2 / TURN_TICKS;
    shot.velocityX = velocityX * cos(turn) - velocityY * sin(turn);
    shot.velocityY = velocityX * sin(turn) + velocityY * cos(turn);
  },
};

const tailGun = upgrade('tail-gun', {
  fire(weapons) {
    if (!weapons.every(12)) return;
    // Near the bottom edge a shot starts further up, so that it has room to turn.
    const from = { x: weapons.body.x, y: Math.min(weapons.body.y, 575) };
    for (const side of SIDES) weapons.launch(this, HOOK, from, DOWN).side = side;
  },
});

const WING_SHOT: ShotKind = { look: 'needle', shape: circle(5), damage: 5, speed: 15 };

const wingGuns = upgrade('wing-guns', {
  fire(weapons) {
    if (!weapons.every(6)) return;
    const spread = degrees(weapons.volley % 2 ? 14 : 30);
    for (const side of SIDES) weapons.launch(this, WING_SHOT, sideOffset(weapons.body, side * 16), UP + side * spread);
  },
});

export const ROCKET = homing('rocket', 11, 8.5, 0.16);

export const missiles = upgrade('missiles', {
  fire(weapons) {
    if (!weapons.every(96)) return;
    for (const angle of [-65, -30, 30, 65]) weapons.launch(this, ROCKET, weapons.body, UP + degrees(angle));
  },
});

export const SENTRY_OFFSET: Point = { x: 36, y: 10 };
const SENTRY_SHOT: ShotKind = { look: 'pellet', shape: circle(5), damage: 4.5, speed: 16 };

const sentries = upgrade('sentries', {
  fire(weapons) {
    if (!weapons.every(20)) return;
    for (const side of SIDES) {
      const from = sideOffset(weapons.body, side * SENTRY_OFFSET.x, SENTRY_OFFSET.y);
      weapons.launch(this, SENTRY_SHOT, from, weapons.aimFrom(from));
    }
  },
});

export const SAW_COUNT = 3;
const SAW = instant('saw', 20, 14);
const point: Point = { x: 0, y: 0 };

/** One of `count` things that circle a ship. The point is reused. */
export function orbit(ship: Point, radius: number, turns: number, index: number, count: number): Point {
  const angle = (turns + index / count) * TURN;
  point.x = ship.x + radius * cos(angle);
  point.y = ship.y + radius * sin(angle);
  return point;
}

/** The orbit is stretched ahead of the ship, where the enemies are. */
export function sawAt(ship: Point, tick: number, index: number): Readonly<Point> {
  const at = orbit(ship, 76, tick / 130, index, SAW_COUNT);
  at.y = ship.y + 2.7 * (at.y - ship.y) - 155;
  return at;
}

export const saws = upgrade('saws', {
  fire(weapons) {
    if (!weapons.every(4)) return;
    for (let index = 0; index < SAW_COUNT; index++) weapons.launch(this, SAW, sawAt(weapons.body, weapons.tick, index));
  },
});

const MINE_BLAST = instant('blast', 72, 34);

const mines = upgrade('mines', {
  fire(weapons) {
    if (weapons.every(55)) weapons.launch(this, MINE, weapons.body);
  },
});

const MINE: ShotKind = secondary({
  look: 'mine',
  shape: circle(16),
  damage: 1,
  speed: 1.8,
  lifeTicks: 330,
  hit: (shot, _target, weapons) => weapons.launch(mines, MINE_BLAST, shot),
});

const RAIL = instant('rail', 9, 64);

export const railgun = upgrade('railgun', {
  fire(weapons) {
    if (weapons.every(120)) weapons.beam(this, RAIL, weapons.body, { x: weapons.body.x, y: 0 });
  },
});

const TESLA_PIXELS = 390;
const ZAP: ShotKind = { ...instant('arc', 2, 19), pierces: 0 };

export const tesla = upgrade('tesla', {
  fire(weapons) {
    const enemy = weapons.every(25) && weapons.nearestEnemy(weapons.body, TESLA_PIXELS);
    if (enemy) weapons.beam(this, ZAP, weapons.body, enemy.at(weapons.tick));
  },
});

const BOOMERANG_TICKS = 100;

const BOOMERANG: ShotKind = {
  look: 'boomerang',
  shape: circle(18),
  damage: 22,
  lifeTicks: BOOMERANG_TICKS,
  pierces: ALL,
  isGuided: true,
  pulseTicks: BOOMERANG_TICKS / 2,
  fly(shot, { body }) {
    const share = shot.age / BOOMERANG_TICKS;
    const height = Math.max(60, shot.startY - 70) * sin((share * TURN) / 2);
    const home = share * share;
    const x = shot.startX + (body.x - shot.startX) * home + shot.side * 60 * sin(share * TURN);
    shot.moveTo(x, shot.startY + (body.y - shot.startY) * home - height);
  },
};

export const boomerang = upgrade('boomerang', {
  fire(weapons) {
    if (weapons.every(80)) weapons.launch(this, BOOMERANG, weapons.body).side = weapons.round(80) % 2 ? 1 : -1;
  },
});

const STAR: ShotKind = { look: 'star', shape: circle(8), damage: 14, speed: 10 };

const starburst = upgrade('starburst', {
  fire(weapons) {
    if (weapons.every(100)) ring(weapons, this, STAR, weapons.body, 16);
  },
});

const FLAME: ShotKind = { look: 'flame', shape: circle(16), damage: 4, speed: 11, lifeTicks: 28, pierces: ALL };

const flamer = upgrade('flamer', {
  fire(weapons) {
    if (!weapons.every(4)) return;
    weapons.launch(this, FLAME, sideOffset(weapons.body, 0, -24), UP + degrees(13) * sin((weapons.tick * TURN) / 26));
  },
});

export const ECHO_TICKS = 36;

const echo = upgrade('echo', {
  fire(weapons) {
    if (weapons.every(12)) weapons.fireGuns(this, weapons.team.trails.at(weapons.seat, weapons.tick - ECHO_TICKS), 0.5);
  },
});

const EMBER = homing('ember', 7, 9, 0.3);

const afterburner = upgrade('afterburner', {
  speed: 1.25,
  fire(weapons) {
    const { team, seat, tick, body } = weapons;
    if (weapons.every(10) && distance(team.trails.at(seat, tick - 10), body) > 20) weapons.launch(this, EMBER, body);
  },
});

export const WEAPON_UPGRADES = [
  helix,
  tailGun,
  wingGuns,
  missiles,
  sentries,
  saws,
  mines,
  railgun,
  tesla,
  boomerang,
  starburst,
  flamer,
  echo,
  afterburner,
];
