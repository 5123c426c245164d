import { findRulesVersion } from '../games/earlier-rules.ts';
import { type GameRules, resolveOptions } from '../sim/game-rules.ts';
import type { RecordedRules } from '../sim/hash.ts';
import { HeadlessMatch } from '../sim/headless.ts';
import { SLOT_COUNT } from '../sim/world-view.ts';
import { damaged, mismatch, ReplayError } from './errors.ts';
import type { Replay } from './file.ts';
import type { ReplayHeader } from './header.ts';
import { readInputLog } from './input-log.ts';
import { LogPlayer, matchSetupOf } from './log-player.ts';

/** How long checking one file may take, in the page and on the command line. */
export const VERIFY_LIMIT_MS = 120_000;

/** Plays a replay on a match of its own, and throws a `ReplayError` as soon as the two disagree. It only goes forward. */
export class Playback {
  readonly match: HeadlessMatch;
  private readonly header: ReplayHeader;
  private readonly player: LogPlayer;

  constructor(
    { header, segments }: Replay,
    rules: RecordedRules | undefined = findRulesVersion(header.game, header.rulesVersion),
  ) {
    const { game, rulesVersion, release } = header;
    if (!rules) {
      throw new ReplayError(
        'other-rules',
        `The replay needs version ${rulesVersion} of the rules of ${game}, which this release lacks. A newer or modified Wingmates recorded it, under the release number ${release}.`,
      );
    }
    checkSetup(header, rules);
    this.match = new HeadlessMatch(rules, matchSetupOf(header));
    this.header = header;
    this.player = new LogPlayer(this.match, header.players, readInputLog(segments), rules.hash);
  }

  /** Advances by one tick. Returns false at the end of the input log, once the claimed result has been checked. */
  step(): boolean {
    if (this.player.step()) return true;
    this.checkClaims();
    return false;
  }

  private checkClaims(): void {
    const { header } = this;
    const { summary, uncheckedTicks } = this.player;
    if (uncheckedTicks > 0) throw damaged('its last state hash is missing');
    for (const claim of ['players', 'result', 'marks'] as const) {
      if (JSON.stringify(summary[claim]) !== JSON.stringify(header[claim])) throw mismatch(`it misstates its ${claim}`);
    }
  }
}

/** Checks a replay a little at a time, so that a page can draw in between. `now` is a clock in milliseconds. */
export class Verification {
  private spentMs = 0;

  constructor(
    private readonly playback: Playback,
    private readonly now: () => number,
  ) {}

  /** Works for about that long. Returns true once the whole replay has been checked. */
  run(sliceMs = Number.POSITIVE_INFINITY): boolean {
    const startMs = this.now();
    let elapsedMs = 0;
    while (elapsedMs < sliceMs) {
      if (!this.playback.step()) return true;
      elapsedMs = this.now() - startMs;
      if (this.spentMs + elapsedMs > VERIFY_LIMIT_MS) {
        throw new ReplayError('too-slow', `The replay could not be checked within ${VERIFY_LIMIT_MS / 1000} s.`);
      }
    }
    this.spentMs += elapsedMs;
    return false;
  }
}

function checkSetup({ options, limitTicks, starters, players, result }: ReplayHeader, rules: GameRules): void {
  if (limitTicks > rules.limitTicks || result.ticks > limitTicks) throw damaged('it is longer than the game allows');
  if (starters < 1 || starters > players.length) throw damaged('nobody starts the match');
  if (starters > SLOT_COUNT) throw damaged('more players start than a match holds');
  try {
    resolveOptions(rules, options);
  } catch {
    throw damaged('it has an option that the game lacks');
  }
}
