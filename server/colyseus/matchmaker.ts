import { format } from 'node:util';
import { matchMaker } from '@colyseus/core';
import { setLogger } from '@colyseus/core/Logger';
import type { Level, Logger } from 'pino';
import { WebSocket } from 'ws';
import type { Config } from '../settings/config.ts';
import type { Directory } from './directory.ts';
import type { GameRoom } from './game-room.ts';

/**
 * Starts Colyseus's matchmaker, which is one object for the whole process, and the directory that it lists rooms in.
 * Returns the process's id.
 */
export async function startMatchmaker(directory: Directory, config: Config, log: Logger): Promise<string> {
  // Colyseus reads this global, which Node 20 lacks.
  globalThis.WebSocket ??= WebSocket as unknown as typeof globalThis.WebSocket;
  // The directory finds dead processes itself, before a player's request runs into one.
  matchMaker.setHealthChecksEnabled(false);
  forwardLog(log);
  // A room is created in the process that got the request. Balancing the load is the proxy's job.
  await matchMaker.setup(directory.presence, directory.driver, config.publicAddress, async () => matchMaker.processId);
  await directory.start(matchMaker.processId, config.publicHostname);
  await matchMaker.accept();
  return matchMaker.processId;
}

/** Clears Colyseus's timers and listings. It never resolves while a room is open. */
export async function stopMatchmaker(): Promise<void> {
  await matchMaker.gracefullyShutdown();
}

export function giveUpLocalRoom(code: string): void {
  (matchMaker.getLocalRoomById(code) as GameRoom | undefined)?.loseCode();
}

/** Lists this process's rooms again, after the shared listing has lost them. */
export async function relistLocalRooms(): Promise<void> {
  await matchMaker.restoreMissingRoomCaches();
}

function forwardLog(log: Logger): void {
  const at =
    (level: Level) =>
    (...parts: unknown[]): void =>
      log[level](format(...parts));
  setLogger({ trace: at('trace'), debug: at('debug'), info: at('info'), warn: at('warn'), error: at('error') });
}
