import type { MatchState } from '../../shared/protocol/match-state.ts';
import type { RoomState } from '../../shared/protocol/room-state.ts';

export interface PlayListener {
  /** A patch arrived during play, this long after the one before, and this many ticks on. */
  onPlayPatch(gapMs: number, ticks: number): void;
  onMatchFinished(): void;
}

/** Follows a room's phase, and times the patches of its play, as one client gets them. */
export class PlayWatcher {
  isInMatch = false;
  private phase = '';
  private hasAskedToStart = false;
  private lastPatch: { match: MatchState; atMs: number; tick: number } | undefined;

  constructor(private readonly listener: PlayListener) {}

  /** Call after each patch, and when the connection is lost. */
  note({ phase, match }: RoomState, isOnline: boolean): void {
    if (phase !== this.phase) {
      if (this.isInMatch) this.listener.onMatchFinished();
      this.phase = phase;
      this.isInMatch = phase === 'match';
      this.hasAskedToStart = false;
    }
    const last = this.lastPatch;
    const isInPlay = isOnline && match && this.isInMatch && match.tick > 0 && !match.paused;
    const patch = isInPlay ? { match, atMs: performance.now(), tick: match.tick } : undefined;
    this.lastPatch = patch;
    if (last && patch?.match === last.match) this.listener.onPlayPatch(patch.atMs - last.atMs, patch.tick - last.tick);
  }

  /** True once in each phase between matches. */
  shouldStart(): boolean {
    if (this.isInMatch || this.hasAskedToStart) return false;
    this.hasAskedToStart = true;
    return true;
  }
}
