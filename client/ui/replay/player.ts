import { computed, signal } from '@preact/signals';
import { clamp } from '../../../shared/math/geometry.ts';
import type { Frame } from '../../../shared/net/frame.ts';
import { LocalFrameSource } from '../../../shared/net/local-frame-source.ts';
import type { MatchState } from '../../../shared/protocol/match-state.ts';
import { TICK_MS, TICKS_PER_SECOND } from '../../../shared/protocol/timing.ts';
import type { Replay } from '../../../shared/replay/file.ts';
import { Playback, Verification } from '../../../shared/replay/playback.ts';

/** How much of each frame goes to seeking, when nothing is drawn, and to checking the result. */
const SEEK_SLICE_MS = 12;
const VERIFY_SLICE_MS = 3;
/** A longer gap between frames slows the replay rather than skipping some of it. */
const MAX_GAP_MS = 120;

export interface ReplayFrame {
  readonly frame: Frame;
  /** The frame comes after a seek, and needs a new renderer. */
  readonly isCut: boolean;
}

/**
 * Plays, pauses and seeks a replay, while a second copy runs ahead to verify its result. It has no DOM: call
 * `update` for each frame. That and the constructor throw if the replay does not verify.
 */
export class ReplayPlayer {
  readonly isPlaying = signal(true);
  readonly hasEnded = signal(false);
  /** The match's final state, once it has been verified against the header. */
  readonly finalState = signal<MatchState | undefined>(undefined);
  readonly isVerified = computed(() => this.finalState.value !== undefined);
  readonly speed = signal(1);
  /** It starts as the winner in a versus game, and as the first seat in a team game. */
  readonly followedSeat = signal(0);
  /** In whole seconds, so that the controls are redrawn once a second. During a seek it is the goal. */
  readonly second = signal(0);
  /** How far a seek that outlasts a frame has got, from 0 to 1. */
  readonly seekProgress = signal<number | undefined>(undefined);
  readonly lengthSeconds: number;

  private playback: Playback;
  private readonly checked: Playback;
  private readonly verification: Verification;
  /** Missing during a seek. */
  private frames: LocalFrameSource | undefined;
  private tick = 0;

  constructor(
    private readonly replay: Replay,
    private readonly now: () => number = () => performance.now(),
  ) {
    this.playback = new Playback(replay);
    this.checked = new Playback(replay);
    this.verification = new Verification(this.checked, now);
    const { scores } = replay.header.result;
    if (this.playback.match.view.rules.scoring === 'individual')
      this.followedSeat.value = scores.indexOf(Math.max(...scores));
    this.lengthSeconds = Math.ceil(replay.header.result.ticks / TICKS_PER_SECOND);
  }

  toggle(): void {
    if (this.hasEnded.value) this.seek(0);
    this.isPlaying.value = !this.isPlaying.value;
  }

  seek(second: number): void {
    this.second.value = clamp(second, 0, this.lengthSeconds);
    this.tick = Math.min(this.second.value * TICKS_PER_SECOND, this.replay.header.result.ticks);
    this.frames = undefined;
    this.hasEnded.value = false;
  }

  follow(seatIndex: number): void {
    this.followedSeat.value = seatIndex;
    this.frames = undefined;
  }

  /** What to draw, or nothing while it is seeking. */
  update(gapMs: number): ReplayFrame | undefined {
    const isCut = !this.frames;
    if (isCut && !this.seekOn()) return undefined;
    this.frames ??= new LocalFrameSource(this.playback.match.view, () => this.step());
    if (!isCut && this.isPlaying.value) this.tick += (clamp(gapMs, 0, MAX_GAP_MS) / TICK_MS) * this.speed.value;
    const frame = this.frames.frameOn(this.tick, this.followedSeat.value);
    const isPastEnd = frame.tick >= this.replay.header.result.ticks;
    this.second.value = isPastEnd ? this.lengthSeconds : Math.max(0, Math.floor(frame.tick / TICKS_PER_SECOND));
    if (!this.isVerified.value && this.verification.run(VERIFY_SLICE_MS))
      this.finalState.value = this.checked.match.state;
    return { frame, isCut };
  }

  /** Scripts are generators, which cannot be copied, so the way back is to play again from the start. */
  private seekOn(): boolean {
    if (this.playback.match.state.tick > Math.ceil(this.tick)) this.playback = new Playback(this.replay);
    const { state } = this.playback.match;
    const untilMs = this.now() + SEEK_SLICE_MS;
    while (state.tick < this.tick && this.step()) {
      if (this.now() < untilMs) continue;
      this.seekProgress.value = Math.max(0, state.tick) / Math.max(1, this.tick);
      return false;
    }
    this.seekProgress.value = undefined;
    return true;
  }

  private step(): boolean {
    if (this.playback.step()) return true;
    this.hasEnded.value = true;
    this.finalState.value ??= this.playback.match.state;
    this.isPlaying.value = false;
    return false;
  }
}
