import {
  type Build,
  buildOn,
  UPGRADES,
  type Upgrade,
  type UpgradeId,
  upgradeOf,
} from '../../../../shared/games/expedition/upgrades/index.ts';
import { CHARGE_STEPS, chargeOf, UpgradeEvent } from '../../../../shared/games/expedition/upgrades/state.ts';
import { TeamWeapons } from '../../../../shared/games/expedition/upgrades/team-weapons.ts';
import type { UpgradedShot } from '../../../../shared/games/expedition/upgrades/upgraded-shot.ts';
import type { Weapons } from '../../../../shared/games/expedition/upgrades/weapons.ts';
import { placeDrone } from '../../../../shared/games/expedition/upgrades/wingmates.ts';
import type { Point } from '../../../../shared/math/geometry.ts';
import type { Frame, Ship } from '../../../../shared/net/frame.ts';
import type { Seat } from '../../../../shared/protocol/match-state.ts';
import { EventType, type GameEvent } from '../../../../shared/sim/events.ts';
import { isOnField } from '../../../../shared/sim/world-view.ts';
import { type Art, art, artBy } from '../../../render/art.ts';
import { playerColour } from '../../../render/colours.ts';
import type { DrawContext } from '../../../render/draw-context.ts';
import type { GameRenderer } from '../../../render/game-renderer.ts';
import { hull } from '../../../render/paint.ts';
import type { ShipPose } from '../../../render/ship-layer.ts';
import { ShotLayer, shotAlpha } from '../../../render/shots.ts';
import { shotSounds } from '../../../shooter/fight/player-ships.ts';
import { DISPLAYS, type Scene } from './displays.ts';
import { drawCharges, drawRateJets } from './gauges.ts';
import { Instants } from './instants.ts';
import { LOOKS } from './looks.ts';
import { showTaken, showTrigger } from './notices.ts';
import { Shade } from './shade.ts';
import { drawParts } from './ship-parts.ts';
import { ShotPainter } from './shot-painter.ts';

const SPARK_GAP_TICKS = 2;

const droneArt: (colour: number) => Art = artBy((colour: number) =>
  art(30, 26, (brush) => {
    hull(brush, 'M0-3L12-6L11 5L0 4Z', playerColour(colour), { mirror: true, outline: 0.9 });
    hull(brush, 'M0-10Q6-4 4 8H0Z', 0x7f90b4, { mirror: true, outline: 0.9 });
  }),
);

/** Draws every ship's shots, and all that its upgrades show. `PlayerShips` draws it. */
export class UpgradeLayer implements GameRenderer {
  private readonly shade = new Shade();
  private readonly painter: ShotPainter;
  private readonly instants: Instants;
  private readonly shownBuilds = new WeakMap<Seat, Build>();
  /** Made on the first frame, and again if a frame is of another match. */
  private match: { readonly team: TeamWeapons; readonly shots: ShotLayer; readonly scene: Scene } | undefined;
  private sparkTick = 0;

  constructor(private readonly ctx: DrawContext) {
    this.painter = new ShotPainter(ctx, this.shade);
    this.instants = new Instants(ctx, this.shade);
  }

  draw(frame: Frame): void {
    const [first] = frame.ships;
    if (!first) return;
    if (this.match?.team.view !== frame.view) this.match = this.start(frame, first);
    const { team, shots, scene } = this.match;
    scene.frame = frame;
    this.shade.begin(this.ctx.elapsedTicks);
    shots.draw(frame);
    for (const event of frame.events) this.react(event, team, frame);
    this.instants.draw();
    for (const ship of frame.ships) if (isOnField(ship.seat)) this.drawShip(scene, ship, team.of(ship.seat));
  }

  drawParts(ship: Ship, pose: ShipPose): void {
    const build = this.shownBuilds.get(ship.seat);
    if (build) drawParts(this.ctx.layers.ships, build, ship, pose);
  }

  private start(frame: Frame, ship: Ship): NonNullable<UpgradeLayer['match']> {
    const { ctx, painter } = this;
    const team = new TeamWeapons(frame.view, (shot) => {
      const shooter = shipOf(scene.frame, shot.weapons.seat);
      if (shooter) this.instants.add(shot, shooter.own, shotAlpha(shooter, scene.frame));
    });
    const weapons = team.of(ship.seat);
    const scene: Scene = { ctx, frame, ship, weapons, wingmate: { x: 0, y: 0 }, tint: 0, isCharged: false, alpha: 1 };
    const { onFire, onHit } = shotSounds(ctx);
    const shots = new ShotLayer(
      ctx,
      team.gun,
      (shooter, flying, ticksAhead, alpha) => painter.paint(shooter, flying as UpgradedShot[], ticksAhead, alpha),
      {
        onFire: (shooter, shot) => !(shot as UpgradedShot).source && onFire?.(shooter, shot),
        onHit,
        sparks: (shooter, shot) => this.sparks(shooter, shot as UpgradedShot),
      },
    );
    return { team, shots, scene };
  }

  /** Sparks add light, so a late build's hundreds of hits a second get only a few. */
  private sparks(ship: Ship, shot: UpgradedShot): boolean {
    const { now } = this.ctx;
    if (shot.isInstant || now - this.sparkTick < (ship.own ? 1 : 3) * SPARK_GAP_TICKS) return false;
    this.sparkTick = now;
    return true;
  }

  /** Fires this page's copy of the shots that the server fired for a kill or a trigger. */
  private react(event: GameEvent, team: TeamWeapons, frame: Frame): void {
    const seat = frame.view.seats[event.seat];
    if (!seat) return;
    const weapons = team.of(seat);
    if (event.type === EventType.kill) for (const upgrade of weapons.build.with('kill')) upgrade.kill(weapons, event);
    if (event.type !== UpgradeEvent.trigger) return;
    const upgrade = UPGRADES[event.value] as Upgrade<UpgradeId>;
    const ship = shipOf(frame, seat);
    upgrade.burst?.(weapons, event, event.tick);
    if (ship) showTrigger(this.ctx, upgrade, ship, event);
  }

  private drawShip(scene: Scene, ship: Ship, weapons: Weapons): void {
    const { ctx } = this;
    const { frame, wingmate } = scene;
    const { seat } = ship;
    const build = buildOn(frame.view.state, seat.index, ship.body.tick);
    this.noticeNew(ship, build);
    scene.ship = ship;
    scene.weapons = weapons;
    scene.alpha = shotAlpha(ship, frame);
    if (build.wingmateUpgrade) this.placeWingmate(wingmate, ship, weapons, frame);
    for (const { id, charge } of build.upgrades) {
      const display = DISPLAYS[id];
      if (!display) continue;
      scene.tint = this.shade.tint(LOOKS[id].colour);
      scene.isCharged = charge !== undefined && chargeOf(seat, id) === CHARGE_STEPS;
      display(scene);
    }
    drawRateJets(ctx, this.shade, ship, weapons, scene.alpha);
    if (ship.own) drawCharges(ctx, this.shade, ship, weapons);
  }

  private placeWingmate(out: Point, ship: Ship, { wingmates }: Weapons, frame: Frame): void {
    const nearest = wingmates.nearest && shipOf(frame, wingmates.nearest);
    if (nearest) {
      out.x = nearest.x;
      out.y = nearest.y;
      return;
    }
    placeDrone(ship, ship.tick, out);
    this.ctx.layers.ships.draw(droneArt(ship.seat.colour), out.x, out.y);
  }

  private noticeNew(ship: Ship, build: Build): void {
    const shown = this.shownBuilds.get(ship.seat);
    if (shown === build) return;
    this.shownBuilds.set(ship.seat, build);
    const newest = build.ids.at(-1);
    if (shown && newest && build.ids.length > shown.ids.length) showTaken(this.ctx, upgradeOf(newest), ship);
  }
}

function shipOf({ ships }: Frame, seat: Seat): Ship | undefined {
  for (const ship of ships) if (ship.seat === seat) return ship;
  return undefined;
}
