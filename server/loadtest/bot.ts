import { randomInt, randomUUID } from 'node:crypto';
import { Random } from '../../shared/math/random.ts';
import type { MatchClient } from '../../shared/net/match-client.ts';
import { Session, type SessionOptions } from '../../shared/net/session.ts';
import type { BotSkill } from '../../shared/protocol/bot-skill.ts';
import { onlyInPlay } from '../../shared/sim/bot-runner.ts';
import type { Controller } from '../../shared/sim/game-rules.ts';

export interface BotOptions {
  readonly url: string;
  readonly skill: BotSkill;
  readonly token?: string | undefined;
  readonly password?: string | undefined;
}

export interface BotListener {
  /** A patch arrived during play, this long after the one before, and this many ticks on. */
  onPlayPatch(gapMs: number, ticks: number): void;
  onMatchFinished(): void;
  onDisconnect(problem: string): void;
}

/** A bot's match, the controller for any seat of it, and the newest tick for which the bot has chosen an input. */
export interface Play {
  readonly match: MatchClient;
  readonly controller: Controller;
  tick: number;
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
export class LoadTestBot {
  /** While it is the host, it starts a match whenever none is running. */
  startsMatches = false;
  /** Hits and shots are counted from frames, so a bot without them has no fairness figures. */
  computesFrames = true;
  /** Missing between matches. */
  play: Play | undefined;
  private lastPlayPatch: { match: MatchClient; atMs: number; tick: number } | undefined;
  private lastPhase: string;
  private wasOnline = true;
  private hasAskedToStart = false;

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
    this.lastPhase = session.state.phase;
    session.listener = { onChange: () => this.onChange() };
  }

  /** Call about once a tick. */
  advance(nowMs: number): void {
    const { session } = this;
    if (this.lastPhase === 'match') {
      const { match } = session;
      if (match !== this.play?.match) this.play = match && this.begin(match);
      this.play?.match.advance(nowMs, this.play.controller);
      // Teammates count for neither hits nor shots, and smoothing their paths would be most of the cost.
      if (this.computesFrames) this.play?.match.frame(nowMs, { withTeammates: false });
    } else if (this.startsMatches && !this.hasAskedToStart && session.isHost) {
      this.hasAskedToStart = true;
      session.send({ type: 'start' });
    }
  }

  leave(): void {
    this.session.listener = {};
    this.session.leave();
  }

  private begin(match: MatchClient): Play {
    const bySeat: Controller[] = [];
    const controller: Controller = (view, seat, body, tick) => {
      const bot =
        bySeat[seat.index] ?? onlyInPlay(match.view.rules.bot(this.skill, new Random(randomInt(2 ** 31), 'bot')));
      bySeat[seat.index] = bot;
      play.tick = Math.max(play.tick, tick);
      return bot(view, seat, body, tick);
    };
    const play = { match, controller, tick: match.state.tick };
    return play;
  }

  private onChange(): void {
    const { status, problem, state, match } = this.session;
    const isOnline = status === 'online';
    if (this.wasOnline && !isOnline) this.listener.onDisconnect(problem ?? 'connection lost');
    this.wasOnline = isOnline;

    const { phase } = state;
    if (phase !== this.lastPhase) {
      if (this.lastPhase === 'match') this.listener.onMatchFinished();
      this.lastPhase = phase;
      this.play = undefined;
      this.hasAskedToStart = false;
    }

    const last = this.lastPlayPatch;
    const isInPlay = isOnline && match && phase === 'match' && match.state.tick > 0 && !match.state.paused;
    this.lastPlayPatch = isInPlay ? { match, atMs: performance.now(), tick: match.state.tick } : undefined;
    const present = this.lastPlayPatch;
    if (last && present?.match === last.match)
      this.listener.onPlayPatch(present.atMs - last.atMs, present.tick - last.tick);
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
