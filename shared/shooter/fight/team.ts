import { distance } from '../../math/geometry.ts';
import { SeatStatus } from '../../protocol/match-state.ts';
import { seconds } from '../../protocol/timing.ts';
import { teamStatus } from '../../sim/team.ts';
import type { World } from '../../sim/world.ts';
import { isOnField } from '../../sim/world-view.ts';
import { REVIVE_RADIUS, REVIVE_TICKS } from '../field.ts';
import type { Hints } from './hints.ts';
import type { FightHooks } from './hooks.ts';
import { DEATH_SAFE_TICKS, type PlayerShip } from './player-ship.ts';
import { FightEvent, shipState } from './state.ts';
import type { Tuning } from './tuning.ts';

/** How long a team that is all down waits for a member who is alive but has lost their connection. */
const WAIT_FOR_AWAY_TICKS = seconds(10);
const REVIVE_STEP_TICKS = 6;

/** The seats as a team. */
export class Team {
  /** By seat index. */
  readonly ships: PlayerShip[] = [];
  /** How many are connected. At least 1. */
  size = 1;
  private allDownTicks = 0;
  private hasHintedRevive = false;

  constructor(
    private readonly world: World,
    private readonly hints: Hints,
    private readonly tuning: Tuning,
    private readonly hooks: FightHooks,
  ) {}

  /** Those who have not left. */
  get activeShips(): PlayerShip[] {
    return this.ships.filter(({ seat }) => seat.status !== SeatStatus.left);
  }

  get isWipedOut(): boolean {
    if (this.allDownTicks === 0) return false;
    return this.allDownTicks > WAIT_FOR_AWAY_TICKS || teamStatus(this.world.view.seats, true) !== 'alive';
  }

  /** Scales an enemy's health: each player after the first adds `sharePerPlayer` of it. */
  scale(hp: number, sharePerPlayer: number): number {
    return Math.round(hp * (1 + sharePerPlayer * (this.size - 1)));
  }

  add(player: PlayerShip): void {
    this.ships.push(player);
    this.size = Math.max(1, this.activeShips.filter(({ seat }) => !seat.away).length);
  }

  update(tick: number): void {
    let flying = 0;
    let down = 0;
    const fallen = this.ships.filter(({ seat }) => seat.status === SeatStatus.down && !seat.away).length;
    const slowdown = 1 + this.tuning.reviveTimePerFallen * (fallen - 1);
    for (const player of this.ships) {
      if (player.seat.away) continue;
      if (player.seat.status === SeatStatus.down) this.advanceRevival(player, slowdown, tick);
      if (player.seat.status === SeatStatus.playing) flying++;
      else if (player.seat.status === SeatStatus.down) down++;
    }
    this.size = Math.max(1, flying + down);
    this.allDownTicks = teamStatus(this.world.view.seats, false) === 'down' ? this.allDownTicks + 1 : 0;
    if (flying > 0 && down > 0 && !this.hasHintedRevive) {
      this.hasHintedRevive = true;
      this.hints.show('revive');
    }
  }

  /** With no rescuer near, progress falls at half speed, so a rescuer can dodge away and come back. */
  private advanceRevival(fallen: PlayerShip, slowdown: number, tick: number): void {
    const { seat } = fallen;
    const inReach = this.ships.filter((other) => this.canRescue(other, fallen));
    if (this.tuning.creditsNearestRescuer) {
      // Ships that are equally near take turns, so that no seat is favoured.
      inReach.push(...inReach.splice(0, tick % Math.max(1, inReach.length)));
      inReach.sort((a, b) => distance(a.seat, seat) - distance(b.seat, seat));
    }
    const [rescuer] = inReach;
    fallen.reviveTicks = Math.max(
      0,
      fallen.reviveTicks + (rescuer ? (this.hooks.reviveSpeed?.(rescuer, fallen) ?? 1) : -0.5) / slowdown,
    );
    shipState.of(seat).revive = Math.floor(fallen.reviveTicks / REVIVE_STEP_TICKS) * REVIVE_STEP_TICKS;
    if (!rescuer || fallen.reviveTicks < REVIVE_TICKS) return;
    fallen.restore(this.tuning.livesAfterRevival, this.tuning.bombsAfterDeath);
    this.world.protect(seat, tick + DEATH_SAFE_TICKS);
    rescuer.scorecard.recordRescue();
    this.world.emit(FightEvent.revive, tick, seat, seat, rescuer.seat.index);
    this.hooks.onRevive?.(rescuer, fallen, tick);
  }

  private canRescue(rescuer: PlayerShip, fallen: PlayerShip): boolean {
    if (!isOnField(rescuer.seat)) return false;
    return distance(rescuer.seat, fallen.seat) <= (this.hooks.reviveRadius?.(rescuer, fallen) ?? REVIVE_RADIUS);
  }
}
