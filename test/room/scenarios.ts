import { setTimeout as delay } from 'node:timers/promises';
import { expect, vi } from 'vitest';
import type { GameRoom } from '../../server/colyseus/game-room.ts';
import type { Session } from '../../shared/net/session.ts';
import { hashState } from '../../shared/sim/hash.ts';
import { memberSummaryOf, type OnlineRoom, until } from './online.ts';

// What the tests run briefly, and the soak at full length.

export async function survivesOutage(room: OnlineRoom, outage: 'cut' | 'goSilent', outageMs: number, friends: number) {
  const { lagProxy, session: ann } = await room.enterThroughProxy('Ann');
  for (let friend = 0; friend < friends; friend++) await room.enter(`Friend ${friend}`);
  ann.send({ type: 'colour', colour: 5 });
  await room.start(ann);
  const before = memberSummaryOf(ann);

  lagProxy[outage]();
  await Promise.all([
    delay(outageMs),
    until(() => ann.status === 'reconnecting' && room.logic.state.members.get('m1')?.connection === ''),
  ]);
  lagProxy.restore();
  await until(() => ann.status === 'online');
  expect(memberSummaryOf(ann)).toEqual({ ...before, colour: 5, hasScore: true, isHost: true });
  await room.expectToSteer(ann, 100);
}

/** The last state that each side had on each tick. A join or a leave can change the state between two ticks. */
class HashLog {
  readonly hashes = new Map<number, number>();
  private open: { tick: number; hash: number } | undefined;

  note(tick: number, hash: number) {
    if (this.open && this.open.tick !== tick) this.hashes.set(this.open.tick, this.open.hash);
    this.open = { tick, hash };
  }

  /** After a lost connection, the state that it last had need not be the last of its tick. */
  interrupt() {
    this.open = undefined;
  }
}

/** People join, reload and leave the running match, and every one of them must see what the server sees. */
export async function agreesUnderChurn(room: OnlineRoom, host: Session, visits: number, everyMs: number) {
  const complaints = [vi.spyOn(console, 'warn'), vi.spyOn(console, 'error')];
  const { match } = room;
  const truth = new HashLog();
  const firstTick = match.state.tick;
  (room.gameRoom as GameRoom).onBeforePatch = () => truth.note(match.state.tick, hashState(match.view));
  const watch = (session: Session) => {
    const log = new HashLog();
    session.listener.onChange = () => {
      if (session.status !== 'online' || !session.match) log.interrupt();
      // A patch from before the server's log began may still be on its way.
      else if (session.match.state.tick > firstTick) log.note(session.match.state.tick, hashState(session.match.view));
    };
    return log;
  };

  const logs = [watch(host)];
  for (let visit = 0; visit < visits && !match.state.outcome; visit++) {
    const guest = await room.enter(`Guest ${visit >> 1}`);
    const log = watch(guest);
    logs.push(log);
    await Promise.all([delay(everyMs), until(() => log.hashes.size > 1 || match.state.outcome)]);
    if (visit % 2 === 1) room.leave(guest);
  }
  for (const { hashes } of logs) {
    for (const [tick, hash] of hashes) expect({ tick, hash }).toEqual({ tick, hash: truth.hashes.get(tick) });
  }
  for (const spy of complaints) {
    expect(spy).not.toHaveBeenCalled();
    spy.mockRestore();
  }
  return logs.length - 1;
}
