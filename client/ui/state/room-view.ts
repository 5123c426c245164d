import type { Session } from '../../../shared/net/session.ts';
import type { ChosenAward } from '../../../shared/party/awards.ts';
import type { KeptWarning } from '../../../shared/protocol/kept.ts';
import type { MatchState } from '../../../shared/protocol/match-state.ts';
import type { OffBoards } from '../../../shared/protocol/off-boards.ts';
import {
  type Award,
  type BusyReason,
  type Interruption,
  isOrdinaryMember,
  isPresent,
  type Member,
  NOT_SEATED,
  type Role,
  type RoomPhase,
  type SaveResult,
} from '../../../shared/protocol/room-state.ts';
import { ANNOUNCE_TICKS } from '../../../shared/protocol/timing.ts';
import type { GameOptions } from '../../../shared/sim/game-rules.ts';

export interface MemberView {
  readonly id: string;
  readonly name: string;
  readonly colour: number;
  readonly role: Role;
  readonly seat: number;
  readonly cupPoints: number;
  readonly isBot: boolean;
  readonly isReady: boolean;
  readonly hasAssist: boolean;
  readonly isAway: boolean;
  readonly isHost: boolean;
  /** On this tab's connection. */
  readonly isYou: boolean;
  /** Which of its browser's players it is. */
  readonly player: number;
  /** Away because its gamepad is missing. */
  readonly isUnplugged: boolean;
  /** Whether the viewer may kick or remove this member. */
  readonly canKick: boolean;
  readonly canMakeHost: boolean;
}

export interface StandingView {
  /** That member may have left. */
  readonly memberId: string;
  readonly name: string;
  readonly colour: number;
  readonly isBot: boolean;
  readonly hasAssist: boolean;
  readonly points: number;
  readonly gain: number;
  readonly place: number;
}

export type AwardView = ChosenAward & Pick<Award, 'memberId' | 'seat'>;

export interface WinnerView {
  readonly memberId: string;
  readonly name: string;
  readonly colour: number;
  /** By game id, or `PARTY_CUP`. */
  readonly wins: Readonly<Record<string, number>>;
}

export interface MatchView {
  readonly serial: number;
  readonly gameId: string;
  readonly options: GameOptions;
  /** It stays true while `resumeSeconds` counts down. */
  readonly isPaused: boolean;
  readonly resumeSeconds: number;
  readonly isCountingDown: boolean;
  /** Until the countdown's last second, in which the first hazards come into view. */
  readonly isBriefing: boolean;
  readonly isPractice: boolean;
}

/** What the menus show of a room. It holds nothing that changes with every tick, so play does not re-render them. */
export interface RoomView {
  readonly code: string;
  readonly revision: number;
  readonly isOnline: boolean;
  readonly isHoldOver: boolean;
  readonly phase: RoomPhase;
  readonly members: readonly MemberView[];
  /** The member whom the connection belongs to: a big screen, or else the first of `locals`. */
  readonly you: MemberView | undefined;
  /** The people who play at this tab: one, none at a bare big screen, or up to four on a couch. */
  readonly locals: readonly MemberView[];
  /** Whether any of them is the host. */
  readonly isHost: boolean;
  readonly selection: string;
  readonly options: GameOptions;
  readonly unlocked: readonly string[];
  readonly isLocked: boolean;
  readonly isCodeHidden: boolean;
  readonly isOnBoards: boolean;
  /** Why the next match would stay off the boards. */
  readonly offBoards: OffBoards;
  readonly busy: BusyReason;
  /** A big screen's name is empty. */
  readonly kicked: readonly { readonly id: string; readonly name: string }[];
  /** What the viewer waits for, if somebody here came to play and has no seat in the running match. */
  readonly waitingFor: 'nextMatch' | 'place' | undefined;
  readonly awaitsPlayers: boolean;
  readonly interruption: Interruption;
  readonly interruptedReplayId: string;
  readonly cupPicks: readonly string[];
  readonly cupRounds: readonly string[];
  readonly cupRound: number;
  /** The games from which the next round's is picked. Empty if there is no pick. */
  readonly cupChoices: readonly string[];
  readonly cupPickerId: string;
  readonly isCupPicked: boolean;
  readonly awards: readonly AwardView[];
  readonly highlightTick: number;
  readonly standings: readonly StandingView[];
  /** By round. An id is empty while its round is not saved. */
  readonly cupReplays: readonly string[];
  readonly secondsLeft: number;
  /** Most wins first. */
  readonly tally: readonly WinnerView[];
  /** Empty unless the room is kept. */
  readonly keptName: string;
  readonly keptRevision: number;
  readonly keptWarning: KeptWarning;
  readonly saveResult: Pick<SaveResult, 'status' | 'replayId' | 'rank' | 'difficulty' | 'players' | 'offBoards'>;
  readonly match: MatchView | undefined;
}

export function describeRoom(session: Session): RoomView {
  const { state, match, couch, isHost } = session;
  const [you] = couch;
  const { status, replayId, rank, difficulty, players, offBoards } = state.saveResult;
  const isOnline = session.status === 'online';
  // Commands that wait in the outbox while offline are shown at once, or the button would seem broken.
  const unsent = <Type extends 'ready' | 'assist' | 'rename'>(type: Type, member: Member) =>
    couch.includes(member) && !isOnline
      ? (session.outbox.latest(type, member.id) ??
        (member === you || type === 'ready' ? session.outbox.latest(type) : undefined))
      : undefined;
  const describe = (member: Member): MemberView => ({
    id: member.id,
    name: unsent('rename', member)?.name ?? member.name,
    colour: member.colour,
    role: member.role,
    seat: member.seat,
    cupPoints: state.standings.find(({ memberId }) => memberId === member.id)?.points ?? 0,
    isBot: member.bot,
    isReady: unsent('ready', member)?.ready ?? member.ready,
    hasAssist: unsent('assist', member)?.assist ?? member.assist,
    isAway: !member.bot && !isPresent(member),
    isHost: member.id === state.hostId,
    isYou: couch.includes(member),
    player: member.player,
    isUnplugged: member.unplugged && member.connection !== '',
    canKick: isHost && isOrdinaryMember(state, member) && !couch.includes(member),
    canMakeHost:
      isHost && isOrdinaryMember(state, member) && member.role === 'player' && !member.bot && isPresent(member),
  });
  return {
    code: session.code,
    revision: session.revision,
    isOnline,
    isHoldOver: session.isHoldOver,
    phase: state.phase,
    members: Array.from(state.members.values(), describe),
    you: you && describe(you),
    locals: couch.filter(({ role }) => role !== 'screen').map(describe),
    isHost,
    selection: state.selection,
    options: Object.fromEntries(state.options.entries()),
    unlocked: [...state.unlocked],
    isLocked: state.locked,
    isCodeHidden: state.codeHidden,
    isOnBoards: state.onBoards,
    offBoards: state.offBoards,
    busy: state.busy,
    kicked: Array.from(state.kicked.entries(), ([id, name]) => ({ id, name })),
    waitingFor: waitOf(session),
    awaitsPlayers: state.awaitsPlayers,
    interruption: state.interruption,
    interruptedReplayId: state.interruptedReplayId,
    cupPicks: [...state.cupPicks],
    cupRounds: [...state.cupRounds],
    cupRound: state.cupRound,
    cupChoices: [...state.cupChoices],
    cupPickerId: state.cupPickerId,
    isCupPicked: state.cupPicked,
    awards: Array.from(state.awards, (award) => award.toJSON()),
    highlightTick: state.highlightTick,
    standings: Array.from(state.standings, ({ memberId, name, colour, bot, assist, points, gain, place }) => ({
      memberId,
      name,
      colour,
      isBot: bot,
      hasAssist: assist,
      points,
      gain,
      place,
    })),
    cupReplays: [...state.cupReplays],
    secondsLeft: state.secondsLeft,
    tally: Array.from(state.tally, ({ memberId, name, colour, wins }) => ({
      memberId,
      name,
      colour,
      wins: Object.fromEntries(wins.entries()),
    })),
    keptName: state.keptName,
    keptRevision: state.keptRevision,
    keptWarning: state.keptWarning,
    saveResult: { status, replayId, rank, difficulty, players, offBoards },
    match: match && {
      serial: match.state.serial,
      gameId: match.state.gameId,
      options: match.view.options,
      ...timingOf(match.state),
      resumeSeconds: state.resumeSeconds,
      isPractice: match.view.rules.isPractice?.(match.view.options) ?? false,
    },
  };
}

/** Cheap enough for every patch. */
export function isUpToDate(view: RoomView, { revision, match }: Session): boolean {
  const moment = Object.entries(match ? timingOf(match.state) : {});
  return view.revision === revision && moment.every(([key, value]) => view.match?.[key as keyof MatchView] === value);
}

/** All of a `MatchView` that changes inside the match's own state, which the session's revision leaves out. */
function timingOf({ paused, tick }: MatchState): Pick<MatchView, 'isPaused' | 'isCountingDown' | 'isBriefing'> {
  return { isPaused: paused, isCountingDown: tick <= 0, isBriefing: tick < -ANNOUNCE_TICKS };
}

function waitOf({ state, couch }: Session): RoomView['waitingFor'] {
  const you = couch.find(({ role, seat }) => role !== 'screen' && seat === NOT_SEATED);
  if (state.phase !== 'match' || !you) return undefined;
  if (you.role === 'player') return 'nextMatch';
  // When the match ends, each bot gives its place to a watcher, in order of arrival.
  const members = [...state.members.values()];
  const queue = members.filter((member) => member.role === 'watcher' && isPresent(member));
  return queue.indexOf(you) < members.filter(({ bot }) => bot).length ? 'nextMatch' : 'place';
}

export function playersOf(room: RoomView): MemberView[] {
  return room.members.filter((member) => member.role === 'player');
}
