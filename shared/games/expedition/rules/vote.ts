import { type Seat, SeatStatus } from '../../../protocol/match-state.ts';
import { INPUT_WAIT_TICKS, seconds } from '../../../protocol/timing.ts';
import { waitUntil } from '../../../sim/script.ts';
import type { World } from '../../../sim/world.ts';
import { answerIn, questionFor } from '../choices.ts';
import { choiceState, ExpeditionEvent, runState } from '../state.ts';
import { awaitedOf } from './presence.ts';

const VOTE_TICKS = seconds(8);

interface Ballot {
  readonly phase: 'vote' | 'onward';
  readonly voters: readonly Seat[];
  /** The places of the options that win with no vote at all, and with equal votes. */
  readonly unvoted: number;
  readonly tied: number;
}

/** Holds a vote between two options, and returns the winner's place. Bots' votes count only if the people's are equal. */
export function* holdVote(world: World, { phase, voters, unvoted, tied }: Ballot): Generator<number, number, void> {
  const { state, view } = world;
  const phaseEndTick = state.tick + VOTE_TICKS;
  Object.assign(runState.of(state), { runPhase: phase, phaseEndTick, winner: 0 });
  for (const seat of view.seats) choiceState.of(seat).vote = 0;
  for (const seat of voters) {
    choiceState.of(seat).isVoting = true;
    choiceState.of(seat).question++;
  }
  const haveAllVoted = (): boolean =>
    awaitedOf(view.seats).every((seat) => !voters.includes(seat) || choiceState.of(seat).vote > 0);
  yield* waitUntil(() => haveAllVoted() || state.tick > phaseEndTick + INPUT_WAIT_TICKS);
  for (const seat of voters) choiceState.of(seat).isVoting = false;

  const cast = voters.filter((seat) => seat.status !== SeatStatus.left && choiceState.of(seat).vote > 0);
  const lead = leadOfSecond(cast.filter(({ bot }) => !bot)) || leadOfSecond(cast);
  const winner = lead !== 0 ? Number(lead > 0) : cast.length > 0 ? tied : unvoted;
  runState.of(state).winner = winner + 1;
  world.emit(ExpeditionEvent.voted, state.tick, undefined, undefined, winner + 1);
  return winner;
}

/** Call for each of a seat's inputs. A vote can be changed until the voting closes. */
export function castVote({ state }: World, seat: Seat, buttons: number): void {
  const question = questionFor(state, seat);
  const place = question && question.kind !== 'draft' ? answerIn(buttons, question) : -1;
  if (place >= 0) choiceState.of(seat).vote = place + 1;
}

function leadOfSecond(seats: readonly Seat[]): number {
  return seats.reduce((lead, seat) => lead + (choiceState.of(seat).vote === 2 ? 1 : -1), 0);
}
