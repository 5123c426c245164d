import { setTimeout as delay } from 'node:timers/promises';
import { expect, vi } from 'vitest';
import type { GameRoom } from '../../server/colyseus/game-room.ts';
import type { Session } from '../../shared/net/session.ts';
import { hashState } from '../../shared/sim/hash.ts';
import { type Party, standingOf, until } from './online.ts';

// What the tests run briefly, and the soak at full length.

export async function survivesOutage(party: Party, outage: 'cut' | 'goSilent', outageMs: number, friends: number) {
  const { lab, session: ann } = await party.enterThroughLab('Ann');
  for (let friend = 0; friend < friends; friend++) await party.enter(`Friend ${friend}`);
  ann.send({ type: 'colour', colour: 5 });
  await party.start(ann);
  const before = standingOf(ann);

  lab[outage]();
  await Promise.all([
    delay(outageMs),
    until(() => ann.status === 'reconnecting' && party.lobby.state.members.get('m1')?.connection === ''),
  ]);
  lab.restore();
  await until(() => ann.status === 'online');
  expect(standingOf(ann)).toEqual({ ...before, colour: 5, hasScore: true, isHost: true });
  await party.expectToSteer(ann, 100);
}

/** The last state that each side had on each tick. A join or a leave can change the state between two ticks. */
class HashLog {
  readonly hashes = new Map<number, number>();
  private open: { tick: number; hash: number } | undefined;

  note(tick: number, hash: number) {
    if (this.open && this.open.tick !== tick) this.hashes.set(this.open.tick, this.open.hash);
    this.open = { tick, hash };
  }

  /** After a lost link, the state that it last had need not be the last of its tick. */
  interrupt() {
    this.open = undefined;
  }
}

/** People join, reload and leave the running match, and every one of them must see what the server sees. */
export async function agreesUnderChurn(party: Party, host: Session, visits: number, everyMs: number) {
  const complaints = [vi.spyOn(console, 'warn'), vi.spyOn(console, 'error')];
  const { match } = party;
  const truth = new HashLog();
  const firstTick = match.state.tick;
  (party.room as GameRoom).onBeforePatch = () => truth.note(match.state.tick, hashState(match.view));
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
    const guest = await party.enter(`Guest ${visit >> 1}`);
    const log = watch(guest);
    logs.push(log);
    await Promise.all([delay(everyMs), until(() => log.hashes.size > 1 || match.state.outcome)]);
    if (visit % 2 === 1) party.leave(guest);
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
