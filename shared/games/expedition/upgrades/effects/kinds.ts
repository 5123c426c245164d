import type { Point } from '../../../../math/geometry.ts';
import { circle } from '../../../../math/sweep.ts';
import { TURN, UP } from '../../../../math/trig.ts';
import type { Upgrade } from '../upgrade.ts';
import type { ShotKind } from '../upgraded-shot.ts';
import type { Weapons } from '../weapons.ts';

// The kinds of shot that several upgrades use.

export const ALL = Number.POSITIVE_INFINITY;

/** A blast where it is launched, or a beam of this radius. It hits everything that it covers, once. */
export function instant(look: string, radius: number, damage: number): ShotKind {
  return { look, shape: circle(radius), damage, lifeTicks: 1, pierces: ALL };
}

export function secondary(kind: ShotKind): ShotKind {
  return { ...kind, isSecondary: true };
}

export function homing(look: string, damage: number, speed: number, pull: number): ShotKind {
  return { look, shape: circle(6), damage, speed, lifeTicks: 140, fly: (shot) => shot.seek(ALL, pull) };
}

const WASP_CLEAR_TICKS = 16;

/** It flies clear of the enemy that it came from, and may then hit that one too. */
export const WASP: ShotKind = {
  ...homing('wasp', 10, 8, 0),
  fly(shot) {
    if (shot.age === WASP_CLEAR_TICKS) shot.forgetPassed();
    shot.seek(ALL, 0.25);
  },
};

/** Launches shots evenly all round. */
export function ring(weapons: Weapons, source: Upgrade, kind: ShotKind, from: Point, count: number): void {
  for (let index = 0; index < count; index++) weapons.launch(source, kind, from, UP + (index * TURN) / count);
}

export function sideOffset({ x, y }: Point, across: number, down = 0): Point {
  return { x: x + across, y: y + down };
}
