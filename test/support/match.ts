import { EventReader } from '../../shared/sim/events.ts';
import { HeadlessMatch } from '../../shared/sim/headless.ts';

export function seatSetups(count) {
  return Array.from({ length: count }, (_, colour) => ({ name: `Player ${colour + 1}`, colour, bot: false }));
}

/** A controller that keeps sending inputs, and does nothing. */
export const idle = (_view, _seat, body) => ({ x: body.x, y: body.y, buttons: 0 });

/** A real match, stepped through its countdown, whose seats idle until `fly` gives them a controller. */
export function startMatch(rules, { players = 1, seed = 1, ...setup } = {}) {
  const match = new HeadlessMatch(rules, { seed, seatSetups: seatSetups(players), ...setup });
  for (const seat of match.view.seats) match.bots.assign(seat, idle);
  const reader = new EventReader(match.state);
  const events = [];
  const step = match.step.bind(match);
  match.step = () => {
    step();
    events.push(...reader.read());
  };
  return Object.assign(match.runTo(0), {
    seat: match.view.seats[0],
    events,
    body: match.bodyOf(match.view.seats[0]),
    /** `intent` is a controller, or the parts of an intent to hold. */
    fly(intent, seatIndex = 0) {
      const controller = typeof intent === 'function' ? intent : (...args) => ({ ...idle(...args), ...intent });
      match.bots.assign(match.view.seats[seatIndex], controller);
      return this;
    },
    run(ticks) {
      return match.runTo(match.state.tick + ticks);
    },
    runUntil(condition) {
      while (!condition()) {
        if (match.isOver) throw new Error(`The match ended before ${condition}`);
        match.step();
      }
      return this;
    },
    /** The actors that exist on the present tick. */
    live(kind) {
      return match.view.actors.filter((actor) => actor.isLive(match.state.tick) && (!kind || actor.kind === kind));
    },
  });
}

/** The same game with another script, so that a test can place the hazards. */
export function withScript(rules, script) {
  return { ...rules, start: (world) => Object.assign(rules.start(world), { script: script(world) }) };
}

export function makeInvulnerable(match) {
  for (const seat of match.view.seats) seat.safeUntilTick = 1e8;
  return match;
}
