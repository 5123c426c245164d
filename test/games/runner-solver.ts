import { tickAtX } from '../../shared/games/runner/course.ts';
import { RUNNER_X, scrollAt } from '../../shared/games/runner/entities.ts';
import { runner } from '../../shared/games/runner/index.ts';
import { DUCK, JUMP } from '../../shared/games/runner/movement.ts';
import { MatchSchema } from '../../shared/protocol/match-schema.ts';
import { NEVER } from '../../shared/protocol/timing.ts';
import { WorldView } from '../../shared/sim/world-view.ts';

// The solver knows nothing of heights or hit boxes. It tries presses on the game's own `move` and `isTouched`.

const MANOEUVRES = [
  { button: JUMP, holdTicks: 1 },
  { button: DUCK, holdTicks: 30 },
];
/** No press earlier than this before an obstacle arrives, or later after, can matter to it. */
const REACH_TICKS = 50;
const seat = { index: 0 };
const view = new WorldView(runner, new MatchSchema());

function setView(entries) {
  view.actors = [];
  for (const { kind, enterTick } of entries) {
    const actorState = { kind: runner.kinds.indexOf(kind), x: 0, y: kind.y, segments: [], takenBy: 0 };
    view.addActor({ ...actorState, startTick: enterTick, endTick: NEVER });
  }
}

function buttonsOn(presses, now) {
  let buttons = 0;
  for (const { button, tick, holdTicks = 1 } of presses) if (now >= tick && now < tick + holdTicks) buttons |= button;
  return buttons;
}

/** A controller that holds each button from a tick, for some ticks. */
export function pressing(...presses) {
  return (_view, _seat, { x, y }, tick) => ({ x, y, buttons: buttonsOn(presses, tick) });
}

/** Steps a body over some ticks with these presses, and says whether nothing touched it. */
function passes(body, presses, fromTick, toTick) {
  const before = runner.body.at(body);
  for (let tick = fromTick; tick < toTick; tick++) {
    const buttons = buttonsOn(presses, tick);
    runner.body.copy(body, before);
    view.moveBody(body, { tick, x: 0, y: 0, buttons });
    if (runner.isTouched(view, seat, before, body, tick)) return false;
  }
  return true;
}

const standing = () => runner.body.at(runner.startPoint(0, 1));
const windows = new Map();

/** The manoeuvre that gets past one obstacle, with its earliest and latest press as ticks after the entry. */
export function windowFor(entry) {
  const { kind, enterTick } = entry;
  // An obstacle's path depends only on how the ground moves after it enters, so most share their answer.
  const key = `${kind.id} ${scrollAt(enterTick + 1) - scrollAt(enterTick)} ${scrollAt(enterTick + 120) - scrollAt(enterTick)}`;
  if (!windows.has(key)) windows.set(key, searchWindow(entry));
  return windows.get(key);
}

function searchWindow(entry) {
  setView([entry]);
  const arrivalTick = tickAtX(entry.kind, entry.enterTick, RUNNER_X);
  for (const manoeuvre of MANOEUVRES) {
    const clean = [];
    for (let tick = arrivalTick - REACH_TICKS; tick <= arrivalTick; tick++) {
      if (passes(standing(), [{ ...manoeuvre, tick }], Math.min(tick, arrivalTick - 15), arrivalTick + 15))
        clean.push(tick - entry.enterTick);
    }
    if (clean.length > 0) return { ...manoeuvre, earliest: clean[0], latest: clean.at(-1) };
  }
  throw new Error(`Nothing gets past the ${entry.kind.id} that enters on tick ${entry.enterTick}`);
}

/** One press for each obstacle, in the middle of its window, and then moved by `errorOf(index)` ticks. */
export function solve(course, errorOf = () => 0) {
  return course.map((entry, index) => {
    const { button, holdTicks, earliest, latest } = windowFor(entry);
    return { button, holdTicks, tick: entry.enterTick + Math.round((earliest + latest) / 2) + errorOf(index) };
  });
}

/** Runs a course from each press to the next, and gives the index of the first on which the runner is hit, or −1. */
export function firstHit(course, presses) {
  const body = standing();
  return presses.findIndex((press, index) => {
    setView(course.slice(Math.max(0, index - 1), index + 2));
    // Once a manoeuvre is over and its obstacle is behind, there is only running until the next press.
    const endTick = Math.min(presses[index + 1]?.tick ?? NEVER, press.tick + REACH_TICKS);
    return !passes(body, [press], press.tick, endTick);
  });
}
