import { pino } from 'pino';
import { VERSION } from '../../server/base/package.ts';
import { openArchive } from '../../server/store/archive.ts';
import { decodeReplay } from '../../shared/replay/file.ts';
import { Playback } from '../../shared/replay/playback.ts';
import { playAndSave } from '../store/play.ts';
import { ADMIN } from './server.ts';

export async function askAdmin(url: string, method: string, path: string, sent?: object, headers: object = ADMIN) {
  const response = await fetch(`${url}api/admin/${path}`, { method, headers, body: JSON.stringify(sent) });
  return { status: response.status, ...(await response.json()) };
}

/** Saves a real match for each team, and gives their ids. */
export async function saveMatches(dataDir: string, teams: string[][]) {
  const archive = openArchive({ dataDir, log: pino({ level: 'silent' }), release: VERSION });
  const saved = await Promise.all(teams.map((names) => playAndSave(archive, { names })));
  await archive.close();
  return saved.map(({ replayId }) => replayId);
}

/** Plays a replay to its end, which throws unless it verifies, and gives its names. */
export function verifiedNames(file: Uint8Array) {
  const replay = decodeReplay(file);
  const playback = new Playback(replay);
  while (playback.step());
  return replay.header.players.map(({ name }) => name);
}
