import { randomBytes } from 'node:crypto';
import type { Logger } from 'pino';
import type { MatchState } from '../../shared/protocol/match-state.ts';
import type { Problem } from '../../shared/protocol/problems.ts';
import type { RoomState } from '../../shared/protocol/room-state.ts';
import { TICKS_PER_SECOND } from '../../shared/protocol/timing.ts';

/** Random, since a hash of the code could be reversed by trying every code. */
export function newLogId(): string {
  return randomBytes(6).toString('hex');
}

/** The log's lines about one room. They hold no code, link, key, name or replay id, since each is a way in or private. */
export class RoomLog {
  private running: MatchState | undefined;

  constructor(
    private readonly log: Logger,
    private readonly room: { readonly logId: string; readonly state: RoomState },
  ) {}

  opened(isRestored: boolean): void {
    this.log.info({ room: this.room.logId }, isRestored ? 'room restored' : 'room opened');
    this.noteMatch();
  }

  /** Call after each patch, and before closing. */
  noteMatch(): void {
    const { phase, match } = this.room.state;
    const running = phase === 'match' ? match : undefined;
    if (running === this.running) return;
    if (this.running) this.matchEnded(this.running);
    this.running = running;
  }

  /** Without a problem, the room stays in its journal. */
  closed(problem: Problem | undefined): void {
    const room = this.room.logId;
    this.noteMatch();
    if (problem && this.running) this.matchEnded(this.running);
    if (problem) this.log.info({ room, reason: problem === 'roomNotFound' ? 'empty' : problem }, 'room closed');
    else this.log.info({ room }, 'room suspended');
  }

  private matchEnded({ gameId, outcome, tick, endTick, seats }: MatchState): void {
    const seconds = Math.round(Math.max(0, Math.min(tick, endTick)) / TICKS_PER_SECOND);
    const facts = { game: gameId, outcome: outcome || 'stopped', seconds, players: seats.length };
    this.log.info({ room: this.room.logId, ...facts }, 'match ended');
  }
}
