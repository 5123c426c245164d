import { isPresent, type RoomState } from '../protocol/room-state.ts';
import { seconds } from '../protocol/timing.ts';
import type { LiveMatch } from './live-match.ts';
import type { Roster } from './roster.ts';

/** How long those who are back wait for the others. */
export const RETURN_WAIT_TICKS = seconds(30);

/** After a restart, holds a match or a cup until its players are back. */
export class ReturnWait {
  static readonly unsaved = ['ticksLeft', 'hasBegun'];
  /** Member ids. It is empty once play has gone on. */
  private readonly awaited = new Set<string>();
  private ticksLeft = 0;
  private hasBegun = false;

  constructor(
    private readonly state: RoomState,
    private readonly roster: Roster,
  ) {}

  /** Call while the members still have the connections that they had before the restart. */
  begin(): void {
    const { awaited, state } = this;
    this.hasBegun = true;
    if (state.phase !== 'match' && state.phase !== 'standings') awaited.clear();
    state.awaitsPlayers = state.phase === 'match' || state.phase === 'standings';
    if (!state.awaitsPlayers) return;
    const people = this.roster.players.map(({ member }) => member).filter(({ bot }) => !bot);
    for (const { id } of people.filter(isPresent)) awaited.add(id);
    // A proxy that stopped before the server did has disconnected everybody.
    if (awaited.size === 0) for (const { id } of people) awaited.add(id);
    this.ticksLeft = RETURN_WAIT_TICKS;
  }

  /** The host wants to go on without the others. */
  cutShort(): void {
    this.ticksLeft = 0;
  }

  /** The wait starts again if a player drops out during the countdown, as a page does that reloads for an upgrade. */
  tick(live: LiveMatch | undefined): void {
    const { awaited, state } = this;
    if (!this.hasBegun || (awaited.size === 0 && !state.awaitsPlayers)) return;
    const players = this.roster.players.map(({ member }) => member);
    const missing = players.filter((member) => awaited.has(member.id) && !isPresent(member));
    const isAnyoneBack = players.some(({ connection }) => connection);
    if (isAnyoneBack) this.ticksLeft--;
    const wasWaiting = state.awaitsPlayers;
    state.awaitsPlayers = missing.length > 0 && (!isAnyoneBack || this.ticksLeft > 0);
    if (state.awaitsPlayers) live?.hold();
    else if (wasWaiting) live?.goOnWithout(missing);
    else if (!live?.resumeSeconds) awaited.clear();
  }
}
