import { randomUUID } from 'node:crypto';
import { matchMaker } from '@colyseus/core';
import { afterAll, beforeAll, expect, type TestContext, vi } from 'vitest';
import type { GameRoom } from '../../server/colyseus/game-room.ts';
import { LagProxy } from '../../server/loadtest/lag-proxy.ts';
import { type Identity, type ProblemError, Session } from '../../shared/net/session.ts';
import type { RoomLogic } from '../../shared/room/room-logic.ts';
import type { Controller } from '../../shared/sim/game-rules.ts';
import type { Match } from '../../shared/sim/match.ts';
import { ADMIN, type Env, startTestServer, type TestServer } from '../support/server.ts';

/** Each seat starts with this score. An idle ship can score a little by ramming, but never this much. */
const HEAD_START = 1000;
const PATIENCE = { timeout: 20_000, interval: 10 };

export function until<T>(condition: () => T, timeout = PATIENCE.timeout) {
  return vi.waitUntil(condition, { ...PATIENCE, timeout });
}

export function problemOf(joining: Promise<Session>) {
  return joining.then(
    (session) => session.leave(),
    (error: ProblemError) => error.problem,
  );
}

/** One server for the file. The function that it returns opens a room there, and tidies up after the test. */
export function useServer(env: Env = {}) {
  let server: TestServer;
  beforeAll(async () => {
    server = await startTestServer(env);
  });
  afterAll(() => server.close());
  return ({ onTestFinished }: Pick<TestContext, 'onTestFinished'>) => {
    const room = new OnlineRoom(server);
    onTestFinished(() => room.close());
    return room;
  };
}

/** Real sessions in one room of a real server in this process. Each sends inputs, as a visible tab does. */
export class OnlineRoom {
  code = '';
  /** Take a session out to hide its tab. */
  readonly controllers = new Map<Session, Controller>();
  private readonly keys = new Map<string, string>();
  private readonly sessions = new Set<Session>();
  private readonly lagProxies: LagProxy[] = [];
  private readonly frames = setInterval(() => {
    for (const [session, controller] of this.controllers) session.match?.advance(performance.now(), controller);
  }, 16);

  constructor(readonly server: TestServer) {}

  get gameRoom() {
    return matchMaker.getLocalRoomById(this.code) as GameRoom | undefined;
  }

  get logic(): RoomLogic {
    return Reflect.get(this.gameRoom as GameRoom, 'logic');
  }

  /** The server's own. */
  get match() {
    return this.logic.sequencer.live?.match as Match;
  }

  /** The first creates the room. The same name again is the same tab: reloaded, or duplicated. */
  async enter(name: string, { url = this.server.url, ...extra }: Partial<Identity> & { url?: string } = {}) {
    if (!this.keys.has(name)) this.keys.set(name, randomUUID());
    const options = { url, headers: ADMIN, identity: { name, key: this.keys.get(name) as string, ...extra } };
    const session = await (this.code ? Session.join(options, this.code) : Session.create(options));
    this.code = session.code;
    this.sessions.add(session);
    this.controllers.set(session, (_view, _seat, body) => ({ x: body.x, y: body.y, buttons: 0 }));
    return session;
  }

  async enterThroughProxy(name: string, lagMs = 0) {
    const lagProxy = await LagProxy.start(this.server.url, { lagMs });
    this.lagProxies.push(lagProxy);
    return { lagProxy, session: await this.enter(name, { url: lagProxy.url }) };
  }

  leave(session: Session) {
    session.leave();
    this.sessions.delete(session);
    this.controllers.delete(session);
  }

  /** Starts Classic, and skips its countdown. Nobody can lose it. */
  async start(host: Session) {
    host.send({ type: 'select', selection: 'classic' });
    host.send({ type: 'start' });
    await until(() => this.logic.sequencer.live);
    for (const seat of this.match.state.seats) Object.assign(seat, { hp: 1_000_000, score: HEAD_START });
    this.skip(170);
    await until(() => host.state.phase === 'match' && (host.state.match?.tick ?? 0) > 0);
  }

  /** Runs this many of the room's ticks at once. */
  skip(ticks: number) {
    for (let tick = 0; tick < ticks; tick++) this.logic.tick();
  }

  async expectToSteer(session: Session, x: number) {
    this.controllers.set(session, (_view, _seat, body) => ({ x, y: body.y, buttons: 0 }));
    await vi.waitFor(() => expect(session.match?.seat?.x).toBe(x), PATIENCE);
  }

  async close() {
    clearInterval(this.frames);
    for (const session of this.sessions) session.leave();
    await Promise.all(this.lagProxies.map((lagProxy) => lagProxy.close()));
  }
}

/** What must be the same after a reconnect. */
export function memberSummaryOf(session: Session) {
  const { id, name, colour, seat } = session.you ?? {};
  const seats = session.state.match?.seats.length;
  const hasScore = (session.match?.seat?.score ?? 0) >= HEAD_START;
  return { id, name, colour, seat, seats, hasScore, isHost: session.isHost };
}
