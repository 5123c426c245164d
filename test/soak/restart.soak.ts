import { setTimeout as sleep } from 'node:timers/promises';
import { expect, onTestFinished, test } from 'vitest';
import { campaign } from '../../shared/games/campaign/index.ts';
import { allRules } from '../../shared/games/registry.ts';
import type { Session } from '../../shared/net/session.ts';
import { InputButton } from '../../shared/protocol/input.ts';
import { PARTY_CUP } from '../../shared/protocol/room-state.ts';
import { seconds } from '../../shared/protocol/timing.ts';
import { Recorder } from '../../shared/replay/recorder.ts';
import type { Controller } from '../../shared/sim/game-rules.ts';
import { HeadlessMatch } from '../../shared/sim/headless.ts';
import { endAndSave, Players, playTo, RestartingServer, tickOf, untilAll } from '../hosting/restarts.ts';
import { outcome, PATIENT, times } from '../hosting/support.ts';
import { newEmbedded } from '../store/support.ts';
import { ADMIN } from '../support/server.ts';

const MATCH_MINUTES = Number(process.env.SOAK_MATCH_MINUTES ?? 20);

const between = (least: number, most: number) => least + Math.random() * (most - least);

/** Costs almost nothing, so that one process can play hundreds of seats. */
const weave: Controller = (view, seat, body, tick) => ({
  x: view.rules.field.width * (0.5 + 0.4 * Math.sin(tick / 50 + seat.index * 2)),
  y: body.y,
  buttons: tick % 20 < 15 ? InputButton.primary : 0,
});

async function openRoom(players: Players, url: string, selection: string, size: number) {
  const host = await players.enter(url, 'Host');
  const guests = await times(size - 1, (index) => players.enter(url, `Guest ${index}`, host.code));
  host.send({ type: 'select', selection });
  return [host, ...guests];
}

/** Moves a room through its phases at random, and notes all that its host is told. */
class Evening {
  /** What was shown beside each replay that was confirmed as saved. */
  readonly results = new Map<string, { scores: number[]; standings: string }>();
  readonly faults: string[] = [];
  readonly host: Session;
  private readonly confirmedSerials = new Set<number>();
  private readonly seats: string;
  private cup: { replays: string[]; points: Record<string, number> } = { replays: [], points: {} };

  constructor(
    readonly sessions: Session[],
    private readonly endsMatches: boolean,
  ) {
    this.host = sessions[0];
    this.seats = this.describeSeats();
    this.host.listener = { onChange: () => this.host.status === 'online' && this.note() };
  }

  get moment() {
    const { phase, match, resumeSeconds, awaitsPlayers } = this.host.state;
    if (this.host.status !== 'online') return 'restoring';
    if (phase !== 'match') return phase;
    if (resumeSeconds || awaitsPlayers) return 'resuming';
    return match.outcome ? 'ending' : match.tick <= 0 ? 'countdown' : `playing ${match.gameId}`;
  }

  act() {
    const { host } = this;
    const { phase, match } = host.state;
    if (host.status !== 'online' || Math.random() > (phase === 'match' ? 0.2 : 0.07)) return;
    if (phase !== 'match') host.send({ type: phase === 'result' && Math.random() < 0.5 ? 'lobby' : 'start' });
    else if (this.endsMatches && match.tick > 20) host.send({ type: 'endMatch' });
  }

  checkSeats() {
    expect(this.describeSeats()).toBe(this.seats);
    for (const { you, state } of this.sessions) {
      if (state.phase === 'match') expect(state.match.seats[you.seat].name).toBe(you.name);
    }
  }

  private describeSeats() {
    const people = this.sessions.map(({ you, code }) => [code, you.id, you.name, you.colour]);
    return JSON.stringify([this.host.state.ownerId, people]);
  }

  private note() {
    const { phase, match, saveResult, standings, interruption, cupReplays } = this.host.state;
    if (interruption) this.faults.push(`interrupted: ${interruption}`);
    if (phase === 'match' && this.confirmedSerials.has(match.serial)) this.faults.push('a saved match ran again');
    if (saveResult.status !== 'saved') return;
    const result = { scores: match.seats.map(({ score }) => score), standings: JSON.stringify(standings) };
    const known = this.results.get(saveResult.replayId);
    if (known && JSON.stringify(known) !== JSON.stringify(result)) this.faults.push('a saved result changed');
    if (known) return;
    if (this.confirmedSerials.has(match.serial)) this.faults.push('a match was saved twice');
    this.confirmedSerials.add(match.serial);
    this.results.set(saveResult.replayId, result);
    if (cupReplays.length === 0) return;

    const { replays, points } = this.cup;
    const isNextRound = replays.length === cupReplays.length - 1 && replays[0] === cupReplays[0];
    const isLost = ({ memberId, points: now, gain }) => now !== (points[memberId] ?? 0) + gain;
    if (isNextRound && standings.some(isLost)) this.faults.push('cup points were lost or given twice');
    if (cupReplays.length > 1 && replays.length > 0 && cupReplays.includes(''))
      this.faults.push('a round has no replay');
    this.cup = {
      replays: [...cupReplays],
      points: Object.fromEntries(standings.map((row) => [row.memberId, row.points])),
    };
  }
}

test('50 kills at random moments lose no seat, cup point or confirmed result', async () => {
  const server = await RestartingServer.start(await newEmbedded());
  const players = new Players(ADMIN, weave);
  const evenings: Evening[] = [];
  const ids = allRules.map(({ id }) => id);
  for (const [index, selection] of [...ids, ...ids, PARTY_CUP, PARTY_CUP, PARTY_CUP].entries()) {
    const sessions = await openRoom(players, server.url, selection, 2);
    if (index % 3 === 0) sessions[0].send({ type: 'addBot', skill: 'novice' });
    sessions[0].send({ type: 'cupPicks', games: [ids[index % ids.length], 'gallery'] });
    evenings.push(new Evening(sessions, index >= ids.length));
  }
  const sessions = evenings.flatMap((evening) => evening.sessions);
  const timer = setInterval(() => evenings.map((evening) => evening.act()), 100);
  onTestFinished(() => clearInterval(timer));
  await sleep(4000);

  const moments: Record<string, number> = {};
  let mostTicksLost = 0;
  for (let kill = 0; kill < 50; kill++) {
    for (const { moment } of evenings) moments[moment] = (moments[moment] ?? 0) + 1;
    await server.stop('SIGKILL');
    await untilAll(sessions, 'reconnecting');
    const before = evenings.map(({ host }) => ({ serial: host.state.match?.serial, tick: tickOf(host) }));
    await server.start();
    // Some kills fall while the rooms are being restored, and some in the countdown that follows.
    if (kill % 7 === 3) {
      await sleep(between(0, 400));
      continue;
    }
    await untilAll(sessions, 'online');
    for (const [index, evening] of evenings.entries()) {
      evening.checkSeats();
      const { match, phase } = evening.host.state;
      if (phase !== 'match' || match.serial !== before[index].serial) continue;
      mostTicksLost = Math.max(mostTicksLost, before[index].tick - match.tick);
    }
    await sleep(kill % 2 ? between(0, 1000) : between(3000, 5000));
  }

  clearInterval(timer);
  await sleep(500);
  await Promise.all(evenings.map(({ host }) => host.state.phase === 'match' && endAndSave(host)));
  const results = evenings.flatMap((evening) => [...evening.results]);
  console.log(
    `${results.length} confirmed results, and at most ${mostTicksLost} ticks lost. Rooms killed in:`,
    moments,
  );
  expect(evenings.flatMap(({ faults }) => faults)).toEqual([]);
  for (const [replayId, { scores }] of results) expect((await server.verify(replayId)).result.scores).toEqual(scores);
  expect(mostTicksLost).toBeLessThanOrEqual(seconds(2));
  const phases = ['lobby', 'countdown', 'ending', 'result', 'standings', 'podium', 'restoring', 'resuming'];
  expect(Object.keys(moments)).toEqual(expect.arrayContaining([...phases, ...ids.map((id) => `playing ${id}`)]));
  expect(server.output).not.toMatch(/"level":"(warn|error)"/);
});

test('100 rooms of four are playing again within 10 s of the start', async () => {
  const server = await RestartingServer.start(await newEmbedded());
  const players = new Players(ADMIN, weave);
  const rooms = [];
  while (rooms.length < 100) rooms.push(...(await times(10, () => openRoom(players, server.url, 'gallery', 4))));
  const hosts = rooms.map(([host]) => host);
  for (const host of hosts) host.send({ type: 'start' });
  await expect.poll(() => Math.min(...hosts.map(tickOf)), { timeout: 120_000 }).toBeGreaterThan(seconds(30));
  await server.stop('SIGKILL');
  await untilAll(rooms.flat(), 'reconnecting');

  const startMs = performance.now();
  await server.start();
  await untilAll(rooms.flat(), 'online');
  const backMs = performance.now() - startMs;
  const isPlaying = ({ state }: Session) => state.phase === 'match' && !state.match.paused;
  await expect.poll(() => hosts.filter(isPlaying).length, PATIENT).toBe(100);
  const playingMs = performance.now() - startMs;
  const restoreMs = /"ms":(\d+),"msg":"restored rooms"/.exec(server.output)?.[1];
  console.log(`Restored in ${restoreMs} ms. All back after ${backMs | 0} ms, and playing after ${playingMs | 0} ms.`);
  expect(playingMs).toBeLessThan(10_000);
});

test('resuming a long match of eight holds no other room under 58 ticks a second', async () => {
  const location = await newEmbedded();
  const [first, second] = [await RestartingServer.start(location), await RestartingServer.start(location)];
  const players = new Players(ADMIN, weave);
  const [host] = await openRoom(players, first.url, campaign.id, 8);
  host.send({ type: 'start' });
  await expect.poll(() => host.state.phase, PATIENT).toBe('match');
  await first.stop('SIGTERM');

  // Bots play the journaled match on, faster than real time.
  const [{ id, details }] = await first.rows('journal_matches');
  const { setup } = JSON.parse(details);
  const match = new HeadlessMatch(campaign, { ...setup, seatSetups: setup.players });
  const recorder = new Recorder(match, () => {});
  for (const seat of match.view.seats) match.bots.add(seat, 'average');
  const chunks = recorder.takeChunks();
  while (match.state.tick < seconds(60 * MATCH_MINUTES) && !match.runTo(match.state.tick + 60).state.outcome) {
    chunks.push(...recorder.takeChunks());
  }
  await first.inDatabase(async (db) => {
    await db.deleteFrom('journal_chunks').execute();
    for (const [position, bytes] of chunks.entries()) {
      await db.insertInto('journal_chunks').values({ id, position, bytes }).execute();
    }
  }, 'write');

  const [bystander] = await openRoom(players, second.url, 'gallery', 4);
  bystander.send({ type: 'start' });
  await playTo(bystander, 60);
  const patches: { atMs: number; tick: number }[] = [];
  bystander.listener = { onChange: () => patches.push({ atMs: performance.now(), tick: tickOf(bystander) }) };
  const move = () => outcome(players.enter(second.url, 'Host', host.code, players.keys.get(host)));
  await expect.poll(move, { timeout: 120_000 }).toBe('entered');
  await sleep(1000);

  const rates = patches.flatMap((from) => {
    const to = patches.find(({ atMs }) => atMs >= from.atMs + 2000);
    return to ? ((to.tick - from.tick) * 1000) / (to.atMs - from.atMs) : [];
  });
  const resumed = [...players.keys.keys()].at(-1);
  const minutes = (tickOf(resumed) / seconds(60)).toFixed(1);
  const restoreMs = /"ms":(\d+),"msg":"restored rooms"/.exec(second.output)?.[1];
  const slowest = Math.min(...rates);
  console.log(
    `${minutes} minutes were rebuilt in ${restoreMs} ms. The other room's worst 2 s had ${slowest.toFixed(1)} ticks/s.`,
  );
  expect([resumed.state.phase, resumed.state.interruption]).toEqual(['match', '']);
  expect(rates.length).toBeGreaterThan(0);
  expect(slowest).toBeGreaterThanOrEqual(58);
});
