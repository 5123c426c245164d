import { once } from 'node:events';
import { Client, type Room } from '@colyseus/sdk';
import { WebSocket } from 'ws';
import { LoadGenerator } from '../server/loadtest/load-generator.ts';
import { pace } from '../server/loadtest/pacer.ts';
import { failuresOf } from '../server/loadtest/pass-criteria.ts';
import { filterFrames } from '../shared/net/colyseus/internals.ts';
import { encodeInputs, toInput } from '../shared/protocol/input.ts';
import { INPUTS_PER_PACKET } from '../shared/protocol/timing.ts';
import { type EntityCounts, PLAYERS_PER_ROOM, type Scenario } from './scenarios.ts';

/** The players of one server. */
export interface Clients {
  /** Throws unless every room is in play. */
  check(): void;
  leave(): void;
}

export async function wingmatesClients(
  url: string,
  token: string,
  { rooms, rules, options }: Scenario,
): Promise<Clients> {
  const generator = new LoadGenerator({
    url,
    token,
    botsPerRoom: PLAYERS_PER_ROOM,
    gameId: rules.id,
    gameOptions: options,
    skill: 'ace',
  });
  while (generator.rooms.length < rooms) await generator.addRoom();
  return {
    check(): void {
      const stats = generator.stats();
      const faults = failuresOf(stats);
      const isInPlay = generator.bots.every(
        ({ session: { match } }) => match && match.state.tick > 0 && !match.state.outcome,
      );
      if (!isInPlay || stats.matchesFinished > 0) faults.push('a room was not in play');
      if (faults.length > 0) throw new Error(`The measurement is void: ${faults.join(', ')}.`);
    },
    leave: () => generator.stop(),
  };
}

export async function textbookClients(url: string, { rooms }: Scenario, counts: EntityCounts): Promise<Clients> {
  const client = new Client(url);
  const players: Room[] = [];
  for (let room = 0; room < rooms; room++) {
    const host = await client.create('textbook', counts);
    const guests = Array.from({ length: PLAYERS_PER_ROOM - 1 }, () => client.joinById(host.roomId));
    players.push(host, ...(await Promise.all(guests)));
  }
  // Decoding all this would saturate the bots' process, and only the server's cost is in question.
  for (const player of players) filterFrames(player, () => false);
  const stop = pace(players, (player, index, tick) => {
    const phase = tick / 40 + index;
    player.send('input', {
      x: Math.round(240 + 200 * Math.sin(phase)),
      y: Math.round(600 + 40 * Math.cos(phase)),
      fire: true,
    });
  });
  return {
    check: () => expectOpen(players.map((player) => player.connection.isOpen)),
    leave(): void {
      stop();
      for (const player of players) void player.leave();
    },
  };
}

export async function floorClients(url: string, { rooms }: Scenario): Promise<Clients> {
  const sockets = Array.from({ length: rooms * PLAYERS_PER_ROOM }, () => new WebSocket(url));
  await Promise.all(sockets.map((socket) => once(socket, 'open')));
  const inputs = Array.from({ length: INPUTS_PER_PACKET }, (_, tick) => toInput(tick, { x: 0, y: 0, buttons: 0 }));
  const packet = Buffer.from([0, 0, ...encodeInputs(0, inputs)]);
  const stop = pace(sockets, (socket, index, tick) => {
    if ((tick + index) % INPUTS_PER_PACKET === 0) socket.send(packet);
  });
  return {
    check: () => expectOpen(sockets.map((socket) => socket.readyState === WebSocket.OPEN)),
    leave(): void {
      stop();
      for (const socket of sockets) socket.close();
    },
  };
}

function expectOpen(states: readonly boolean[]): void {
  if (states.includes(false)) throw new Error('The measurement is void: a player was dropped.');
}
