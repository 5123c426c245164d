import { Decoder, Encoder } from '@colyseus/schema';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { campaign } from '../../shared/games/campaign/index.ts';
import { expedition } from '../../shared/games/expedition/index.ts';
import { allRules } from '../../shared/games/registry.ts';
import { Volley } from '../../shared/motion/volley.ts';
import { MatchSchema } from '../../shared/protocol/match-schema.ts';
import {
  AIM_ANNOUNCE_TICKS,
  ANNOUNCE_TICKS,
  MAX_PREDICTION_TICKS,
  OUTRO_TICKS,
  seconds,
} from '../../shared/protocol/timing.ts';
import { BotRunner } from '../../shared/sim/bot-runner.ts';
import { BroadPhase } from '../../shared/sim/broad-phase.ts';
import { resolveOptions, rulesFor } from '../../shared/sim/game-rules.ts';
import { hashState } from '../../shared/sim/hash.ts';
import { HeadlessMatch } from '../../shared/sim/headless.ts';
import { Match } from '../../shared/sim/match.ts';
import { SchemaWriter } from '../../shared/sim/schema-writer.ts';
import { WorldView } from '../../shared/sim/world-view.ts';
import { idle, makeInvulnerable, seatSetups, startMatch } from '../support/match.ts';

const GROUP_TICKS = seconds(130);
const isForGroups = (rules, options) => rules.minPlayers > 1 || options.ruleset === 'party' || options.round === 'rush';
const MAX_COMBINATIONS = 200;
const SAMPLE_TICKS = seconds(100);
/** How long a match is watched after its last new pattern: a game with few choices gets longer for each. */
const quietTicksFor = (choiceCount) => seconds(Math.max(20, 100 / choiceCount));

/** Plays with bots, and shows `inspect` the match after every step. */
function playWatched(rules, players, inspect) {
  const match = new Match(rules, {
    seed: 7,
    seatSetups: seatSetups(players),
    options: resolveOptions(rules, {}, players),
  });
  const bots = new BotRunner(match);
  for (const seat of match.view.seats) bots.add(seat, seat.index % 2 ? 'novice' : 'ace');
  while (!match.isOver && match.state.tick < SAMPLE_TICKS) {
    bots.fly();
    match.step();
    inspect(match);
  }
}

function asJson(state) {
  return JSON.parse(JSON.stringify(state, (_, value) => (value instanceof Map ? Object.fromEntries(value) : value)));
}

function everyCombination(options) {
  return options.reduce(
    (choices, [key, { values }]) => choices.flatMap((choice) => values.map((value) => ({ ...choice, [key]: value }))),
    [{}],
  );
}

/** Every combination of options. With too many, two are combined and each other value is tried alone. */
function everyChoice(rules) {
  const choosesPatterns = ([key]) => Number(key === 'difficulty' || key === 'practice');
  const options = Object.entries(rules.options).sort((a, b) => choosesPatterns(b) - choosesPatterns(a));
  const combinations = everyCombination(options);
  if (combinations.length <= MAX_COMBINATIONS) return combinations;
  const alone = options
    .slice(2)
    .flatMap(([key, spec]) =>
      spec.values
        .filter((value) => value !== spec.default)
        .map((value) => ({ ...(spec.isCupOnly && rules.partyRound?.options), [key]: value })),
    );
  return [...everyCombination(options.slice(0, 2)), ...alone].map((choice) => resolveOptions(rules, choice));
}

/** Some patterns come only once a boss has lost its parts. */
function destroyParts({ world, view, state }) {
  for (const part of view.actors) if (part.parent) world.damage(part, part.state.hp, view.seats[0], state.tick);
}

/** Shown a match after every step, it notes each hazard that comes too late or gets worse. */
class HazardWatch {
  known = new Map();
  faults = [];
  mostDescriptions = 0;

  inspect({ state, view }) {
    for (const { state, kind } of view.actors) {
      if (!kind.harmful) continue;
      this.check(state, state.tick, ANNOUNCE_TICKS, state.endTick, state.hp);
      for (const segment of state.segments ?? []) this.check(segment, state.tick, ANNOUNCE_TICKS);
    }
    for (const { state: volleyState, pattern } of view.volleys) {
      const announceTicks = Math.max(AIM_ANNOUNCE_TICKS, MAX_PREDICTION_TICKS - (pattern.harmlessTicks ?? 0));
      this.check(volleyState, state.tick, announceTicks, volleyState.endTick);
    }
    this.mostDescriptions = Math.max(this.mostDescriptions, state.actors.length + state.volleys.length);
  }

  check(item, tick, announceTicks, endTick = 0, hp = 0) {
    const before = this.known.get(item);
    if (!before && item.startTick - tick < announceTicks)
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

describe.each(allRules.map((rules) => [rules.id, rules]))('%s', (_id, rules) => {
  test('has tables with distinct ids, and valid defaults', () => {
    for (const table of [rules.kinds, rules.patterns])
      expect(new Set(table.map(({ id }) => id)).size).toBe(table.length);
    for (const spec of Object.values(rules.options)) expect(spec.values).toContain(spec.default);
  });

  test('gives the same match for the same seed, and another for another', () => {
    const hashOf = (seed) => hashState(HeadlessMatch.ofBots(rules, 3, { seed }, 'average').runTo(seconds(20)).view);
    expect(hashOf(5)).toBe(hashOf(5));
    expect(hashOf(5)).not.toBe(hashOf(6));
  });

  test('ends for an idle player, whom a bot clearly outscores', () => {
    let idleScore = 0;
    let botScore = 0;
    for (const seed of [1, 2, 3]) {
      const match = startMatch(rules, { seed, players: rules.minPlayers });
      // Where nobody plays alone, the bot is the idle player's opponent.
      const opponent = match.view.seats[1];
      if (opponent) match.bots.add(opponent, 'ace');
      expect(match.runTo(rules.limitTicks + OUTRO_TICKS).isOver).toBe(true);
      idleScore += match.seat.score;
      botScore += (opponent ?? HeadlessMatch.ofBots(rules, 1, { seed }).runTo(seconds(200)).view.seats[0]).score;
    }
    expect(botScore).toBeGreaterThan(2 * idleScore);
  });

  test('ends on time for eight players whom nothing can hurt', () => {
    const match = makeInvulnerable(HeadlessMatch.ofBots(rules, 8, { seed: 1, limitTicks: seconds(15) })).runTo();
    expect(match.state.outcome).not.toBe('');
    expect(match.state.tick).toBeLessThanOrEqual(seconds(15) + OUTRO_TICKS);
  });

  test('decodes to the server’s state, for a client from the start and for one who comes late', () => {
    const clients = [];
    let writer: SchemaWriter;
    let encoder: Encoder;
    playWatched(rules, 4, (match) => {
      writer ??= new SchemaWriter(match.world);
      encoder ??= new Encoder(writer.schema);
      const { tick } = match.state;
      if (tick % 3 !== 0) return;
      writer.write();
      const patch = encoder.encode().slice();
      encoder.discardChanges();
      for (const { decoder } of clients) decoder.decode(patch);
      if (clients.length === 0 || tick === 300) {
        const decoder = new Decoder(new MatchSchema());
        decoder.decode(encoder.encodeAll());
        clients.push({ decoder, view: new WorldView(rules, decoder.state) });
      }
      for (const { decoder, view } of clients) {
        view.refresh();
        expect(hashState(view)).toBe(hashState(match.view));
        if (tick % 60 !== 0) continue;
        const [actors, volleys] = [view.actors, view.volleys].map((hazards) => hazards.map(({ state }) => state));
        expect(asJson({ ...decoder.state.toJSON(), actors, volleys })).toEqual(asJson(match.state));
      }
    });
    expect(clients).toHaveLength(2);
  });

  test('announces every hazard a second ahead, never makes one worse, and keeps few of them', () => {
    const watch = new HazardWatch();
    playWatched(rules, 8, (match) => {
      watch.inspect(match);
    });
    watch.expectNoFault();
  });

  test('does so under every choice of options, which between them fire every pattern', () => {
    const fired = new Set();
    const choices = everyChoice(rules);
    const soloChoices = choices.filter((choice) => !isForGroups(rules, choice));
    const quietTicks = quietTicksFor(soloChoices.filter(({ twist = 'none' }) => twist === 'none').length);
    const patterns = new Set(choices.flatMap((options) => rulesFor(rules, options).patterns));
    // No one seed draws all of the library's patterns. The Campaign's run of this test fires them.
    if (rules === expedition) for (const pattern of campaign.patterns) patterns.delete(pattern);
    for (const options of soloChoices) {
      const match = makeInvulnerable(new HeadlessMatch(rules, { seed: 7, seatSetups: seatSetups(1), options }));
      match.bots.assign(match.view.seats[0], idle);
      const watch = new HazardWatch();
      for (let endTick = quietTicks; !match.isOver && match.state.tick < endTick; match.step()) {
        if (match.state.tick === seconds(12)) destroyParts(match);
        watch.inspect(match);
        const countBefore = fired.size;
        for (const { pattern } of match.view.volleys) fired.add(pattern);
        if (fired.size > countBefore) endTick = match.state.tick + quietTicks;
      }
      watch.expectNoFault(JSON.stringify(options));
    }
    // Groups come second, since a solo match stops once it has shown no new pattern for a while.
    for (const [seed, options] of choices.filter((choice) => isForGroups(rules, choice)).entries()) {
      // Some hazards come only from other players, or from ghosts.
      const match = HeadlessMatch.ofBots(rules, 6, { seed, options }, [
        'novice',
        'novice',
        'average',
        'ace',
        'ace',
        'ace',
      ]);
      const watch = new HazardWatch();
      for (; !match.isOver && match.state.tick < GROUP_TICKS; match.step()) {
        watch.inspect(match);
        for (const { pattern } of match.view.volleys) fired.add(pattern);
      }
      watch.expectNoFault(JSON.stringify(options));
    }
    const unfired = () => [...patterns].filter((pattern) => !fired.has(pattern)).map(({ id }) => id);
    // A practice may have patterns that only a team draws, or only one that does its task.
    for (const options of soloChoices) {
      const isOwed = () =>
        unfired().some((id) => id.includes(`${options.practice}/`) && id.endsWith(options.difficulty));
      if (!isOwed()) continue;
      const match = makeInvulnerable(HeadlessMatch.ofBots(rules, 6, { seed: 7, options }));
      const watch = new HazardWatch();
      while (!match.isOver && match.state.tick < GROUP_TICKS && (match.state.tick % seconds(1) !== 0 || isOwed())) {
        match.step();
        watch.inspect(match);
        for (const { pattern } of match.view.volleys) fired.add(pattern);
      }
      watch.expectNoFault(JSON.stringify(options));
    }
    expect(unfired()).toEqual([]);
  });

  if (rules.patterns.length === 0) return;
  test('never skips a bullet in the quick collision tests', () => {
    const isCovered = fc.property(
      fc.constantFrom(...rules.patterns),
      fc.nat(),
      fc.nat(),
      fc.nat(0xffff),
      fc.boolean(),
      (pattern, someIndex, someAge, angle, mirrored) => {
        const [index, tick] = [someIndex % pattern.count, someAge % pattern.lifeTicks];
        const state = { id: 1, pattern: 0, x: 100, y: 200, angle, mirrored, startTick: 0, endTick: pattern.lifeTicks };
        const volley = new Volley(state, pattern);
        const spot = { x: 0, y: 0, heading: 0 };
        if (!volley.place(index, tick, spot) || !volley.isHarmful(tick)) return;
        expect(new BroadPhase().on({ actors: [], volleys: [volley] }, tick).volleysNear(spot, 0)).toHaveLength(1);
        expect(volley.nextIn(volley.groupsNear({ slot: 0 }, spot, 0, tick), index)).toBe(index);
      },
    );
    fc.assert(isCovered, { seed: 1, numRuns: 2000 });
  });
});
