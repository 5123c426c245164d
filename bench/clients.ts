import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { Client, type Room } from '@colyseus/sdk';
import { WebSocket } from 'ws';
import { LoadGenerator } from '../server/loadtest/load-generator.ts';
import { pace } from '../server/loadtest/pacer.ts';
import { failuresOf } from '../server/loadtest/pass-criteria.ts';
import type { Point } from '../shared/math/geometry.ts';
import { filterFrames } from '../shared/net/colyseus/internals.ts';
import { encodeInputs, toInput } from '../shared/protocol/input.ts';
import type { MatchState } from '../shared/protocol/match-state.ts';
import { INPUTS_PER_PACKET } from '../shared/protocol/timing.ts';
import type { EntityCounts, Scenario } from './scenarios.ts';

/** The players of one server. */
export interface Clients {
  /** Throws unless every room is in play. */
  check(): void;
  pause(): Promise<void>;
  /** Starts the countdown that comes before `resume` resolves, if there is one. */
  prepare?(): void;
  /** Resolves once the rooms play again. */
  resume(): Promise<void>;
  leave(): void;
}

const WAIT_LIMIT_MS = 20_000;

export async function wingmatesClients(
  url: string,
  token: string,
  { rooms, players, serverBots, rules, options }: Scenario,
): Promise<Clients> {
  const generator = new LoadGenerator({
    url,
    token,
    botsPerRoom: players,
    gameId: rules.id,
    gameOptions: options,
    skill: 'ace',
    recordedRooms: 'all',
    serverBots,
  });
  const setPaused = (paused: boolean): void => {
    for (const { host } of generator.rooms) host?.send({ type: 'pause', paused });
  };
  const matches = (): (MatchState | undefined)[] => generator.rooms.map(({ host }) => host?.state.match);
  const isInPlay = (): boolean =>
    matches().every((match) => match && match.tick > 0 && !match.outcome && !match.paused);
  while (generator.rooms.length < rooms) await generator.addRoom();
  return {
    check(): void {
      // The rate is that of the present window.
      const stats = generator.stats();
      const faults = failuresOf(stats);
      if (!isInPlay() || stats.matchesFinished > 0) faults.push('a room was not in play');
      if (faults.length > 0) throw new Error(`The measurement is void: ${faults.join(', ')}.`);
    },
    async pause(): Promise<void> {
      setPaused(true);
      await waitFor(() => matches().every((match) => match?.paused));
    },
    prepare: () => setPaused(false),
    async resume(): Promise<void> {
      setPaused(false);
      await waitFor(isInPlay);
      generator.restartWindow();
    },
    leave: () => generator.stop(),
  };
}

/** It gives up after a while, and the next check then says what is wrong. */
async function waitFor(condition: () => boolean): Promise<void> {
  const limitMs = performance.now() + WAIT_LIMIT_MS;
  while (!condition() && performance.now() < limitMs) await sleep(25);
}

export function textbookClients(url: string, scenario: Scenario, counts: EntityCounts): Promise<Clients> {
  return baselineClients(url, scenario, counts, (player, index, tick) => {
    player.send('input', { ...targetOf(index, tick), fire: true });
  });
}

export function spawnOnceClients(url: string, scenario: Scenario, counts: EntityCounts): Promise<Clients> {
  return baselineClients(url, scenario, counts, (player, index, tick) => {
    if ((tick + index) % 2 !== 0) return;
    const { x, y } = targetOf(index, tick);
    player.sendBytes(0, Uint8Array.of(tick >> 1, x >> 8, x, y >> 8, y));
  });
}

export async function floorClients(url: string, { rooms, players }: Scenario): Promise<Clients> {
  const sockets = Array.from({ length: rooms * players }, () => new WebSocket(url));
  await Promise.all(sockets.map((socket) => once(socket, 'open')));
  const inputs = Array.from({ length: INPUTS_PER_PACKET }, (_, tick) => toInput(tick, { x: 0, y: 0, buttons: 0 }));
  const packet = Buffer.from([0, 0, ...encodeInputs(0, inputs)]);
  return pacedClients(sockets, {
    onTurn(socket, index, tick) {
      if ((tick + index) % INPUTS_PER_PACKET === 0) socket.send(packet);
    },
    isOpen: (socket) => socket.readyState === WebSocket.OPEN,
    leave: (socket) => socket.close(),
  });
}

type OnTurn<Player> = (player: Player, index: number, tick: number) => void;

async function baselineClients(
  url: string,
  scenario: Scenario,
  counts: EntityCounts,
  onTurn: OnTurn<Room>,
): Promise<Clients> {
  const client = new Client(url);
  const players: Room[] = [];
  for (let room = 0; room < scenario.rooms; room++) {
    const host = await client.create('baseline', counts);
    const guests = Array.from({ length: scenario.players - 1 }, () => client.joinById(host.roomId));
    const joined = [host, ...(await Promise.all(guests))];
    // Decoding all this would saturate the bots' process, and only the server's cost is in question.
    for (const player of joined) filterFrames(player, () => false);
    // The SDK would print its attempts to return to a server that has been stopped.
    for (const player of joined) player.reconnection.enabled = false;
    players.push(...joined);
  }
  return pacedClients(players, {
    onTurn,
    isOpen: (player) => player.connection.isOpen,
    leave: (player) => void player.leave(),
  });
}

function targetOf(index: number, tick: number): Point {
  const phase = tick / 40 + index;
  return { x: Math.round(240 + 200 * Math.sin(phase)), y: Math.round(600 + 40 * Math.cos(phase)) };
}

function pacedClients<Player>(
  players: readonly Player[],
  { onTurn, isOpen, leave }: { onTurn: OnTurn<Player>; isOpen(player: Player): boolean; leave(player: Player): void },
): Clients {
  let stop: (() => void) | undefined;
  return {
    check(): void {
      if (!players.every(isOpen)) throw new Error('The measurement is void: a player was dropped.');
    },
    pause: async () => stop?.(),
    async resume(): Promise<void> {
      stop = pace(players, onTurn);
    },
    leave(): void {
      stop?.();
      players.forEach(leave);
    },
  };
}
