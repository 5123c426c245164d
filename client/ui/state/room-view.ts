import type { Member, Phase, Receipt, Role } from '../../../shared/protocol/room-state.ts';
import { LEAD_TICKS } from '../../../shared/protocol/timing.ts';
import type { Options } from '../../../shared/sim/mode.ts';
import type { Session } from '../../net/session.ts';

export interface MemberView {
  readonly id: string;
  readonly name: string;
  readonly colour: number;
  readonly role: Role;
  readonly seat: number;
  readonly cupPoints: number;
  readonly cupGain: number;
  readonly isBot: boolean;
  readonly isReady: boolean;
  readonly isAway: boolean;
  readonly isHost: boolean;
  readonly isYou: boolean;
}

export interface MatchView {
  readonly serial: number;
  readonly gameId: string;
  readonly isPaused: boolean;
  readonly isCountingDown: boolean;
  /** Until the countdown's last second, in which the first hazards come into view. */
  readonly isBriefing: boolean;
  readonly isPractice: boolean;
}

/** What the menus show of a room. It holds nothing that changes with every tick, so play does not re-render them. */
export interface RoomView {
  readonly code: string;
  readonly isOnline: boolean;
  readonly phase: Phase;
  readonly members: readonly MemberView[];
  readonly you: MemberView | undefined;
  readonly isHost: boolean;
  readonly selection: string;
  readonly options: Options;
  readonly isLocked: boolean;
  readonly isCodeHidden: boolean;
  readonly isOnBoards: boolean;
  readonly isClosing: boolean;
  readonly cupPicks: readonly string[];
  readonly cupRounds: readonly string[];
  readonly cupRound: number;
  readonly secondsLeft: number;
  readonly receipt: Pick<Receipt, 'status' | 'replayId' | 'rank'>;
  readonly match: MatchView | undefined;
}

export function describeRoom(session: Session): RoomView {
  const { state, match, you } = session;
  const describe = (member: Member): MemberView => ({
    id: member.id,
    name: member.name,
    colour: member.colour,
    role: member.role,
    seat: member.seat,
    cupPoints: member.cupPoints,
    cupGain: member.cupGain,
    isBot: member.bot,
    isReady: member.ready,
    isAway: !member.bot && !member.connection,
    isHost: member.id === state.hostId,
    isYou: member === you,
  });
  return {
    code: session.code,
    isOnline: session.status === 'online',
    phase: state.phase,
    members: Array.from(state.members.values(), describe),
    you: you && describe(you),
    isHost: session.isHost,
    selection: state.selection,
    options: Object.fromEntries(state.options.entries()),
    isLocked: state.locked,
    isCodeHidden: state.codeHidden,
    isOnBoards: state.onBoards,
    isClosing: state.closing,
    cupPicks: [...state.cupPicks],
    cupRounds: [...state.cupRounds],
    cupRound: state.cupRound,
    secondsLeft: state.secondsLeft,
    receipt: { status: state.receipt.status, replayId: state.receipt.replayId, rank: state.receipt.rank },
    match: match && {
      serial: match.state.serial,
      gameId: match.state.mode,
      isPaused: match.state.paused,
      isCountingDown: match.state.tick <= 0,
      isBriefing: match.state.tick < -LEAD_TICKS,
      isPractice: match.scene.mode.isPractice?.(match.scene.options) ?? false,
    },
  };
}

export function playersOf(room: RoomView): MemberView[] {
  return room.members.filter((member) => member.role === 'player');
}

/** A name for a slot in a sentence, where a right-to-left one must not reorder the words about it. */
export function isolated(name: string): string {
  return `\u2068${name}\u2069`;
}
