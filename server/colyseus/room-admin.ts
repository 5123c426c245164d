import { matchMaker } from '@colyseus/core';
import type { AdminRoom, NoticeResult, Overview, ProcessStatus } from '../../shared/protocol/admin.ts';
import { isPresent, type Member } from '../../shared/protocol/room-state.ts';
import { VERSION } from '../base/package.ts';
import type { LoadGauge } from '../monitoring/load-gauge.ts';
import type { Config } from '../settings/config.ts';
import type { Directory } from './directory.ts';
import type { GameRoom } from './game-room.ts';
import { ProcessCalls } from './process-calls.ts';
import type { RoomManager } from './room-manager.ts';

type Request =
  | { readonly type: 'describe' }
  | { readonly type: 'close'; readonly code: string }
  | { readonly type: 'notice'; readonly text: string }
  | { readonly type: 'rereadKept'; readonly id: string };

interface Answer {
  readonly status: ProcessStatus;
  /** Those that the request applied to. */
  readonly rooms: AdminRoom[];
}

/** What the server's owner can see of the open rooms and do to them, in every process. */
export class RoomAdmin {
  private readonly calls: ProcessCalls<Request, Answer>;

  constructor(
    private readonly config: Config,
    private readonly rooms: RoomManager,
    directory: Directory,
    private readonly load: LoadGauge,
    private readonly saves: () => ProcessStatus['saves'],
  ) {
    this.calls = new ProcessCalls(directory, (request) => this.answer(request));
  }

  start(): Promise<void> {
    return this.calls.start();
  }

  async overview(): Promise<Overview> {
    const { answers, isComplete } = await this.calls.askAll({ type: 'describe' });
    answers.sort((a, b) => a.status.name.localeCompare(b.status.name));
    return { rooms: answers.flatMap(({ rooms }) => rooms), processes: answers.map(({ status }) => status), isComplete };
  }

  /** `unknown` means that the room may be in a process that is stopping, or did not answer. */
  async close(code: string): Promise<'closed' | 'missing' | 'unknown'> {
    const { answers, isComplete } = await this.calls.askAll({ type: 'close', code });
    if (answers.some(({ rooms }) => rooms.length > 0)) return 'closed';
    return isComplete && answers.every(({ status }) => status.health === 'ok') ? 'missing' : 'unknown';
  }

  async sendNotice(text: string): Promise<NoticeResult> {
    const { answers, isComplete } = await this.calls.askAll({ type: 'notice', text });
    return { rooms: answers.flatMap(({ rooms }) => rooms).length, isComplete };
  }

  /** Makes a kept room that is open notice at once that it has been deleted. */
  async rereadKept(id: string): Promise<void> {
    await this.calls.askAll({ type: 'rereadKept', id });
  }

  private answer(request: Request): Answer {
    const chosen = this.rooms.running.filter((room) => {
      if (request.type === 'close') return room.roomId === request.code;
      return request.type !== 'rereadKept' || room.keptId === request.id;
    });
    const status = this.status();
    const rooms = chosen.map((room) => describe(room, status.name));
    for (const room of chosen) {
      if (request.type === 'close') room.closeForOwner();
      if (request.type === 'notice') room.showNotice(request.text);
      if (request.type === 'rereadKept') room.rereadKept();
    }
    return { status, rooms };
  }

  private status(): ProcessStatus {
    const { waiting, retries, lost } = this.saves();
    return {
      name: this.config.publicAddress ?? matchMaker.processId,
      version: VERSION,
      health: this.rooms.health(),
      uptimeSeconds: Math.round(process.uptime()),
      loadPercent: Math.round(this.load.percent),
      memoryBytes: process.memoryUsage.rss(),
      rooms: this.rooms.running.length,
      maxRooms: this.config.maxRooms,
      saves: { waiting, retries, lost },
    };
  }
}

function describe({ roomId, logId, state }: GameRoom, process: string): AdminRoom {
  const members = [...state.members.values()];
  const people = members.filter(({ bot, role }) => !bot && role !== 'screen');
  const namesOf = (isChosen: (member: Member) => boolean): string[] => people.filter(isChosen).map(({ name }) => name);
  return {
    code: roomId,
    id: logId,
    players: namesOf(({ role }) => role === 'player'),
    watchers: namesOf(({ role }) => role !== 'player'),
    disconnected: namesOf((member) => !isPresent(member)),
    bots: members.filter(({ bot }) => bot).length,
    screens: members.filter(({ role }) => role === 'screen').length,
    game: state.match?.gameId ?? state.selection,
    phase: state.phase,
    keptName: state.keptName,
    process,
  };
}
