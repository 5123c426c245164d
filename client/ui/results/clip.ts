import { Decoder } from '@colyseus/schema';
import { LocalFrameSource } from '../../../shared/net/local-frame-source.ts';
import { HIGHLIGHT_SECONDS } from '../../../shared/party/highlight.ts';
import { MatchSchema } from '../../../shared/protocol/match-schema.ts';
import { seconds } from '../../../shared/protocol/timing.ts';
import type { Replay } from '../../../shared/replay/file.ts';
import { Playback } from '../../../shared/replay/playback.ts';
import { WorldView } from '../../../shared/sim/world-view.ts';

/**
 * The highlight of a replay. A match can only be played from its start, which takes long for a long one. So the clip
 * is simulated once and kept as state patches, which can be decoded again for each loop.
 */
export class Clip {
  readonly endTick: number;
  private readonly playback: Playback;
  private patches: Uint8Array[] | undefined;

  constructor(
    replay: Replay,
    readonly startTick: number,
  ) {
    this.playback = new Playback(replay);
    this.endTick = Math.min(startTick + seconds(HIGHLIGHT_SECONDS), replay.header.result.ticks);
  }

  /** Simulates for about that long. Returns true once the clip can be played. */
  prepare(sliceMs: number): boolean {
    const { match } = this.playback;
    const untilMs = performance.now() + sliceMs;
    while (match.state.tick < this.endTick) {
      if (match.state.tick === this.startTick) this.patches ??= match.capture();
      if (performance.now() >= untilMs) return false;
      if (!this.playback.step()) break;
    }
    return true;
  }

  /** Its frames, from `startTick` on. */
  play(): LocalFrameSource {
    const patches = (this.patches ?? []).values();
    const decoder = new Decoder(new MatchSchema());
    const decodeNext = (): boolean => {
      const patch = patches.next().value;
      if (patch) decoder.decode(patch);
      return patch !== undefined;
    };
    decodeNext();
    const view = new WorldView(this.playback.match.rules, decoder.state);
    return new LocalFrameSource(view, () => {
      if (!decodeNext()) return false;
      view.refresh();
      return true;
    });
  }
}
