import { Encoder } from '@colyseus/schema';
import { describe, expect, test } from 'vitest';
import { campaign } from '../../shared/games/campaign/index.ts';
import { distance } from '../../shared/math/geometry.ts';
import { seconds, TICKS_PER_PATCH } from '../../shared/protocol/timing.ts';
import { DIFFICULTIES } from '../../shared/shooter/difficulty.ts';
import { MAX_BULLET_SPEED_PER_TICK } from '../../shared/shooter/field.ts';
import { MAX_POWER, shipState } from '../../shared/shooter/fight/state.ts';
import { ATTACK_IDS } from '../../shared/shooter/ids.ts';
import { enemies } from '../../shared/shooter/kinds.ts';
import { ATTACKS, STAGES } from '../../shared/shooter/stages/index.ts';
import { BotRunner } from '../../shared/sim/bot-runner.ts';
import { Match } from '../../shared/sim/match.ts';
import { SchemaWriter } from '../../shared/sim/schema-writer.ts';
import { practise } from '../support/campaign.ts';
import { seatSetups } from '../support/match.ts';

test('the list of ids names every attack in the order of play', () => {
  expect(ATTACKS.map(({ attack }) => attack.id)).toEqual(ATTACK_IDS);
  expect(STAGES.flatMap(({ boss }) => boss.attacks).length).toBeGreaterThanOrEqual(25);
  expect(Object.keys(enemies).length).toBeGreaterThanOrEqual(15);
  expect(STAGES.flatMap(({ troops }) => troops.map(({ kind }) => kind))).toEqual(Object.values(enemies));
});

test('every laser warns for at least 0.6 s', () => {
  const lasers = campaign.patterns.filter(({ beamLength }) => beamLength);
  expect(lasers.length).toBeGreaterThan(0);
  expect(lasers.filter(({ harmlessTicks }) => harmlessTicks < seconds(0.6))).toEqual([]);
});

test('no bullet is faster than the hit search assumes', () => {
  const [from, to] = [{}, {}];
  const tooFast = campaign.patterns.filter(({ count, lifeTicks, place }) => {
    for (let age = 0; age < lifeTicks; age += age < 60 ? 2 : 20) {
      for (let index = 0; index < count; index++) {
        const isFlying = place(index, age, from) && place(index, age + 1, to);
        if (isFlying && !(distance(from, to) <= MAX_BULLET_SPEED_PER_TICK)) return true;
      }
    }
    return false;
  });
  expect(tooFast.map(({ id }) => id)).toEqual([]);
});

describe.each(ATTACKS.map(({ attack }) => [attack.id, attack]))('%s', (id, attack) => {
  test('has more bullets in its patterns at each difficulty', () => {
    const [easy, normal, hard] = DIFFICULTIES.map((difficulty) =>
      attack.patterns.reduce((sum, pattern) => sum + (pattern.id.endsWith(difficulty) ? pattern.count : 0), 0),
    );
    expect(easy).toBeLessThan(normal);
    expect(normal).toBeLessThan(hard);
  });

  test('is not beaten on Normal by standing still, even with the best weapon', () => {
    for (const [x, y] of [
      [240, 560],
      [240, 620],
      [12, 620],
      [468, 620],
      [130, 450],
      [12, 40],
    ]) {
      const match = practise(id).fly({ x, y });
      shipState.of(match.seat).power = MAX_POWER;
      const verdict = () => match.events.find(({ type }) => type === 'hit' || type === 'capture');
      match.runUntil(() => verdict() || match.state.tick > seconds(41));
      expect(verdict()?.type, `at ${x}, ${y}`).toBe('hit');
    }
  });
});

test('storm keeps 1,000 bullets on the field, in under 2 kB/s of patches for four players', () => {
  const match = new Match(campaign, { seed: 1, seatSetups: seatSetups(4), options: { practice: 'storm' } });
  const { state, view } = match;
  const writer = new SchemaWriter(match.world);
  const encoder = new Encoder(writer.schema);
  const bots = new BotRunner(match);
  for (const seat of view.seats) bots.add(seat, 'ace');
  const counts = [];
  let bytes = 0;
  while (state.tick < seconds(50)) {
    bots.fly();
    match.step();
    if (state.tick % TICKS_PER_PATCH !== 0) continue;
    writer.write();
    bytes += encoder.encode().length;
    encoder.discardChanges();
    if (state.tick > seconds(10) && state.tick % 30 === 0) counts.push(view.countBullets(state.tick));
  }
  // A bomb lowers the count for a few seconds.
  expect(counts.filter((count) => count >= 1000).length / counts.length).toBeGreaterThan(0.8);
  expect(bytes / 50).toBeLessThan(2000);
});
