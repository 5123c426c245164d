import { EventReader } from '../../shared/sim/events.ts';
import { HeadlessMatch } from '../../shared/sim/headless.ts';

export function entrants(count) {
  return Array.from({ length: count }, (_, colour) => ({ name: `Player ${colour + 1}`, colour, bot: false }));
}

/** A pilot that keeps sending inputs, and does nothing. */
export const idle = (_scene, _seat, body) => ({ x: body.x, y: body.y, buttons: 0 });

/** A real match, stepped through its countdown, whose seats idle until `fly` gives them a pilot. */
export function startMatch(mode, { players = 1, seed = 1, ...setup } = {}) {
  const match = new HeadlessMatch(mode, { seed, entrants: entrants(players), ...setup });
  for (const seat of match.scene.seats) match.crew.assign(seat, idle);
  const reader = new EventReader(match.state);
  const events = [];
  const step = match.step.bind(match);
  match.step = () => {
    step();
    events.push(...reader.read());
  };
  return Object.assign(match.runTo(0), {
    seat: match.scene.seats[0],
    events,
    body: match.bodyOf(match.scene.seats[0]),
    /** `intent` is a pilot, or the parts of an intent to hold. */
    fly(intent, seatIndex = 0) {
      const pilot = typeof intent === 'function' ? intent : (...view) => ({ ...idle(...view), ...intent });
      match.crew.assign(match.scene.seats[seatIndex], pilot);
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
      return match.scene.figures.filter((figure) => figure.isLive(match.state.tick) && (!kind || figure.kind === kind));
    },
  });
}

/** The same game with another script, to set a scene by hand. */
export function withScript(mode, script) {
  return { ...mode, start: (world) => Object.assign(mode.start(world), { script: script(world) }) };
}

export function makeInvulnerable(match) {
  for (const seat of match.scene.seats) seat.safeUntilTick = 1e8;
  return match;
}
