import type { BotSkill } from '../shared/protocol/bot-skill.ts';
import { shipState, teamState } from '../shared/shooter/fight/state.ts';
import type { GameRules } from '../shared/sim/game-rules.ts';
import { HeadlessMatch } from '../shared/sim/headless.ts';

const SAMPLE_TICKS = 15;

export interface WaveSetup {
  readonly stage: string;
  readonly players: number;
  readonly skill: BotSkill;
  readonly difficulty: string;
  readonly seed: number;
}

/** Means over the time in which no boss is on the field. */
export interface WaveFigures {
  readonly bullets: number;
  /** The share of that time with no bullet on screen. */
  readonly emptyShare: number;
  /** From the leftmost ship to the rightmost. */
  readonly spreadPixels: number;
  /** Lives lost by each player. */
  readonly deaths: number;
}

/** Plays a stage of the Campaign up to its boss. Lives are topped up, so that the whole team sees all of it. */
export function measureWaves(rules: GameRules, { stage, players, skill, difficulty, seed }: WaveSetup): WaveFigures {
  const match = HeadlessMatch.ofBots(rules, players, { seed, options: { practice: stage, difficulty } }, skill);
  const { state, view } = match;
  const allDeaths = (): number => view.seats.reduce((sum, seat) => sum + shipState.of(seat).deaths, 0);
  const sums = { samples: 0, bullets: 0, empty: 0, spread: 0, deaths: 0 };
  while (teamState.of(state).phase === 'flight') {
    const deathsBefore = allDeaths();
    for (const seat of view.seats) seat.hp = 3;
    match.runTo(state.tick + SAMPLE_TICKS);
    if (state.tick <= 0 || teamState.of(state).bossId) continue;
    const bullets = view.countBullets(state.tick);
    const xs = view.seats.map(({ x }) => x);
    sums.samples++;
    sums.bullets += bullets;
    sums.empty += bullets === 0 ? 1 : 0;
    sums.spread += Math.max(...xs) - Math.min(...xs);
    sums.deaths += allDeaths() - deathsBefore;
  }
  return {
    bullets: sums.bullets / sums.samples,
    emptyShare: sums.empty / sums.samples,
    spreadPixels: sums.spread / sums.samples,
    deaths: sums.deaths / players,
  };
}
