import { findRules } from '../../shared/games/registry.ts';
import type { BotSkill } from '../../shared/protocol/bot-skill.ts';
import type { Input } from '../../shared/protocol/input.ts';
import type { MatchState } from '../../shared/protocol/match-state.ts';
import type { GameRules } from '../../shared/sim/game-rules.ts';
import { HeadlessMatch } from '../../shared/sim/headless.ts';

/** The seeds that recorded rooms take in turn. */
export const RECORDED_SEEDS = [1, 2, 3, 4] as const;

/** The inputs that bots give in one match. It is simulated once, only as far as is asked for. */
export class Recording {
  /** By seat, and then by tick from the start of the countdown. */
  private readonly inputs: Input[][];
  private readonly firstTick: number;

  constructor(private readonly match: HeadlessMatch) {
    const ignore = (): void => {};
    this.inputs = match.view.seats.map(() => []);
    this.firstTick = match.state.tick + 1;
    match.observer = {
      onInput: (_worldTick, seat, input) => this.inputs[seat.index]?.push(input),
      onJoin: ignore,
      onLeave: ignore,
      onRejoin: ignore,
      onStop: ignore,
      onStep: ignore,
    };
  }

  /** Outside the recorded match, the nearest input is repeated. */
  inputOn(seatIndex: number, tick: number): Input {
    this.match.runTo(Math.max(tick, this.firstTick));
    const inputs = this.inputs[seatIndex] as Input[];
    return { ...(inputs[Math.max(0, tick - this.firstTick)] ?? (inputs.at(-1) as Input)), tick };
  }
}

/** Rooms that play the same match share one recording. */
export class Recordings {
  private readonly bySetup = new Map<string, Recording>();

  constructor(private readonly skill: BotSkill) {}

  /** For a match that a server has just begun with this seed. */
  of(state: MatchState, seed: number): Recording {
    const seatSetups = Array.from(state.seats, ({ colour, bot }) => ({ name: '', colour, bot }));
    const setup = { seed, seatSetups, options: Object.fromEntries(state.options), limitTicks: state.limitTick };
    const key = JSON.stringify([state.gameId, setup]);
    let recording = this.bySetup.get(key);
    if (!recording) {
      const match = new HeadlessMatch(findRules(state.gameId) as GameRules, setup);
      for (const seat of match.view.seats) match.bots.add(seat, this.skill);
      recording = new Recording(match);
      this.bySetup.set(key, recording);
    }
    return recording;
  }
}
