import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { ReadBatcher } from '../../server/colyseus/read-batcher.ts';
import { Ticker } from '../../server/colyseus/ticker.ts';
import type { BotSkill } from '../../shared/protocol/bot-skill.ts';
import { TICKS_PER_SECOND } from '../../shared/protocol/timing.ts';
import { Capacity, type CpuReservation, ESTIMATE_SECONDS, LOAD_SMOOTHING } from '../../shared/room/capacity.ts';

const SEVEN_ACES: BotSkill[] = Array(7).fill('ace');
/** What a match of seven aces costs among the densest bullets, as a percentage of a core. */
const HEAVY = 5;

/** A process with a clock and a load gauge of the test's own. */
function setUp(limitPercent = 85) {
  const state = { nowMs: 0, load: 0 };
  const capacity = new Capacity({ limitPercent, loadPercent: () => state.load, nowMs: () => state.nowMs });
  const reserveMany = (count: number, people: number, bots: BotSkill[]) =>
    Array.from({ length: count }, () => capacity.reserve(people, bots)).filter(
      (reservation) => reservation !== undefined,
    );
  /** A cost of 0 is a pause. */
  function play(reservations: CpuReservation[], seconds: number, percentEach: number) {
    const tick = () => {
      state.nowMs += (percentEach * 10) / TICKS_PER_SECOND;
      return percentEach > 0;
    };
    for (let second = 0; second < seconds; second++) {
      for (const reservation of reservations)
        for (let count = 0; count < TICKS_PER_SECOND; count++) reservation.run(tick);
      state.load += (reservations.length * percentEach - state.load) * LOAD_SMOOTHING;
    }
  }
  return { state, capacity, reserveMany, play };
}

describe('capacity', () => {
  it('admits only the heavy matches that fit when many start at once, and still an ordinary one', () => {
    const { capacity, reserveMany } = setUp();
    const admitted = reserveMany(80, 1, SEVEN_ACES);
    expect(admitted.length).toBeGreaterThan(9);
    expect(admitted.length * HEAVY).toBeLessThanOrEqual(75);
    expect(capacity.reserve(4, ['ace'])).toBeDefined();
    for (const reservation of admitted.slice(0, 2)) reservation.release();
    expect(capacity.reserve(1, SEVEN_ACES)).toBeDefined();
  });

  it('keeps the share of a match through its quiet opening and through a pause', () => {
    const { capacity, reserveMany, play } = setUp();
    const admitted = reserveMany(80, 0, SEVEN_ACES);
    for (const [seconds, cost] of [
      [8, 0.2],
      [60, 0],
      [60, HEAVY],
      [60, 0],
    ] as const) {
      play(admitted, seconds, cost);
      expect(capacity.expectedPercent).toBeGreaterThan(admitted.length * HEAVY * 0.99);
    }
  });

  it('goes by measurement once it has one, whether that is lower or higher', () => {
    const { capacity, reserveMany, play } = setUp();
    const admitted = reserveMany(80, 1, SEVEN_ACES);
    play(admitted, ESTIMATE_SECONDS, 1);
    expect(capacity.expectedPercent).toBeCloseTo(admitted.length, 1);
    play(admitted, 10, 7);
    expect(capacity.reserve(1, [])).toBeUndefined();
    expect(admitted[0]?.addBot('novice')).toBe(false);
  });

  it('admits 150 rooms of four people at once', () => {
    expect(setUp().reserveMany(150, 4, [])).toHaveLength(150);
  });

  it('admits the first match on a busy machine, and every match at a limit of 100', () => {
    const { state, reserveMany } = setUp();
    state.load = 99;
    expect(reserveMany(2, 1, SEVEN_ACES)).toHaveLength(1);
    expect(setUp(100).reserveMany(80, 1, SEVEN_ACES)).toHaveLength(80);
  });
});

it('when matches outgrow the process, the costliest slow down and an ordinary one keeps its rate', () => {
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  let workMs = 0;
  const startMs = Date.now();
  const nowMs = () => Date.now() - startMs + workMs;
  const spy = vi.spyOn(performance, 'now').mockImplementation(nowMs);
  onTestFinished(() => spy.mockRestore());

  const ticker = new Ticker(() => {}, new ReadBatcher(() => {}));
  const [ordinary, ...heavy] = [0.02, ...Array(80).fill(0.8)].map((tickMs) => {
    const room = {
      ticks: 0,
      advance(ticks: number) {
        room.ticks += ticks;
        workMs += ticks * tickMs;
      },
      publish() {},
      crash() {},
    };
    ticker.add(room);
    return room;
  });
  const runFor = (ms: number) => {
    for (const endMs = nowMs() + ms; nowMs() < endMs; ) vi.advanceTimersToNextTimer();
  };
  runFor(10_000);
  const [before, heavyBefore] = [ordinary?.ticks ?? 0, heavy[0]?.ticks ?? 0];
  runFor(10_000);
  expect(((ordinary?.ticks ?? 0) - before) / 10).toBeGreaterThan(58);
  expect(((heavy[0]?.ticks ?? 0) - heavyBefore) / 10).toBeGreaterThan(10);
});
