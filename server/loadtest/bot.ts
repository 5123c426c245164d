import { randomInt, randomUUID } from 'node:crypto';
import { Random } from '../../shared/math/random.ts';
import type { MatchClient } from '../../shared/net/match-client.ts';
import { Session, type SessionOptions } from '../../shared/net/session.ts';
import type { BotSkill } from '../../shared/protocol/bot-skill.ts';
import type { Command } from '../../shared/protocol/messages.ts';
import type { RoomState } from '../../shared/protocol/room-state.ts';
import { onlyInPlay } from '../../shared/sim/bot-runner.ts';
import type { Controller } from '../../shared/sim/game-rules.ts';
import { type PlayListener, PlayWatcher } from './play-watcher.ts';

export interface BotOptions {
  readonly url: string;
  readonly skill: BotSkill;
  readonly token?: string | undefined;
  readonly password?: string | undefined;
}

export interface BotListener extends PlayListener {
  onDisconnect(problem: string): void;
}

/** One connection of a load test. */
export interface Bot {
  /** WebSocket payload bytes so far. */
  readonly traffic: { readonly down: number; readonly up: number };
  /** Call about once a tick. */
  advance(nowMs: number): void;
  leave(): void;
}

/** A bot that knows its room. */
export interface HostBot extends Bot {
  readonly code: string;
  readonly state: RoomState;
  /** While it is the host, it starts a match whenever none is running. */
  startsMatches: boolean;
  send(command: Command): void;
}

/** Without a code, for the bot that creates the room. */
export function sessionOptionsOf({ url, token, password }: BotOptions, name: string, code?: string): SessionOptions {
  return {
    url,
    identity: { name, key: randomUUID(), loadTest: true, ...(password && !code && { password }) },
    ...(token && { headers: { authorization: `Bearer ${token}` } }),
  };
}

/** A real client with no screen: it decodes state, predicts, and plays each of its seats with the game's own bot. */
export class LoadTestBot implements HostBot {
  startsMatches = false;
  private readonly watcher: PlayWatcher;
  private play: { readonly match: MatchClient; readonly controller: Controller } | undefined;
  private wasOnline = true;

  /** It has a player for each name. Without a code it creates a room. */
  static async connect(
    options: BotOptions,
    names: readonly string[],
    listener: BotListener,
    code?: string,
  ): Promise<LoadTestBot> {
    const [name = '', ...others] = names;
    const sessionOptions = sessionOptionsOf(options, name, code);
    const session = await (code ? Session.join(sessionOptions, code) : Session.create(sessionOptions));
    if (others.length > 0) await addPlayers(session, others);
    return new LoadTestBot(session, options.skill, listener);
  }

  private constructor(
    readonly session: Session,
    private readonly skill: BotSkill,
    private readonly listener: BotListener,
  ) {
    this.watcher = new PlayWatcher(listener);
    session.listener = { onChange: () => this.onChange() };
    this.onChange();
  }

  get code(): string {
    return this.session.code;
  }

  get state(): RoomState {
    return this.session.state;
  }

  get traffic(): Bot['traffic'] {
    return this.session.traffic;
  }

  send(command: Command): void {
    this.session.send(command);
  }

  advance(nowMs: number): void {
    const { session, watcher } = this;
    const { match } = session;
    if (watcher.isInMatch && match) {
      if (match !== this.play?.match) this.play = { match, controller: this.controllerFor(match) };
      match.advance(nowMs, this.play.controller);
      // Teammates count for neither hits nor shots, and smoothing their paths would be most of the cost.
      match.frame(nowMs, { withTeammates: false });
    } else if (this.startsMatches && session.isHost && watcher.shouldStart()) {
      session.send({ type: 'start' });
    }
  }

  leave(): void {
    this.session.listener = {};
    this.session.leave();
  }

  private controllerFor({ view: { rules } }: MatchClient): Controller {
    const bySeat: Controller[] = [];
    return (view, seat, body, tick) => {
      const bot = bySeat[seat.index] ?? onlyInPlay(rules.bot(this.skill, new Random(randomInt(2 ** 31), 'bot')));
      bySeat[seat.index] = bot;
      return bot(view, seat, body, tick);
    };
  }

  private onChange(): void {
    const { status, problem, state } = this.session;
    const isOnline = status === 'online';
    if (this.wasOnline && !isOnline) this.listener.onDisconnect(problem ?? 'connection lost');
    this.wasOnline = isOnline;
    this.watcher.note(state, isOnline);
  }
}

/** Leaves the room and rejects unless they all get in. */
function addPlayers(session: Session, names: readonly string[]): Promise<void> {
  return new Promise((resolve, reject) => {
    const fail = (problem: string): void => {
      session.listener = {};
      session.leave();
      reject(new Error(problem));
    };
    session.listener = {
      onChange: () => {
        if (session.status !== 'online') fail(session.problem ?? 'connection lost');
        else if (session.couch.length > names.length) resolve();
      },
      onCouchRefusal: ({ problem }) => fail(problem),
    };
    for (const [index, name] of names.entries()) session.send({ type: 'addPlayer', player: index + 1, name });
  });
}
