import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { pendingJobs } from '../../server/base/pending-jobs.ts';
import { MIN_PACKETS_PER_PATCH, ReadBatcher } from '../../server/colyseus/read-batcher.ts';
import { MAX_CATCH_UP_TICKS, Ticker } from '../../server/colyseus/ticker.ts';
import { CHECK_EVERY_MS, Heartbeat } from '../../shared/net/heartbeat.ts';
import { TICK_MS } from '../../shared/protocol/timing.ts';

beforeEach(() => void vi.useFakeTimers());
afterEach(() => {
  vi.restoreAllMocks();
  vi.useRealTimers();
});

describe('the ticker', () => {
  function tickingRooms(count: number) {
    const onPass = vi.fn();
    const onBlocked = vi.fn();
    const ticker = new Ticker(onPass, new ReadBatcher(onBlocked));
    const rooms = Array.from({ length: count }, () => ({
      ticks: 0,
      patches: 0,
      crash: vi.fn(),
      advance(ticks: number) {
        this.ticks += ticks;
      },
      publish() {
        this.patches++;
      },
    }));
    for (const room of rooms) ticker.add(room);
    return { ticker, rooms, onPass, onBlocked };
  }

  test('gives every room 60 ticks and 20 patches a second from one timer, without drift', () => {
    const { ticker, rooms, onPass } = tickingRooms(3);
    expect(vi.getTimerCount()).toBe(1);
    vi.advanceTimersByTime(100_005);
    for (const room of rooms) expect(room).toMatchObject({ ticks: 6000, patches: 2000 });
    expect(onPass).toHaveBeenCalledTimes(2000);
    vi.advanceTimersByTime(30);
    expect(ticker.notePacket()).toBe(2);
    for (const room of rooms) ticker.remove(room);
    vi.advanceTimersByTime(20);
    expect(vi.getTimerCount()).toBe(0);
  });

  test.each([
    [100, 6 + 60],
    [5000, MAX_CATCH_UP_TICKS - 3 + 60],
  ])('after a stall of %i ms, the next second has %i ticks', (hitchMs, ticks) => {
    const { rooms } = tickingRooms(1);
    const startMs = Date.now() - performance.now();
    vi.spyOn(performance, 'now').mockImplementation(() => Date.now() - startMs + hitchMs);
    vi.advanceTimersByTime(1005);
    expect(rooms[0]?.ticks).toBe(ticks);
  });

  describe('with packets to read', () => {
    /** Blocking takes no real time, and moves the clock. Each turn of the event loop reads packets, and then wakes. */
    function reading(packetsPerTurn: number) {
      let blockedMs = 0;
      const startMs = Date.now();
      vi.spyOn(performance, 'now').mockImplementation(() => Date.now() - startMs + blockedMs);
      vi.spyOn(Atomics, 'wait').mockImplementation((_array, _index, _value, milliseconds) => {
        blockedMs += milliseconds;
        return 'timed-out';
      });
      const parts = tickingRooms(1);
      const turn = () => {
        const [owedTicks] = Array.from({ length: packetsPerTurn }, () => parts.ticker.notePacket());
        const readOnTick = parts.rooms[0].ticks;
        vi.advanceTimersToNextTimer();
        return readOnTick + owedTicks;
      };
      return { ...parts, turn, turns: (count: number) => Array.from({ length: count }, turn) };
    }

    test('reads many once a tick and before the pass, and dates each to the tick in which it came', () => {
      const { turn, turns, onBlocked } = reading(MIN_PACKETS_PER_PATCH);
      turn();
      expect(turns(7)).toEqual([3, 4, 5, 6, 7, 8, 9]);
      for (const [milliseconds] of onBlocked.mock.calls) expect(milliseconds).toBeLessThan(TICK_MS + 0.001);
      expect(onBlocked).toHaveBeenCalledTimes(8);
    });

    test('never blocks for a few', () => {
      const { turns, onBlocked, rooms } = reading(MIN_PACKETS_PER_PATCH - 1);
      turns(5);
      expect([onBlocked.mock.calls.length, rooms[0].ticks]).toEqual([0, 15]);
    });

    test('never blocks while a job is pending, and does again once it has failed', async () => {
      const { turns, onBlocked } = reading(MIN_PACKETS_PER_PATCH);
      const job = pendingJobs.track(Promise.reject(new Error('failed')));
      turns(5);
      expect(onBlocked).not.toHaveBeenCalled();
      await expect(job).rejects.toThrow('failed');
      turns(1);
      expect(onBlocked).toHaveBeenCalled();
    });
  });
});

describe('the heartbeat', () => {
  function connected() {
    const pongs: ((roundTripMs: number) => void)[] = [];
    const heartbeat = new Heartbeat({ ping: (onPong) => pongs.push(onPong) }, 50);
    const checkAfter = (ms: number) => {
      vi.advanceTimersByTime(ms);
      return heartbeat.check();
    };
    const answer = (roundTripMs: number) => {
      for (const onPong of pongs.splice(0)) {
        heartbeat.heard();
        onPong(roundTripMs);
      }
    };
    const checksUntilDead = () => Array.from({ length: 20 }, () => checkAfter(CHECK_EVERY_MS)).indexOf(false) + 1;
    return { heartbeat, checkAfter, answer, checksUntilDead };
  }

  test('finds a silent connection dead in six seconds', () => {
    expect(connected().checksUntilDead()).toBe(6);
  });

  test.each([1000, 4000, 60_000])('trusts a quiet connection that answers, with a check every %i ms', (everyMs) => {
    const { checkAfter, answer } = connected();
    for (let check = 0; check < 20; check++) {
      expect(checkAfter(everyMs)).toBe(true);
      answer(50);
    }
  });

  test('gives a connection two seconds after a sleep', () => {
    const { checkAfter, checksUntilDead } = connected();
    expect([checkAfter(600_000), checksUntilDead()]).toEqual([true, 2]);
  });

  test('does not take one stall for the round trip', () => {
    const { heartbeat, checkAfter, answer } = connected();
    for (const roundTripMs of [52, 900]) {
      checkAfter(CHECK_EVERY_MS);
      checkAfter(CHECK_EVERY_MS);
      answer(roundTripMs);
    }
    expect(heartbeat.roundTripMs).toBe(52);
  });
});
