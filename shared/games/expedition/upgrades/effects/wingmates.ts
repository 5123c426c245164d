import { clamp, distance, lerp, type Point } from '../../../../math/geometry.ts';
import { circle } from '../../../../math/sweep.ts';
import { cos, sin, TURN } from '../../../../math/trig.ts';
import { SeatStatus } from '../../../../protocol/match-state.ts';
import { seconds } from '../../../../protocol/timing.ts';
import { MAX_BOMBS } from '../../../../shooter/fight/pickups.ts';
import { shipState } from '../../../../shooter/fight/state.ts';
import type { Actor } from '../../../../sim/actor.ts';
import { family } from '../upgrade.ts';
import { Mark, type ShotKind } from '../upgraded-shot.ts';
import { FORGIVEN_TICKS } from '../wingmates.ts';
import { ALL, instant } from './kinds.ts';

// Upgrades that need a wingmate. A ship that flies alone has a drone for one.

const upgrade = family('wingmate');

/** How near a wingmate must be to count as close. */
export const CLOSE_PIXELS = 120;

const TETHER = instant('tether', 12, 13);
const TETHER_SEGMENTS = 6;
const SWING_TICKS = 170;
const SWING_PIXELS = 420;
const from: Point = { x: 0, y: 0 };
const to: Point = { x: 0, y: 0 };

/** A point along the tether. Ships keep to the bottom of the field, so its middle swings up to the enemies and back. */
export function placeOnTether(ship: Point, wingmate: Point, tick: number, share: number, out: Point): Point {
  const swing = 0.5 - 0.5 * cos((tick * TURN) / SWING_TICKS);
  const bulge = 4 * share * (1 - share);
  const level = lerp(ship.y, wingmate.y, share);
  // It also bows outward, so that it is a loop when the ships are close together.
  const outward = 50 * swing * sin(share * TURN) * (ship.x < wingmate.x ? -1 : 1);
  out.x = lerp(ship.x, wingmate.x, share) + outward;
  out.y = level - clamp(level - 50, 0, SWING_PIXELS) * swing * bulge;
  return out;
}

export const tether = upgrade('tether', {
  fire(weapons) {
    if (!weapons.every(6)) return;
    const { wingmates, body, tick } = weapons;
    // It burns wherever the player may have seen it, and each enemy only once.
    const passed: Actor[] = [];
    const last = { x: Number.NEGATIVE_INFINITY, y: 0 };
    for (let ago = 0; ago <= FORGIVEN_TICKS; ago += FORGIVEN_TICKS / 3) {
      const end = wingmates.position(ago);
      if (distance(end, last) < TETHER.shape.radius) continue;
      Object.assign(last, end);
      for (let segment = 0; segment < TETHER_SEGMENTS; segment++) {
        placeOnTether(body, last, tick, segment / TETHER_SEGMENTS, from);
        placeOnTether(body, last, tick, (segment + 1) / TETHER_SEGMENTS, to);
        weapons.beam(this, TETHER, from, to).passed = passed;
      }
    }
  },
});

export const LENS_PIXELS = 38;

export const lens = upgrade('lens', {
  fly(shot, { wingmates }) {
    if (shot.has(Mark.magnified | Mark.drone) || !wingmates.isNear(shot, LENS_PIXELS)) return;
    shot.marks |= Mark.magnified;
    shot.grow(1.8);
  },
  boost: (shot) => (shot.has(Mark.magnified) ? 1.5 : 1),
});

const aura = upgrade('aura', {
  tally: 'blocks',
  charge: { by: 'tick', full: seconds(180), startsFull: true },
  absorbs(ship, victim) {
    const { wingmates, body } = victim.weapons;
    const isCovered =
      victim === ship ? wingmates.isNear(body, CLOSE_PIXELS) : wingmates.isBeside(ship.seat, CLOSE_PIXELS);
    return isCovered && ship.spendCharge(this);
  },
});

const lifeline = upgrade('lifeline', {
  tally: 'revives',
  farReviveSpeed: 0.25,
  // The drone's one revival.
  charge: { full: 1, startsFull: true },
  onHit(ship, victim) {
    const isLastToFall = victim === ship && ship.seat.status === SeatStatus.down && !ship.weapons.wingmates.nearest;
    if (!isLastToFall || !ship.spendCharge(this)) return;
    ship.player.restore(1, 0);
    ship.count(this);
    ship.trigger(this);
  },
});

const formation = upgrade('formation', {
  isPercentage: true,
  rate: ({ wingmates, body }) => (wingmates.isNear(body, CLOSE_PIXELS) ? 1.3 : 1),
});

const crossfire = upgrade('crossfire', {
  isPercentage: true,
  boost: (_shot, target, { weapons, seat, tick }) => (weapons.team.hits.wasHitByWingmate(target, seat, tick) ? 1.3 : 1),
});

const turret = upgrade('turret', {
  fire(weapons) {
    if (weapons.every(12)) weapons.fireGuns(this, weapons.wingmates.position(), 0.55);
  },
});

const RALLY_TICKS = 110;

/** It is lobbed over the enemies: from the ship to its wingmate on side 1, and back on side −1. */
const BALL: ShotKind = {
  look: 'ball',
  shape: circle(22),
  damage: 20,
  lifeTicks: RALLY_TICKS,
  pierces: ALL,
  isGuided: true,
  pulseTicks: 16,
  fly(shot, { wingmates, body }) {
    const { x, y } = shot.side > 0 ? wingmates.position() : body;
    const share = shot.age / RALLY_TICKS;
    const level = lerp(shot.startY, y, share);
    shot.moveTo(lerp(shot.startX, x, share), lerp(level, Math.min(level, 110), 4 * share * (1 - share)));
  },
};

const rally = upgrade('rally', {
  fire(weapons) {
    if (!weapons.every(RALLY_TICKS)) return;
    const side = weapons.round(RALLY_TICKS) % 2 ? 1 : -1;
    weapons.launch(this, BALL, side > 0 ? weapons.body : weapons.wingmates.position()).side = side;
  },
});

const HIGH_FIVE = instant('shockwave', 400, 70);

const highFive = upgrade('high-five', {
  charge: { by: 'tick', full: seconds(6), startsFull: true },
  onStep(ship) {
    const { weapons } = ship;
    if (!ship.isCharged(this) || !weapons.wingmates.isNear(weapons.body, 46)) return;
    // It is kept for when there is something to hit.
    if (weapons.nearestEnemy(weapons.body, HIGH_FIVE.shape.radius) && ship.spendCharge(this)) ship.trigger(this);
  },
  burst(weapons, at) {
    weapons.launch(this, HIGH_FIVE, at);
  },
});

const RELAY_BLAST = instant('shockwave', 220, 70);

const relay = upgrade('relay', {
  onBomb(ship) {
    const { wingmates, team } = ship.weapons;
    const places = wingmates.nearest
      ? wingmates.seats.map((seat) => ({ ...team.trails.at(seat, ship.tick) }))
      : [wingmates.position()];
    for (const place of places) {
      ship.clearBullets(place, 110);
      ship.trigger(this, place);
    }
  },
  burst(weapons, at) {
    weapons.launch(this, RELAY_BLAST, at);
  },
});

const avenger = upgrade('avenger', {
  isPercentage: true,
  onHit(ship, victim) {
    if (victim === ship && ship.weapons.wingmates.nearest) return;
    ship.startTimer(this, seconds(8));
    ship.trigger(this);
  },
  rate(weapons) {
    return weapons.isTimerRunning(this) ? 2 : 1;
  },
});

const supplyLine = upgrade('supply-line', {
  tally: 'bombs',
  charge: { full: seconds(70) },
  onStep(ship) {
    const { wingmates, body } = ship.weapons;
    if (!wingmates.isNear(body, CLOSE_PIXELS)) return;
    ship.addCharge(this);
    if (!ship.spendCharge(this)) return;
    for (const seat of wingmates.nearest ? [ship.seat, wingmates.nearest] : [ship.seat]) {
      if (shipState.of(seat).bombs >= MAX_BOMBS) continue;
      shipState.of(seat).bombs++;
      ship.count(this);
      ship.trigger(this, seat);
    }
  },
});

export const WINGMATE_UPGRADES = [
  tether,
  lens,
  aura,
  lifeline,
  formation,
  crossfire,
  turret,
  rally,
  highFive,
  relay,
  avenger,
  supplyLine,
];
