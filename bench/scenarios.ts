import { RECORDED_SEEDS } from '../server/loadtest/recordings.ts';
import { campaign } from '../shared/games/campaign/index.ts';
import { classic } from '../shared/games/classic/index.ts';
import { expedition } from '../shared/games/expedition/index.ts';
import { rivals } from '../shared/games/rivals/index.ts';
import { isInside } from '../shared/math/geometry.ts';
import { seconds } from '../shared/protocol/timing.ts';
import type { GameOptions, GameRules } from '../shared/sim/game-rules.ts';
import { HeadlessMatch } from '../shared/sim/headless.ts';
import { type Gun, SeatShots } from '../shared/sim/shots.ts';

export interface Scenario {
  readonly rooms: number;
  /** In each room, each on a socket of their own. */
  readonly players: number;
  /** Ace bots that the server plays in each room. */
  readonly serverBots?: number;
  readonly rules: GameRules;
  readonly options: GameOptions;
  /** Whether enemy bullets move on both axes, which doubles what a textbook room must send. */
  readonly bulletsFan?: boolean;
}

/** The other Colyseus rooms can stand in for these. */
export const COMPARED_SCENARIOS = {
  classic: { rooms: 25, players: 4, rules: classic, options: { ruleset: 'original' } },
  storm: { rooms: 8, players: 4, rules: campaign, options: { practice: 'storm' }, bulletsFan: true },
} satisfies Record<string, Scenario>;

export const SCENARIOS = {
  ...COMPARED_SCENARIOS,
  rivals: { rooms: 8, players: 8, rules: rivals, options: {} },
  expedition: { rooms: 8, players: 8, rules: expedition, options: { sector: '9' } },
  bots: { rooms: 8, players: 1, serverBots: 7, rules: campaign, options: { practice: 'storm' } },
} satisfies Record<string, Scenario>;

/** How many of one kind of thing are on the field of one room on average, and how many new ones come each second. */
export interface Population {
  readonly alive: number;
  readonly perSecond: number;
}

export interface EntityCounts {
  readonly enemies: Population;
  readonly bullets: Population;
  readonly shots: Population;
  readonly bulletsFan: boolean;
}

/** Counts the real game, over the stretch of play that is measured, for the other rooms to match. */
export function countEntities(
  { players, serverBots = 0, rules, options, bulletsFan = false }: Scenario,
  fromSecond: number,
  toSecond: number,
): EntityCounts {
  const [enemies, bullets, shots] = [new Census(), new Census(), new Census()];
  for (const seed of RECORDED_SEEDS) {
    const match = HeadlessMatch.ofBots(rules, players + serverBots, { seed, options }).runTo(0);
    const { view, state } = match;
    const guns = view.seats.map((seat) => ({
      seat,
      seatShots: new SeatShots(view, seat, view.rules.gun as Gun),
      fired: new WeakSet(),
    }));
    while (state.tick < seconds(toSecond)) {
      match.step();
      const { tick } = state;
      let newShotCount = 0;
      for (const { seat, seatShots, fired } of guns) {
        seatShots.advance(seat, tick, () => {});
        for (const shot of seatShots.shots) if (!fired.has(shot) && fired.add(shot)) newShotCount++;
      }
      if (tick <= seconds(fromSecond)) continue;
      const onField = view.actors.filter((actor) => actor.isLive(tick) && isInside(actor.at(tick), rules.field, 30));
      const newVolleys = view.volleys.filter((volley) => volley.startTick === tick && volley.isLive(tick));
      enemies.note(onField.length, onField.filter(({ startTick }) => startTick === tick).length);
      bullets.note(view.countBullets(tick), sum(newVolleys.map(({ pattern }) => pattern.count)));
      shots.note(sum(guns.map(({ seatShots }) => seatShots.shots.length)), newShotCount);
    }
  }
  return { enemies: enemies.population, bullets: bullets.population, shots: shots.population, bulletsFan };
}

class Census {
  private ticks = 0;
  private alive = 0;
  private added = 0;

  note(alive: number, added: number): void {
    this.ticks++;
    this.alive += alive;
    this.added += added;
  }

  get population(): Population {
    return { alive: Math.round(this.alive / this.ticks), perSecond: (seconds(1) * this.added) / this.ticks };
  }
}

export function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0);
}
