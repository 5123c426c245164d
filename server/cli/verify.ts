import { decodeReplay } from '../../shared/replay/file.ts';
import type { ReplayHeader } from '../../shared/replay/header.ts';
import { clockOf } from '../../shared/replay/log-player.ts';
import { Playback, Verification } from '../../shared/replay/playback.ts';

/** Prints what a replay claims, and throws unless playing it gives just that. */
export function verifyReplay(bytes: Uint8Array): void {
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
