import { Encoder } from '@colyseus/schema';
import type { BotSkill } from '../shared/protocol/bot-skill.ts';
import { TICKS_PER_PATCH, TICKS_PER_SECOND } from '../shared/protocol/timing.ts';
import { shipState, teamState } from '../shared/shooter/fight/state.ts';
import { BotRunner } from '../shared/sim/bot-runner.ts';
import type { GameRules } from '../shared/sim/game-rules.ts';
import { Match } from '../shared/sim/match.ts';
import { SchemaWriter } from '../shared/sim/schema-writer.ts';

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
  /** Of patches. */
  readonly bytesPerSecond: number;
}

/** Plays a stage of the Campaign up to its boss. Lives are topped up, so that the whole team sees all of it. */
export function measureWaves(rules: GameRules, { stage, players, skill, difficulty, seed }: WaveSetup): WaveFigures {
  const seatSetups = Array.from({ length: players }, (_, colour) => ({ name: `Bot ${colour + 1}`, colour, bot: true }));
  const match = new Match(rules, { seed, seatSetups, options: { practice: stage, difficulty } });
  const { state, view } = match;
  const writer = new SchemaWriter(view);
  const encoder = new Encoder(writer.schema);
  const bots = new BotRunner(match);
  for (const seat of view.seats) bots.add(seat, skill);
  const allDeaths = (): number => view.seats.reduce((sum, seat) => sum + shipState.of(seat).deaths, 0);
  const sums = { samples: 0, bullets: 0, empty: 0, spread: 0, deaths: 0, bytes: 0 };
  while (teamState.of(state).phase === 'flight') {
    const deathsBefore = allDeaths();
    let bytes = 0;
    for (let tick = 1; tick <= SAMPLE_TICKS; tick++) {
      for (const seat of view.seats) seat.hp = 3;
      bots.fly();
      match.step();
      if (tick % TICKS_PER_PATCH !== 0) continue;
      writer.write();
      bytes += encoder.encode().length;
      encoder.discardChanges();
    }
    if (state.tick <= 0 || teamState.of(state).bossId) continue;
    const bullets = view.countBullets(state.tick);
    const xs = view.seats.map(({ x }) => x);
    sums.samples++;
    sums.bullets += bullets;
    sums.empty += bullets === 0 ? 1 : 0;
    sums.spread += Math.max(...xs) - Math.min(...xs);
    sums.deaths += allDeaths() - deathsBefore;
    sums.bytes += bytes;
  }
  return {
    bullets: sums.bullets / sums.samples,
    emptyShare: sums.empty / sums.samples,
    spreadPixels: sums.spread / sums.samples,
    deaths: sums.deaths / players,
    bytesPerSecond: (sums.bytes * TICKS_PER_SECOND) / (sums.samples * SAMPLE_TICKS),
  };
}
