import { campaign } from '../../shared/games/campaign/index.ts';
import { InputButton } from '../../shared/protocol/input.ts';
import { seconds } from '../../shared/protocol/timing.ts';
import { shipState } from '../../shared/shooter/fight/state.ts';
import { HeadlessMatch } from '../../shared/sim/headless.ts';
import { startMatch, withScript } from './match.ts';

/** One bullet, straight ahead at 2.4 px a tick. */
const single = campaign.patterns.find(({ id }) => id === 'fighter/guns/easy');

/** The Campaign with no enemies. */
export function emptySky(setup = {}) {
  return startMatch(
    withScript(campaign, function* () {}),
    setup,
  );
}

export function practise(practice, setup = {}) {
  return startMatch(campaign, { ...setup, options: { practice } });
}

/** Sends a bullet down at a seat from 120 px above, or past it. */
export function shootAt(match, seat = match.seat, aside = 0) {
  return match.world.fire({ x: seat.x + aside, y: seat.y - 120 }, single);
}

export function eventsOf(match, type) {
  return match.events.filter((event) => event.type === type);
}

export function runToEvent(match, type) {
  const count = eventsOf(match, type).length;
  match.runUntil(() => eventsOf(match, type).length > count);
  return eventsOf(match, type).at(-1);
}

/** Takes one life, with a real bullet. */
export function kill(match, seat = match.seat) {
  seat.safeUntilTick = 0;
  shootAt(match, seat);
  return runToEvent(match, 'hit');
}

export function knockDown(match, seat = match.seat) {
  seat.hp = 1;
  kill(match, seat);
}

/** Presses the bomb button on the next tick. */
export function pressBomb(match, seatIndex = 0) {
  match.fly({ buttons: InputButton.secondary }, seatIndex).run(1);
  match.fly({ buttons: 0 }, seatIndex).run(1);
}

/** Stops a seat's inputs until it is away, and returns the function that brings it back. */
export function disconnect(match, seat) {
  const receive = match.receive;
  match.receive = (index, inputs) => index !== seat.index && receive.call(match, index, inputs);
  match.runUntil(() => seat.away);
  return () => {
    match.receive = receive;
    match.run(seconds(0.1));
  };
}

/** A lone bot's mean deaths over seeds 1 to `runs`. Its lives are topped up, so that it sees the whole stage. */
export function meanDeaths(stage, skill, difficulty, runs) {
  let deaths = 0;
  for (let seed = 1; seed <= runs; seed++) {
    const match = HeadlessMatch.ofBots(campaign, 1, { seed, options: { difficulty, practice: stage } }, skill);
    const [seat] = match.view.seats;
    while (!match.isOver) {
      seat.hp = 3;
      match.step();
    }
    deaths += shipState.of(seat).deaths;
  }
  return deaths / runs;
}
