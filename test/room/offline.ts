import { randomInt, randomUUID } from 'node:crypto';
import { expect, onTestFinished } from 'vitest';
import { classic } from '../../shared/games/classic/index.ts';
import { encodeInputs, toInput } from '../../shared/protocol/input.ts';
import { SeatStatus } from '../../shared/protocol/match-state.ts';
import type { Command, JoinOptions } from '../../shared/protocol/messages.ts';
import { isPresent, type Member } from '../../shared/protocol/room-state.ts';
import { seconds } from '../../shared/protocol/timing.ts';
import type { Saved } from '../../shared/replay/api.ts';
import { Capacity } from '../../shared/room/capacity.ts';
import { RoomLogic } from '../../shared/room/room-logic.ts';
import { PLAIN_BODY } from '../../shared/sim/body.ts';
import type { GameRules } from '../../shared/sim/game-rules.ts';
import { Match } from '../../shared/sim/match.ts';
import { describeRoom } from './describe-room.ts';

/** Games in which nothing happens by itself, so that a test decides the scores. */
const together: GameRules = {
  ...classic,
  id: 'together',
  limitTicks: seconds(300),
  partyRound: { limitTicks: seconds(2), options: { pace: 'fast' } },
  options: {
    pace: { values: ['slow', 'fast'], default: 'slow' },
    practice: { values: ['off', 'on'], default: 'off' },
  },
  loadoutOf: (seat) => String(seat.hp),
  isPractice: (options) => options.practice === 'on',
  start: () => ({ script: (function* () {})(), spawnPlayer() {}, stepPlayer() {} }),
  bot: () => (_view, _seat, body) => ({ x: body.x, y: body.y, buttons: 0 }),
};
const rivals: GameRules = {
  ...together,
  id: 'rivals',
  scoring: 'individual',
  allowsLateJoin: false,
  body: PLAIN_BODY,
  awayIsOut: true,
  options: {},
  partyRound: { limitTicks: seconds(30) },
};
const epic: GameRules = {
  ...together,
  id: 'epic',
  partyRound: undefined,
  options: { ...together.options, level: { values: ['one', 'two', 'three'], default: 'one', isLocked: true } },
  unlocks: ({ seats }) => (seats.some(({ score }) => score >= 100) ? { level: 'two' } : {}),
};
const duel: GameRules = { ...rivals, id: 'duel', minPlayers: 2 };
export const QUIET_GAMES: readonly [GameRules, ...GameRules[]] = [together, rivals, epic, duel];

export const HOLD_SECONDS = 90;
export const IDLE_SECONDS = 200;

interface Save {
  onBoards: boolean;
  onLateSave?(saved: Saved): void;
  resolve(saved: Saved): void;
  reject(error: Error): void;
}

/** A room with no sockets, which the test ticks. Everyone who is connected keeps sending inputs. */
export class OfflineRoom {
  readonly saves: Save[] = [];
  readonly recoveries: { replayId: string; resolve(saved: Saved): void }[] = [];
  readonly kicked: string[] = [];
  loadPercent = 0;
  readonly capacity = new Capacity({ limitPercent: 80, loadPercent: () => this.loadPercent });
  lateInputs = 0;
  readonly allRules: readonly [GameRules, ...GameRules[]];
  readonly logic: RoomLogic;

  /** Whatever a test leaves in a room must come through a restart. */
  constructor({ allRules = QUIET_GAMES, isChecked = expect.getState().currentTestName !== undefined } = {}) {
    this.allRules = allRules;
    this.logic = new RoomLogic(
      allRules,
      {
        capacity: this.capacity,
        randomSeed: () => randomInt(2 ** 32),
        dailySeed: () => undefined,
        holdSeconds: HOLD_SECONDS,
        idleSeconds: IDLE_SECONDS,
        metrics: { ticked() {}, lateInput: () => this.lateInputs++, refused() {}, membersChanged() {} },
        archive: {
          recover: (replayId) => new Promise((resolve) => this.recoveries.push({ replayId, resolve })),
          record: () => ({
            replayId: randomUUID(),
            setOnBoards() {},
            save: ({ onBoards, onLateSave }) =>
              new Promise((resolve, reject) => this.saves.push({ onBoards, onLateSave, resolve, reject })),
          }),
        },
      },
      { emote() {}, changeLead() {}, kick: (member) => this.kicked.push(member.name) },
    );
    if (isChecked) onTestFinished(() => expect(describeRoom(this.copy().logic)).toEqual(describeRoom(this.logic)));
  }

  /** A new room from this one's snapshot. These games have no input log, so a running match starts afresh. */
  copy() {
    const copy = new OfflineRoom({ allRules: this.allRules, isChecked: false });
    const { live } = this.logic.sequencer;
    const resumed = live && { match: new Match(live.match.rules, live.match.setup), recording: live.recording };
    copy.logic.restore(JSON.parse(JSON.stringify(this.logic.snapshot())), resumed);
    return copy;
  }

  /** As a patch would send it now. */
  get state() {
    this.logic.sequencer.live?.writer.write();
    return this.logic.state;
  }

  get match() {
    if (!this.state.match) throw new Error('There is no match');
    return this.logic.sequencer.live?.match.state ?? this.state.match;
  }

  get host() {
    return this.state.members.get(this.state.hostId) as Member;
  }

  get members() {
    return [...this.state.members.values()];
  }

  /** The name is also the key. */
  tryEnter(name: string, options: Partial<JoinOptions> = {}) {
    return this.logic.enter({ compatibility: '', name, key: name, ...options }, `socket of ${name}`);
  }

  enter(name: string, options: Partial<JoinOptions> = {}) {
    const member = this.tryEnter(name, options);
    if (typeof member === 'string') throw new Error(`${name} was refused: ${member}`);
    return member;
  }

  enterGuests(count: number) {
    return Array.from({ length: count }, (_, index) => this.enter(`Guest ${index}`));
  }

  /** As the host. */
  sendAsHost(...commands: Command[]) {
    for (const command of commands) this.logic.command(this.host, command);
  }

  seatOf(member: Member) {
    const seat = this.match.seats[member.seat];
    if (!seat) throw new Error(`${member.name} has no seat`);
    return seat;
  }

  knockOut(member: Member) {
    this.seatOf(member).status = SeatStatus.out;
  }

  run(ticks: number) {
    for (let tick = 0; tick < ticks; tick++) {
      const match = this.state.match;
      for (const member of match ? this.members.filter(isPresent) : []) {
        const input = toInput(this.match.tick + 1, { x: 100, y: 100, buttons: 0 });
        this.logic.receiveInputs(member, encodeInputs(this.match.serial, [input]));
      }
      this.logic.tick();
    }
  }

  /** Says how many ticks it took. */
  runOutMatch() {
    let ticks = 0;
    for (; this.state.phase === 'match'; ticks++) {
      if (ticks > seconds(400)) throw new Error('The match does not end');
      this.run(1);
    }
    return ticks;
  }

  endMatch() {
    this.sendAsHost({ type: 'endMatch' });
    this.runOutMatch();
  }
}
