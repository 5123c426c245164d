import { Decoder, Encoder } from '@colyseus/schema';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { length } from '../../shared/math/geometry.ts';
import { modes } from '../../shared/modes/registry.ts';
import { Rings } from '../../shared/motion/rings.ts';
import { MatchState } from '../../shared/protocol/match-state.ts';
import { AIM_LEAD_TICKS, HORIZON_TICKS, LEAD_TICKS, OUTRO_TICKS, seconds } from '../../shared/protocol/timing.ts';
import { BotCrew } from '../../shared/sim/bot-crew.ts';
import { hashScene } from '../../shared/sim/hash.ts';
import { HeadlessMatch } from '../../shared/sim/headless.ts';
import { Match } from '../../shared/sim/match.ts';
import { Scene } from '../../shared/sim/scene.ts';
import { entrants, idle, makeInvulnerable, startMatch } from '../support/match.ts';

const SAMPLE_TICKS = seconds(100);
/** How long a match is watched after its last new pattern: a game with few choices gets longer for each. */
const quietTicksFor = (choiceCount) => seconds(Math.max(20, 100 / choiceCount));

/** Plays with bots, and shows `inspect` the match after every step. */
function playWatched(mode, players, inspect) {
  const match = new Match(mode, { seed: 7, entrants: entrants(players) });
  const encoder = new Encoder(match.state);
  const crew = new BotCrew(match);
  for (const seat of match.scene.seats) crew.add(seat, seat.index % 2 ? 'novice' : 'ace');
  while (!match.isOver && match.state.tick < SAMPLE_TICKS) {
    crew.fly();
    match.step();
    inspect(match, encoder);
  }
}

function everyChoice(mode) {
  return Object.entries(mode.options).reduce(
    (choices, [key, { values }]) => choices.flatMap((choice) => values.map((value) => ({ ...choice, [key]: value }))),
    [{}],
  );
}

/** Some patterns come only once a boss has lost its parts. */
function destroyParts({ world, scene, state }) {
  for (const part of scene.figures) if (part.parent) world.damage(part, part.actor.hp, scene.seats[0], state.tick);
}

/** Shown a match after every step, it notes each hazard that comes too late or gets worse. */
class HazardWatch {
  known = new Map();
  faults = [];
  mostDescriptions = 0;

  inspect({ state, scene }) {
    for (const { actor, kind } of scene.figures) {
      if (!kind.harmful) continue;
      this.check(actor, state.tick, LEAD_TICKS, actor.endTick, actor.hp);
      for (const leg of actor.legs ?? []) this.check(leg, state.tick, LEAD_TICKS);
    }
    for (const { volley, pattern } of scene.barrages) {
      const leadTicks = Math.max(AIM_LEAD_TICKS, HORIZON_TICKS - (pattern.harmlessTicks ?? 0));
      this.check(volley, state.tick, leadTicks, volley.endTick);
    }
    this.mostDescriptions = Math.max(this.mostDescriptions, state.actors.size + state.volleys.size);
  }

  check(item, tick, leadTicks, endTick = 0, hp = 0) {
    const before = this.known.get(item);
    if (!before && item.startTick - tick < leadTicks)
      this.faults.push(`${JSON.stringify(item)} was announced on ${tick}`);
    if (before && (endTick > before.endTick || (before.hp === 0 && hp > 0)))
      this.faults.push(`${JSON.stringify(item)} got worse on ${tick}`);
    if (before?.endTick !== endTick || before.hp !== hp) this.known.set(item, { endTick, hp });
  }

  expectNoFault(label) {
    expect(this.faults, label).toEqual([]);
    expect(this.mostDescriptions, label).toBeGreaterThan(0);
    expect(this.mostDescriptions, label).toBeLessThan(300);
  }
}

describe.each(modes.map((mode) => [mode.id, mode]))('%s', (_id, mode) => {
  test('has tables with distinct ids, and valid defaults', () => {
    for (const table of [mode.kinds, mode.patterns]) expect(new Set(table.map(({ id }) => id)).size).toBe(table.length);
    for (const spec of Object.values(mode.options)) expect(spec.values).toContain(spec.default);
  });

  test('gives the same match for the same seed, and another for another', () => {
    const hashOf = (seed) => hashScene(HeadlessMatch.ofBots(mode, 3, { seed }, 'average').runTo(seconds(20)).scene);
    expect(hashOf(5)).toBe(hashOf(5));
    expect(hashOf(5)).not.toBe(hashOf(6));
  });

  test('ends for an idle player, whom a bot clearly outscores', () => {
    let idleScore = 0;
    let botScore = 0;
    for (const seed of [1, 2, 3]) {
      const idle = startMatch(mode, { seed }).runTo(mode.limitTicks + OUTRO_TICKS);
      expect(idle.isOver).toBe(true);
      idleScore += idle.seat.score;
      botScore += HeadlessMatch.ofBots(mode, 1, { seed }).runTo(seconds(200)).scene.seats[0].score;
    }
    expect(botScore).toBeGreaterThan(2 * idleScore);
  });

  test('ends on time for eight players whom nothing can hurt', () => {
    const match = makeInvulnerable(HeadlessMatch.ofBots(mode, 8, { seed: 1, limitTicks: seconds(15) })).runTo();
    expect(match.state.outcome).not.toBe('');
    expect(match.state.tick).toBeLessThanOrEqual(seconds(15) + OUTRO_TICKS);
  });

  test('decodes to the server’s state, for a client from the start and for one who comes late', () => {
    const clients = [];
    playWatched(mode, 4, (match, encoder) => {
      const { tick } = match.state;
      if (tick % 3 !== 0) return;
      const patch = encoder.encode().slice();
      encoder.discardChanges();
      for (const { decoder } of clients) decoder.decode(patch);
      if (clients.length === 0 || tick === 300) {
        const decoder = new Decoder(new MatchState());
        decoder.decode(encoder.encodeAll());
        clients.push({ decoder, scene: new Scene(mode, decoder.state) });
      }
      for (const { decoder, scene } of clients) {
        scene.refresh();
        expect(hashScene(scene)).toBe(hashScene(match.scene));
        if (tick % 300 === 0) expect(decoder.state.toJSON()).toEqual(match.state.toJSON());
      }
    });
    expect(clients).toHaveLength(2);
  });

  test('announces every hazard a lead ahead, never makes one worse, and keeps few of them', () => {
    const watch = new HazardWatch();
    playWatched(mode, 8, (match, encoder) => {
      encoder.discardChanges();
      watch.inspect(match);
    });
    watch.expectNoFault();
  });

  test('does so under every choice of options, which between them fire every pattern', () => {
    const fired = new Set();
    const choices = everyChoice(mode);
    const quietTicks = quietTicksFor(choices.length);
    for (const options of choices) {
      const match = makeInvulnerable(new HeadlessMatch(mode, { seed: 7, entrants: entrants(1), options }));
      match.crew.assign(match.scene.seats[0], idle);
      const watch = new HazardWatch();
      for (let endTick = quietTicks; !match.isOver && match.state.tick < endTick; match.step()) {
        if (match.state.tick === seconds(12)) destroyParts(match);
        watch.inspect(match);
        const countBefore = fired.size;
        for (const { pattern } of match.scene.barrages) fired.add(pattern);
        if (fired.size > countBefore) endTick = match.state.tick + quietTicks;
      }
      watch.expectNoFault(JSON.stringify(options));
    }
    expect(mode.patterns.filter((pattern) => !fired.has(pattern)).map(({ id }) => id)).toEqual([]);
  });

  if (mode.patterns.length === 0) return;
  test('never skips a bullet by the ring test', () => {
    const isCovered = fc.property(
      fc.constantFrom(...mode.patterns),
      fc.nat(),
      fc.nat(),
      (pattern, someIndex, someAge) => {
        const age = someAge % pattern.lifeTicks;
        const spot = { x: 0, y: 0, heading: 0 };
        return (
          !pattern.place(someIndex % pattern.count, age, spot) ||
          Rings.of(pattern).reach(age, length(spot.x, spot.y), 0)
        );
      },
    );
    fc.assert(isCovered, { seed: 1, numRuns: 2000 });
  });
});
