// Runs in a browser. It plays the replays that its server lists, and posts back how each one ended.
import { decodeReplay } from '../../shared/replay/file.ts';
import { Playback } from '../../shared/replay/playback.ts';
import { hashState } from '../../shared/sim/hash.ts';

const endings = {};
for (const name of await (await fetch('names')).json()) {
  try {
    const replay = decodeReplay(new Uint8Array(await (await fetch(`goldens/${name}`)).arrayBuffer()));
    const playback = new Playback(replay);
    while (playback.step());
    endings[name] = hashState(playback.match.view);
  } catch (error) {
    endings[name] = String(error);
  }
}
await fetch('endings', { method: 'POST', body: JSON.stringify(endings) });
