import type { RoomState } from '../protocol/room-state.ts';
import { seconds } from '../protocol/timing.ts';
import type { MemberRecord, Roster } from './roster.ts';

/** Longer than a reload takes. */
export const STAND_IN_AFTER_TICKS = seconds(5);

/** The role has an owner, who keeps it while disconnected. Meanwhile a stand-in has the controls. */
export class HostRole {
  constructor(
    private readonly state: RoomState,
    private readonly roster: Roster,
  ) {}

  /** A stand-in passes on only the standing in. */
  handTo({ member }: MemberRecord): void {
    if (member.role !== 'player' || !member.connection) return;
    if (this.state.hostId === this.state.ownerId) this.state.ownerId = member.id;
    this.state.hostId = member.id;
  }

  settle(nowTick: number): void {
    const { state, roster } = this;
    const candidates = (['player', 'watcher'] as const).flatMap((role) =>
      roster.people.filter(({ member }) => member.role === role),
    );
    const connected = candidates.filter(({ member }) => member.connection);
    const next = connected.find(({ member }) => member.id === state.hostId) ?? connected[0];
    const owner = roster.find(state.ownerId) ?? next ?? candidates[0];
    const isOwnerAway = nowTick - (owner?.heldSinceTick ?? nowTick) >= STAND_IN_AFTER_TICKS;
    state.ownerId = owner?.member.id ?? '';
    state.hostId = isOwnerAway && next ? next.member.id : state.ownerId;
  }
}
