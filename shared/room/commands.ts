import type { HostCommand, MemberCommand } from '../protocol/messages.ts';
import { isOrdinaryMember, type RoomState } from '../protocol/room-state.ts';
import type { HostRole } from './host-role.ts';
import type { MatchSequencer } from './match-sequencer.ts';
import type { Presence } from './presence.ts';
import type { MemberRecord, Roster } from './roster.ts';

// What each command changes. The caller has checked who sent it, and reconciles the room afterwards.

interface RoomParts {
  readonly state: RoomState;
  readonly roster: Roster;
  readonly sequencer: MatchSequencer;
  readonly presence: Presence;
  readonly host: HostRole;
}

export function applyMemberCommand(
  { roster, presence }: RoomParts,
  record: MemberRecord,
  command: Exclude<MemberCommand, { type: 'emote' }>,
): void {
  const { member } = record;
  const couch = roster.couchOf(member);
  switch (command.type) {
    case 'ready':
      for (const marked of command.from ? [record] : couch) marked.member.ready = command.ready;
      break;
    case 'assist':
      member.assist = command.assist;
      break;
    case 'colour':
      record.requestedColour = command.colour;
      break;
    case 'rename':
      roster.rename(member, command.name);
      break;
    case 'unplugged':
      presence.setUnplugged(record, command.unplugged);
      break;
    case 'leave':
      if (couch.length > 1) presence.leave(record);
      break;
    default:
      command satisfies never;
  }
}

export function applyHostCommand({ state, roster, sequencer, presence, host }: RoomParts, command: HostCommand): void {
  switch (command.type) {
    case 'select':
      sequencer.select(command.selection);
      break;
    case 'option':
      sequencer.setOption(command.key, command.value);
      break;
    case 'cupPicks':
      sequencer.pickCupGames(command.games);
      break;
    case 'start':
      sequencer.start();
      break;
    case 'retry':
      sequencer.retry();
      break;
    case 'lobby':
      sequencer.toLobby();
      break;
    case 'pause':
      sequencer.pause(command.paused);
      break;
    case 'endMatch':
      sequencer.live?.stop();
      break;
    case 'endCup':
      sequencer.endCup();
      break;
    case 'addBot':
      roster.addBot(command.skill);
      break;
    case 'remove':
    case 'makeHost': {
      const target = roster.find(command.memberId);
      if (!target || !isOrdinaryMember(state, target.member)) break;
      if (command.type === 'makeHost') host.handTo(target);
      else presence.kick(target);
      break;
    }
    case 'unkick':
      roster.kicks.undo(command.memberId);
      break;
    case 'lock':
      state.locked = command.locked;
      break;
    case 'hideCode':
      state.codeHidden = command.hidden;
      break;
    case 'boards':
      state.onBoards = command.onBoards;
      break;
    default:
      command satisfies never;
  }
}
