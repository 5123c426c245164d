import type { Seat } from '../../../protocol/match-state.ts';
import type { Gun, Shot } from '../../../sim/shots.ts';
import type { WorldView } from '../../../sim/world-view.ts';
import { HitLog } from './hit-log.ts';
import { Trails } from './trails.ts';
import type { UpgradedShot } from './upgraded-shot.ts';
import { Weapons } from './weapons.ts';

/**
 * Every seat's weapons in one simulation of the shots. The server has one, and each renderer has its own, so that
 * drawing a replay cannot change it.
 */
export class TeamWeapons {
  readonly trails = new Trails();
  readonly hits = new HitLog();
  private readonly bySeat: Weapons[] = [];

  /** `onInstant` is told of each blast and beam, which are gone before a frame could draw them. */
  constructor(
    readonly view: WorldView,
    readonly onInstant?: (shot: UpgradedShot) => void,
  ) {}

  readonly gun: Gun = (shots, seat, body, tick) => this.of(seat).step(shots as UpgradedShot[], body, tick);

  of(seat: Seat): Weapons {
    this.bySeat[seat.index] ??= new Weapons(this, seat);
    return this.bySeat[seat.index] as Weapons;
  }
}

const teams = new WeakMap<Shot[], TeamWeapons>();

/** The gun for a simulation of one seat by itself, such as the audit of a client's shots. */
export const gun: Gun = (shots, seat, body, tick, view) => {
  let team = teams.get(shots);
  if (!team) {
    team = new TeamWeapons(view);
    teams.set(shots, team);
  }
  team.gun(shots, seat, body, tick, view);
};
