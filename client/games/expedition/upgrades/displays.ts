import { STORM_SAW_COUNT, stormSawAt } from '../../../../shared/games/expedition/upgrades/effects/evolutions.ts';
import { isWeakened, POINT_BLANK_PIXELS } from '../../../../shared/games/expedition/upgrades/effects/shots.ts';
import { REPULSOR_PIXELS } from '../../../../shared/games/expedition/upgrades/effects/survival.ts';
import {
  ECHO_TICKS,
  SAW_COUNT,
  SENTRY_OFFSET,
  sawAt,
} from '../../../../shared/games/expedition/upgrades/effects/weapons.ts';
import {
  CLOSE_PIXELS,
  LENS_PIXELS,
  placeOnTether,
} from '../../../../shared/games/expedition/upgrades/effects/wingmates.ts';
import type { UpgradeId } from '../../../../shared/games/expedition/upgrades/index.ts';
import type { Weapons } from '../../../../shared/games/expedition/upgrades/weapons.ts';
import type { Point } from '../../../../shared/math/geometry.ts';
import { toRadians, UP } from '../../../../shared/math/trig.ts';
import type { Frame, Ship } from '../../../../shared/net/frame.ts';
import { SeatStatus } from '../../../../shared/protocol/match-state.ts';
import { shipState } from '../../../../shared/shooter/fight/state.ts';
import { SIDES } from '../../../../shared/shooter/sides.ts';
import { isOnField } from '../../../../shared/sim/world-view.ts';
import { type Art, art } from '../../../render/art.ts';
import { WHITE } from '../../../render/colours.ts';
import type { DrawContext } from '../../../render/draw-context.ts';
import { fill, hull, line, roundedRect, star } from '../../../render/paint.ts';
import { packColour } from '../../../render/sprite-layer.ts';
import { SOLID } from '../../../render/sprites.ts';
import { shipArt } from '../../../shooter/ships.ts';
import { paintSaw, skull } from './glyph-shapes.ts';
import { BEAM, drawDashes, drawStrip } from './strokes.ts';

/** What a display needs to draw one upgrade of one ship. */
export interface Scene {
  readonly ctx: DrawContext;
  frame: Frame;
  ship: Ship;
  weapons: Weapons;
  /** Where the nearest wingmate, or the drone, is drawn. */
  readonly wingmate: Point;
  /** The upgrade's. */
  tint: number;
  isCharged: boolean;
  /** Lower for a teammate. */
  alpha: number;
}

const SAW = art(48, 48, (brush) => paintSaw(brush, WHITE));
const GUN_POD = art(22, 34, (brush) => {
  hull(brush, roundedRect(0, -7, 4, 15, 1), WHITE, { outline: 0.8 });
  hull(brush, 'M0-6L6-3L7 6L0 8Z', WHITE, { mirror: true, outline: 0.9 });
});
const BUBBLE = art(72, 72, (brush) => {
  fill(brush, star(3, 32, 32), WHITE, { alpha: 0.12 });
  line(brush, star(3, 32, 32), WHITE, 1.6, { glow: 3 });
});
const LENS = art(2 * LENS_PIXELS + 4, 24, (brush) => {
  const shape = `M${-LENS_PIXELS} 0Q0-18 ${LENS_PIXELS} 0Q0 18 ${-LENS_PIXELS} 0Z`;
  fill(brush, shape, WHITE, { alpha: 0.25 });
  line(brush, shape, WHITE, 1.2);
});
const CORNER = art(16, 16, (brush) => line(brush, 'M-5 5V-5H5', WHITE, 2));
const SKULL = art(44, 44, (brush) => skull(brush, WHITE));

const TETHER_STRIPS = 28;
const spot: Point = { x: 0, y: 0 };
const nextSpot: Point = { x: 0, y: 0 };

function put(
  { ctx, tint, alpha }: Scene,
  picture: Art,
  { x, y }: Point,
  scale: number,
  rotation: number,
  strength = 1,
): void {
  const colour = packColour(tint, alpha * strength);
  ctx.layers.shots.put(picture, x, y, Math.cos(rotation), Math.sin(rotation), scale, scale, colour, 0);
}

function offset({ x, y }: Point, across: number, down: number): Point {
  spot.x = x + across;
  spot.y = y + down;
  return spot;
}

/** A dashed circle about the ship, which shows how far something reaches. */
function drawReach({ ctx, ship, tint, alpha }: Scene, radius: number): void {
  const count = Math.round(12 + radius / 8);
  const colour = packColour(tint, 0.5 * alpha);
  for (let dash = 0; dash < count; dash++) {
    const angle = (2 * Math.PI * dash) / count + ctx.now / (3 * radius);
    const cos = Math.cos(angle);
    const sin = Math.sin(angle);
    ctx.layers.shots.put(SOLID, ship.x + radius * sin, ship.y - radius * cos, cos, sin, 2.6, 0.35, colour, 0);
  }
}

function drawBeam({ ctx, ship, tint, alpha }: Scene, to: Point, width: number): void {
  drawStrip(
    ctx.layers.shots,
    BEAM,
    ship,
    to,
    width * (1 + 0.12 * Math.sin(ctx.now / 5)),
    packColour(tint, 0.7 * alpha),
  );
}

function drawTether({ ctx, ship, wingmate, tint, alpha }: Scene): void {
  const colour = packColour(tint, 0.7 * alpha);
  for (let segment = 0; segment < TETHER_STRIPS; segment++) {
    placeOnTether(ship, wingmate, ship.tick, segment / TETHER_STRIPS, spot);
    placeOnTether(ship, wingmate, ship.tick, (segment + 1) / TETHER_STRIPS, nextSpot);
    drawStrip(ctx.layers.shots, BEAM, spot, nextSpot, 14, colour);
  }
}

/** A dashed line to the nearest wingmate, while one is close. */
function drawLink({ ctx, ship, weapons, wingmate, tint, alpha }: Scene, phase: number): void {
  if (!weapons.wingmates.isNear(weapons.body, CLOSE_PIXELS)) return;
  drawDashes(ctx.layers.shots, ship, wingmate, packColour(tint, 0.6 * alpha), phase + ctx.now / 30);
}

function drawBrackets(scene: Scene, at: Point, halfWidth: number, halfHeight: number): void {
  for (let corner = 0; corner < 4; corner++) {
    const across = corner === 1 || corner === 2 ? halfWidth : -halfWidth;
    put(scene, CORNER, offset(at, across, corner < 2 ? -halfHeight : halfHeight), 1, (corner * Math.PI) / 2);
  }
}

function markWeakened(scene: Scene): void {
  const { weapons, frame } = scene;
  for (const enemy of weapons.enemiesOnField()) {
    if (!enemy.isLive(frame.tick) || !isWeakened(enemy)) continue;
    const { halfHeight, radius } = enemy.kind.shape;
    put(scene, SKULL, offset(enemy.at(frame.tick), 0, -halfHeight - radius - 10), 0.4, 0);
  }
}

function markCrossfire(scene: Scene): void {
  const { weapons, frame } = scene;
  for (const enemy of weapons.enemiesOnField()) {
    if (!enemy.isLive(frame.tick) || !weapons.team.hits.wasHitByWingmate(enemy, weapons.seat, weapons.tick)) continue;
    const { halfWidth, halfHeight, radius } = enemy.kind.shape;
    drawBrackets(scene, enemy.at(frame.tick), halfWidth + radius, halfHeight + radius);
  }
}

/** What an upgrade draws on every frame, besides its shots and its part on the ship. */
export const DISPLAYS: Readonly<Partial<Record<UpgradeId, (scene: Scene) => void>>> = {
  'point-blank': (scene) => scene.ship.own && drawReach(scene, POINT_BLANK_PIXELS),
  finisher: (scene) => scene.ship.own && markWeakened(scene),
  crossfire: (scene) => scene.ship.own && markCrossfire(scene),
  sentries(scene) {
    for (const side of SIDES) {
      const at = offset(scene.ship, side * SENTRY_OFFSET.x, SENTRY_OFFSET.y);
      put(scene, GUN_POD, at, 0.9, toRadians(scene.weapons.aimFrom(at) - UP));
    }
  },
  saws(scene) {
    const { ship, ctx } = scene;
    for (let index = 0; index < SAW_COUNT; index++)
      put(scene, SAW, sawAt(ship, ship.tick, index), 0.8, ctx.now / 4, 0.8);
  },
  sawstorm(scene) {
    const { ship, ctx } = scene;
    for (let index = 0; index < STORM_SAW_COUNT; index++) {
      put(scene, SAW, stormSawAt(ship, ship.tick, index), 1.25, -ctx.now / 4, 0.6);
    }
  },
  echo(scene) {
    const { seat, body } = scene.ship;
    const at = scene.weapons.team.trails.at(seat, body.tick - ECHO_TICKS);
    put(scene, shipArt(shipState.of(seat).ship, seat.colour), at, 0.9, 0, 0.55);
  },
  'sun-lance': (scene) => drawBeam(scene, offset(scene.ship, 0, -scene.ship.y), 22),
  shield: (scene) => scene.isCharged && put(scene, BUBBLE, scene.ship, 1, scene.ctx.now / 90),
  repulsor: (scene) => scene.isCharged && scene.ship.own && drawReach(scene, REPULSOR_PIXELS),
  // Wingmates need to see this one, to fly into it.
  aura: (scene) => scene.isCharged && drawReach(scene, CLOSE_PIXELS),
  tether: drawTether,
  lens(scene) {
    const { ship, frame, weapons, wingmate } = scene;
    if (!ship.own) return;
    if (!weapons.wingmates.nearest) put(scene, LENS, wingmate, 1, 0);
    for (const other of frame.ships) if (other !== ship && isOnField(other.seat)) put(scene, LENS, other, 1, 0);
  },
  turret: (scene) => put(scene, GUN_POD, offset(scene.wingmate, 0, -22), 0.9, 0),
  formation: (scene) => drawLink(scene, 0),
  'supply-line': (scene) => drawLink(scene, 0.5),
  'high-five': (scene) => scene.isCharged && scene.ship.own && drawBrackets(scene, scene.wingmate, 20, 20),
  lifeline({ ctx, frame, ship, tint }) {
    for (const other of frame.ships) {
      if (other.seat.status !== SeatStatus.down || other.seat.away) continue;
      drawDashes(ctx.layers.shots, ship, other, packColour(tint, 0.7), ctx.now / 12);
    }
  },
};
