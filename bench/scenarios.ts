import { campaign } from '../shared/games/campaign/index.ts';
import { gun as classicGun } from '../shared/games/classic/entities.ts';
import { classic } from '../shared/games/classic/index.ts';
import { isInside } from '../shared/math/geometry.ts';
import { seconds } from '../shared/protocol/timing.ts';
import { gun as campaignGun } from '../shared/shooter/fight/gun.ts';
import type { GameOptions, GameRules } from '../shared/sim/game-rules.ts';
import { HeadlessMatch } from '../shared/sim/headless.ts';
import { type Gun, ShotSimulator } from '../shared/sim/shots.ts';

export const PLAYERS_PER_ROOM = 4;

export interface Scenario {
  readonly rooms: number;
  readonly rules: GameRules;
  readonly options: GameOptions;
  readonly gun: Gun;
  /** Whether enemy bullets move on both axes, which doubles what a textbook room must send. */
  readonly bulletsFan: boolean;
}

export const SCENARIOS = {
  classic: { rooms: 25, rules: classic, options: { ruleset: 'original' }, gun: classicGun, bulletsFan: false },
  storm: { rooms: 8, rules: campaign, options: { practice: 'storm' }, gun: campaignGun, bulletsFan: true },
} satisfies Record<string, Scenario>;

/** How much is alive on the field of one room, on average. */
export interface EntityCounts {
  readonly enemies: number;
  readonly bullets: number;
  readonly shots: number;
  readonly bulletsFan: boolean;
}

/** Counts the real game, over the stretch of play that is measured, for the textbook room to match. */
export function countEntities(
  { rules, options, gun, bulletsFan }: Scenario,
  fromSecond: number,
  toSecond: number,
): EntityCounts {
  const match = HeadlessMatch.ofBots(rules, PLAYERS_PER_ROOM, { seed: 1, options }).runTo(0);
  const { view, state } = match;
  const shotSimulator = new ShotSimulator(view, gun);
  const total = { enemies: 0, bullets: 0, shots: 0 };
  while (state.tick < seconds(toSecond)) {
    match.step();
    const { tick } = state;
    for (const seat of view.seats) shotSimulator.advance(seat, seat, tick, () => {});
    if (tick <= seconds(fromSecond)) continue;
    total.enemies += view.actors.filter(
      (actor) => actor.isLive(tick) && isInside(actor.at(tick), rules.field, 30),
    ).length;
    total.bullets += view.countBullets(tick);
    for (const seat of view.seats) total.shots += shotSimulator.shotsOf(seat).length;
  }
  const mean = (sum: number): number => Math.round(sum / seconds(toSecond - fromSecond));
  return { enemies: mean(total.enemies), bullets: mean(total.bullets), shots: mean(total.shots), bulletsFan };
}
