import { createReadStream } from 'node:fs';
import { buffer } from 'node:stream/consumers';
import { decodeReplay, MAX_REPLAY_BYTES } from '../../shared/replay/file.ts';
import type { ReplayHeader } from '../../shared/replay/header.ts';
import { clockOf, Playback, Verification } from '../../shared/replay/playback.ts';

/** Prints what a replay claims, and throws unless playing it gives just that. */
export async function verifyFile(path: string): Promise<void> {
  // `end` is inclusive, so this reads one byte too many of an oversized file, and no more even of an endless one.
  const bytes = await buffer(createReadStream(path, { end: MAX_REPLAY_BYTES })).catch((error: Error) => {
    throw new Error(`${path} cannot be read. ${error.message}`);
  });
  const replay = decodeReplay(bytes);
  console.log(describe(replay.header));
  new Verification(new Playback(replay), () => performance.now()).run();
  console.log('Verified: playing its inputs gives this result.');
}

function describe({ game, rulesVersion, release, playedAt, options, players, result }: ReplayHeader): string {
  const settings = Object.entries(options).map(([key, value]) => `, ${key} ${value}`);
  return [
    `Game:     ${game} (rules version ${rulesVersion})${settings.join('')}`,
    `Recorded: ${playedAt} by Wingmates ${release}`,
    `Result:   ${result.outcome} after ${clockOf(result.ticks)}, score ${result.score}`,
    ...players.map(
      ({ name, bot }, seat) => `${String(result.scores[seat]).padStart(12)}  ${name}${bot ? ' (bot)' : ''}`,
    ),
  ].join('\n');
}
