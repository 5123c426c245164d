import { randomInt, randomUUID } from 'node:crypto';
import { expect, onTestFinished } from 'vitest';
import { Store } from '../../server/store/store.ts';
import { Random } from '../../shared/math/random.ts';
import type { MatchClient } from '../../shared/net/match-client.ts';
import { Session } from '../../shared/net/session.ts';
import { decodeReplay } from '../../shared/replay/file.ts';
import { Playback } from '../../shared/replay/playback.ts';
import { onlyInPlay } from '../../shared/sim/bot-runner.ts';
import type { Controller } from '../../shared/sim/game-rules.ts';
import { freePort } from '../support/daemon.ts';
import { ADMIN, type Env, type ServerProcess, spawnTestServer } from '../support/server.ts';
import { PATIENT } from './support.ts';

/** A server that is stopped and started again on one port and one database. */
export class RestartingServer {
  process!: ServerProcess;
  /** All that its earlier processes printed. */
  private earlierOutput = '';

  private constructor(
    private readonly location,
    private readonly env: Env,
  ) {}

  static async start(location, env: Env = {}) {
    const database = { DATA_DIR: location.dataDir, DATABASE_URL: location.databaseUrl ?? '' };
    const server = new RestartingServer(location, { PORT: String(await freePort()), ...database, ...env });
    await server.start();
    onTestFinished(() => server.process.close());
    return server;
  }

  get url() {
    return this.process.url;
  }

  get output() {
    return this.earlierOutput + this.process.output();
  }

  async start(env: Env = {}) {
    this.earlierOutput += this.process?.output() ?? '';
    this.process = await spawnTestServer({ ...this.env, ...env });
  }

  stop(signal: NodeJS.Signals) {
    this.process.child.kill(signal);
    return this.process.exited;
  }

  async inDatabase(job, access: 'read' | 'write' = 'read') {
    const store = Store.at(this.location);
    return store[access](job).finally(() => store.close());
  }

  rows(table: string) {
    return this.inDatabase((db) => db.selectFrom(table).selectAll().execute());
  }

  /** Simulates the replay, and gives its header. */
  async verify(replayId: string) {
    const response = await fetch(`${this.url}api/replays/${replayId}`, { headers: ADMIN });
    expect(response.status).toBe(200);
    const replay = decodeReplay(new Uint8Array(await response.arrayBuffer()));
    const playback = new Playback(replay);
    while (playback.step());
    return replay.header;
  }
}

/** Real sessions, each played by its game's bot or by `controller`. They leave when the test ends. */
export class Players {
  readonly keys = new Map<Session, string>();
  private readonly controllers = new WeakMap<MatchClient, Controller>();

  constructor(
    private readonly headers: Record<string, string> = {},
    private readonly controller?: Controller,
  ) {
    const timer = setInterval(() => this.play(), 33);
    onTestFinished(() => {
      clearInterval(timer);
      for (const session of this.keys.keys()) session.leave();
    });
  }

  async enter(url: string, name: string, code?: string, key: string = randomUUID()) {
    const options = { url, headers: this.headers, identity: { name, key } };
    const session = await (code ? Session.join(options, code) : Session.create(options));
    this.keys.set(session, key);
    return session;
  }

  private play() {
    for (const { match, status } of this.keys.keys()) {
      if (!match || status !== 'online') continue;
      const controller =
        this.controller ??
        this.controllers.get(match) ??
        onlyInPlay(match.view.rules.bot('ace', new Random(randomInt(2 ** 31), 'bot')));
      this.controllers.set(match, controller);
      match.advance(performance.now(), controller);
    }
  }
}

export function tickOf(session: Session) {
  return session.state.match?.tick ?? Number.NEGATIVE_INFINITY;
}

export async function playTo(session: Session, tick: number) {
  await expect.poll(() => tickOf(session), PATIENT).toBeGreaterThan(tick);
}

export async function untilAll(sessions: Session[], status: Session['status']) {
  await expect
    .poll(() => sessions.map((one) => one.problem ?? one.status), PATIENT)
    .toEqual(sessions.map(() => status));
}

/** What a restart must keep. */
export function lasting({ code, state, couch }: Session) {
  const { ownerId, locked, kicked, selection, cupRounds, cupRound, standings, phase } = state.toJSON();
  const members = [...state.members.values()].map(({ id, name, colour, role, seat }) => ({
    id,
    name,
    colour,
    role,
    seat,
  }));
  return {
    code,
    couch: couch.map(({ id }) => id),
    members,
    ownerId,
    locked,
    kicked,
    selection,
    cupRounds,
    cupRound,
    standings,
    phase,
  };
}

/** Ends the running match, and gives its replay's id. */
export async function endAndSave(host: Session) {
  host.send({ type: 'endMatch' });
  await expect.poll(() => host.state.saveResult.status, PATIENT).toBe('saved');
  return host.state.saveResult.replayId;
}
