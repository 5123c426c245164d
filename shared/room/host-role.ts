import { isPresent, type RoomState } from '../protocol/room-state.ts';
import { seconds } from '../protocol/timing.ts';
import type { MemberRecord, Roster } from './roster.ts';

/** How long the host may be disconnected before somebody else gets the controls. A reload takes less. */
export const TEMPORARY_HOST_AFTER_TICKS = seconds(5);

/** Decides who is host. The role's owner keeps it while disconnected, and a temporary host has the controls meanwhile. */
export class HostRole {
  constructor(
    private readonly state: RoomState,
    private readonly roster: Roster,
  ) {}

  /** A temporary host can hand over only the temporary role. */
  handTo({ member }: MemberRecord): void {
    if (member.role !== 'player' || !isPresent(member)) return;
    if (this.state.hostId === this.state.ownerId) this.state.ownerId = member.id;
    this.state.hostId = member.id;
  }

  reconcile(nowTick: number): void {
    const { state, roster } = this;
    const candidates = (['player', 'watcher'] as const).flatMap((role) =>
      roster.people.filter(({ member }) => member.role === role),
    );
    const connected = candidates.filter(({ member }) => isPresent(member));
    const next = connected.find(({ member }) => member.id === state.hostId) ?? connected[0];
    const owner = roster.find(state.ownerId) ?? next ?? candidates[0];
    const isOwnerAway = nowTick - (owner?.heldSinceTick ?? nowTick) >= TEMPORARY_HOST_AFTER_TICKS;
    state.ownerId = owner?.member.id ?? '';
    state.hostId = isOwnerAway && next ? next.member.id : state.ownerId;
  }
}
