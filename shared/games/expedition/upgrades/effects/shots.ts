import { clamp, distance, length } from '../../../../math/geometry.ts';
import { circle, extent } from '../../../../math/sweep.ts';
import { angleOf, degrees, UP } from '../../../../math/trig.ts';
import { seconds } from '../../../../protocol/timing.ts';
import { FIELD } from '../../../../shooter/field.ts';
import { SIDES } from '../../../../shooter/sides.ts';
import type { Actor } from '../../../../sim/actor.ts';
import { family, type Upgrade } from '../upgrade.ts';
import { Mark, type ShotKind, type UpgradedShot } from '../upgraded-shot.ts';
import type { Weapons } from '../weapons.ts';
import { ALL, instant, secondary } from './kinds.ts';

// Upgrades that change every shot, whichever weapon fires it.

const upgrade = family('shots');

export const pierce = upgrade('pierce', {
  launch(shot) {
    if (!shot.kind.isSecondary) shot.pierces += 2;
  },
  hit(shot) {
    shot.source ??= this;
  },
  boost: (shot) => (shot.fliesFreely && shot.passed?.length ? 1.5 : 1),
});

const FRAGMENT: ShotKind = { look: 'fragment', shape: circle(5), damage: 0, speed: 12, lifeTicks: 45 };

export const splinter = upgrade('splinter', {
  hit(shot, target, weapons) {
    if (shot.kind === FRAGMENT) return;
    const heading = shot.fliesFreely ? angleOf(shot.velocityX, shot.velocityY) : UP;
    const from = shot.isInstant ? target.at(weapons.tick) : shot;
    for (const side of SIDES) {
      const fragment = weapons.derive(weapons.launch(this, FRAGMENT, from, heading + side * degrees(70)), shot, 0.55);
      fragment.marks |= Mark.fragment;
      fragment.passed = [target];
    }
  },
});

export const ricochet = upgrade('ricochet', {
  launch(shot) {
    shot.bounces++;
  },
  fly(shot) {
    if (shot.bounces === 0) return;
    const x = shot.x + shot.velocityX;
    const y = shot.y + shot.velocityY;
    const isPastSide = x < 0 || x > FIELD.width;
    const isPastEnd = y < 0 || y > FIELD.height;
    if (!isPastSide && !isPastEnd) return;
    if (isPastSide) shot.velocityX = -shot.velocityX;
    if (isPastEnd) shot.velocityY = -shot.velocityY;
    // A shot that came straight back would only miss again.
    const enemy = shot.weapons.nearestEnemy(shot, ALL);
    if (enemy) shot.turnToward(enemy.at(shot.weapons.tick), 1.5);
    shot.bounces--;
    shot.damage *= 0.6;
    shot.marks |= Mark.bounced;
    shot.source = this;
    shot.forgetPassed();
  },
});

const ARC = secondary({ ...instant('arc', 2, 0), pierces: 0 });

export const arc = upgrade('arc', {
  launch(shot, weapons) {
    if (weapons.volley % 3 === 1) shot.marks |= Mark.charged;
  },
  hit(shot, target, weapons) {
    if (!shot.has(Mark.charged)) return;
    const struck = [target];
    for (let last = target; struck.length <= 3; ) {
      const from = last.at(weapons.tick);
      const next = weapons.nearestEnemy(from, 170, struck);
      if (!next) return;
      weapons.derive(weapons.beam(this, ARC, from, next.at(weapons.tick)), shot, 0.9).passed = [...struck];
      struck.push(next);
      last = next;
    }
  },
});

const WARHEAD_BLAST = secondary(instant('blast', 46, 0));

export const warhead = upgrade('warhead', {
  launch(shot, weapons) {
    if (weapons.volley % 3 === 0) shot.marks |= Mark.explosive;
  },
  hit(shot, target, weapons) {
    if (!shot.has(Mark.explosive)) return;
    weapons.derive(weapons.launch(this, WARHEAD_BLAST, shot.isInstant ? target.at(weapons.tick) : shot), shot, 0.7);
  },
});

function isOnCourse(shot: UpgradedShot, target: Actor): boolean {
  const { x, y } = target.at(shot.weapons.tick);
  const across = (x - shot.x) * shot.velocityY - (y - shot.y) * shot.velocityX;
  return Math.abs(across) <= extent(target.kind.shape) * length(shot.velocityX, shot.velocityY);
}

const seeker = upgrade('seeker', {
  fly(shot) {
    shot.seek(360, 0.18);
    if (!shot.source && shot.target && !isOnCourse(shot, shot.target)) shot.source = this;
  },
});

const SNOWBALL_PIXELS = 600;

const snowball = upgrade('snowball', {
  fly(shot) {
    if (shot.travel >= SNOWBALL_PIXELS) return;
    const before = shot.travel;
    shot.travel += length(shot.velocityX, shot.velocityY);
    if (Math.floor(shot.travel / 100) > Math.floor(before / 100)) shot.grow(1.16);
  },
  boost: (shot) => 1 + (0.45 * shot.travel) / SNOWBALL_PIXELS,
});

export const POINT_BLANK_PIXELS = 340;

const pointBlank = upgrade('point-blank', {
  isPercentage: true,
  boost(_shot, target, { weapons, tick }) {
    const gap = distance(target.at(tick), weapons.body) - extent(target.kind.shape);
    return 1 + 0.7 * clamp((POINT_BLANK_PIXELS - gap) / 160, 0, 1);
  },
});

const lucky = upgrade('lucky', {
  launch(shot, weapons) {
    if (shot.kind.isSecondary || weapons.volley % 7 !== 0) return;
    shot.marks |= Mark.lucky;
    shot.grow(1.5);
  },
  boost: (shot) => (shot.has(Mark.lucky) ? 2.5 : 1),
});

export const FIRE: ShotKind = secondary({
  look: 'fire',
  shape: circle(2),
  damage: 5,
  lifeTicks: seconds(3),
  pierces: ALL,
  isGuided: true,
  pulseTicks: 20,
  fly(shot, { tick }) {
    const target = shot.target as Actor;
    const { x, y } = target.at(tick);
    shot.moveTo(x, y);
    if (!target.isLive(tick)) shot.endTick = tick;
  },
});

/** An enemy has at most one fire from each ship. Returns false if it was burning already. */
export function setAlight(weapons: Weapons, source: Upgrade, target: Actor): boolean {
  for (const shot of weapons.shots) if (shot.target === target && shot.kind === FIRE) return false;
  weapons.launch(source, FIRE, target.at(weapons.tick)).target = target;
  return true;
}

export const ignite = upgrade('ignite', {
  hit(_shot, target, weapons) {
    setAlight(weapons, this, target);
  },
});

const heavy = upgrade('heavy', {
  launch: (shot) => shot.grow(shot.isInstant ? 1.25 : 1.6),
  boost: () => 1.15,
});

const rapid = upgrade('rapid', { isPercentage: true, rate: () => 1.2 });

const glassCannon = upgrade('glass-cannon', {
  boost: () => 1.6,
  onHit(ship, victim) {
    // The hit itself takes the last life, so that one touch is never two hits.
    if (victim === ship && ship.seat.hp > 1) ship.seat.hp--;
  },
});

export function isWeakened({ state }: Actor): boolean {
  return 3 * state.hp <= state.maxHp;
}

const finisher = upgrade('finisher', { isPercentage: true, boost: (_shot, target) => (isWeakened(target) ? 2 : 1) });

const ANCHOR_TICKS = 24;

const anchor = upgrade('anchor', {
  isPercentage: true,
  rate: ({ team, seat, tick, body }) => (distance(team.trails.at(seat, tick - ANCHOR_TICKS), body) < 10 ? 1.5 : 1),
});

export const SHOT_UPGRADES = [
  pierce,
  splinter,
  seeker,
  ricochet,
  arc,
  warhead,
  snowball,
  pointBlank,
  lucky,
  ignite,
  heavy,
  rapid,
  glassCannon,
  finisher,
  anchor,
];
