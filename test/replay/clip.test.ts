import { expect, test } from 'vitest';
import { Clip } from '../../client/ui/results/clip.ts';
import { allRules } from '../../shared/games/registry.ts';
import { seconds } from '../../shared/protocol/timing.ts';
import { decodeReplay } from '../../shared/replay/file.ts';
import { Playback } from '../../shared/replay/playback.ts';
import { hashState } from '../../shared/sim/hash.ts';
import { playAndSave } from '../store/play.ts';
import { newEmbedded, serveArchive } from '../store/support.ts';

test.each(allRules)('a clip of $id is prepared in slices, and every loop shows the match as it was', async (rules) => {
  const { archive } = await serveArchive(await newEmbedded());
  const { replayId } = await playAndSave(archive, { rules, names: ['Ada', 'Bo'], ticks: seconds(9) });
  const replay = decodeReplay(new Uint8Array(await archive.replay(replayId)));
  const clip = new Clip(replay, seconds(4));
  expect(clip.prepare(0)).toBe(false);
  while (!clip.prepare(1));
  const playback = new Playback(replay);
  while (playback.match.state.tick < clip.endTick) playback.step();
  for (const frames of [clip.play(), clip.play()]) {
    expect(frames.frameOn(clip.startTick).view.state.tick).toBe(seconds(4));
    expect(hashState(frames.frameOn(clip.endTick).view)).toBe(hashState(playback.match.view));
  }
});
