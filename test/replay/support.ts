import { deflateRawSync } from 'node:zlib';
import { Random } from '../../shared/math/random.ts';
import { toInput } from '../../shared/protocol/input.ts';
import { SeatStatus } from '../../shared/protocol/match-state.ts';
import { decodeReplay, encodeReplay } from '../../shared/replay/file.ts';
import { Playback, Verification } from '../../shared/replay/playback.ts';
import { Recorder } from '../../shared/replay/recorder.ts';
import { onlyInPlay } from '../../shared/sim/bot-runner.ts';

/** Starts recording a match. The function that it returns ends the recording, and gives the file. */
export function record(match, release = '0.0.0') {
  const segments = [];
  const recorder = new Recorder(match, (segment) => segments.push(deflateRawSync(segment)));
  return () => encodeReplay({ header: recorder.finish({ release, playedAt: '2027-01-01T12:00:00.000Z' }), segments });
}

/** Plays a file to its end, and throws if it is not what it claims. */
export function verify(file, rules = undefined) {
  const replay = decodeReplay(file);
  const playback = new Playback(replay, rules);
  new Verification(playback, () => 0).run();
  return playback.match;
}

/** Changes a replay and mends its checksum, as somebody who knows the format would. */
export function forge(file, change) {
  const { header, segments } = decodeReplay(file);
  const replay = { header, segments: [...segments] };
  change(replay);
  return encodeReplay(replay);
}

/** A seat flown by the game's bot over a bad link. Call `send` before each step. */
export class PoorLink {
  held = [];
  stalledTicks = 0;
  isLossy = false;

  constructor(match, seat, { skill = 'ace', stallChance = 0.01, maxStallTicks = 60 } = {}) {
    const random = new Random(match.setup.seed, `link ${seat.index}`);
    Object.assign(this, {
      match,
      seat,
      random,
      stallChance,
      maxStallTicks,
      controller: onlyInPlay(match.rules.bot(skill, random)),
    });
  }

  send() {
    const { match, seat, random } = this;
    if (seat.status === SeatStatus.left) return;
    const tick = match.state.tick + 1;
    const intent = this.controller(match.view, seat, match.bodyOf(seat), tick);
    if (this.stalledTicks === 0 && random.chance(this.stallChance)) {
      this.stalledTicks = random.int(1, this.maxStallTicks);
      this.isLossy = random.chance(0.3);
    }
    if (this.stalledTicks === 0 || !this.isLossy) this.held.push(toInput(tick, intent));
    if (this.stalledTicks > 0) this.stalledTicks--;
    else match.receive(seat.index, this.held.splice(0));
  }
}
