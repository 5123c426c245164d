import { Random } from '../../shared/math/random.ts';
import { roundSetup } from '../../shared/party/cup.ts';
import type { BotSkill } from '../../shared/protocol/bot-skill.ts';
import { type Outcome, type Seat, SeatStatus } from '../../shared/protocol/match-state.ts';
import { TICKS_PER_SECOND } from '../../shared/protocol/timing.ts';
import type { GameOptions, GameRules, Stats } from '../../shared/sim/game-rules.ts';
import { resolveOptions } from '../../shared/sim/game-rules.ts';
import { HeadlessMatch } from '../../shared/sim/headless.ts';
import { resultOf } from '../../shared/sim/result.ts';
import type { WorldView } from '../../shared/sim/world-view.ts';

export interface BalanceSetup {
  /** One for each seat. */
  readonly bots: readonly BotSkill[];
  /** The seats that have the assist. */
  readonly assisted?: readonly number[];
  /** Plays cup rounds. Each has the options that the cup would draw, except for those in `options`. */
  readonly isRound?: boolean;
  readonly options?: GameOptions;
  /** One of the game's `favourites`, which every bot chooses whenever it is offered. */
  readonly favourite?: string | undefined;
}

/** Both reports also hold the figures from the game's `stats`. */
export interface PlayerReport {
  readonly place: number;
  readonly score: number;
  readonly idleSeconds: number;
  readonly [stat: string]: Stats[string];
}

export interface MatchReport {
  readonly seed: number;
  readonly seconds: number;
  readonly outcome: Outcome;
  /** In seat order. */
  readonly players: readonly PlayerReport[];
  readonly [stat: string]: unknown;
}

/** Plays one match of bots for each seed, in this thread. */
export function playSeeds(rules: GameRules, setup: BalanceSetup, seeds: readonly number[]): MatchReport[] {
  const { favourite } = setup;
  const bot: GameRules['bot'] = (skill, random) =>
    favourite && rules.favourites ? rules.favourites.bot(skill, random, favourite) : rules.bot(skill, random);
  return seeds.map((seed) => playSeed({ ...rules, bot }, setup, seed));
}

function playSeed(
  rules: GameRules,
  { bots, isRound, assisted = [], options = {} }: BalanceSetup,
  seed: number,
): MatchReport {
  const round = isRound ? roundSetup(rules, new Random(seed, 'cup')) : undefined;
  const setup = { ...round, seed, options: resolveOptions(rules, { ...round?.options, ...options }, bots.length) };
  const match = HeadlessMatch.ofBots(rules, bots.length, setup, bots, assisted).runTo(0);
  const { view, state } = match;
  const idleTicks = bots.map(() => 0);
  while (state.tick < state.endTick) {
    for (const seat of view.seats) {
      if (isIdle(view, seat)) idleTicks[seat.index] = (idleTicks[seat.index] as number) + 1;
    }
    match.step();
  }
  match.runTo();

  const { outcome, ticks, placings } = resultOf(state, rules.scoring);
  const stats = rules.stats?.(view);
  const players = placings
    .toSorted((a, b) => a.seat.index - b.seat.index)
    .map(({ seat, place }) => ({
      place,
      score: seat.score,
      idleSeconds: toSeconds(idleTicks[seat.index] as number),
      ...stats?.players?.[seat.index],
    }));
  return { seed, seconds: toSeconds(ticks), outcome, ...stats?.match, players };
}

function isIdle(view: WorldView, seat: Seat): boolean {
  return view.rules.isIdle?.(view, seat) ?? seat.status !== SeatStatus.playing;
}

function toSeconds(ticks: number): number {
  return Math.round((100 * ticks) / TICKS_PER_SECOND) / 100;
}
