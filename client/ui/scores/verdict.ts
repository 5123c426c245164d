import type { Outcome } from '../../../shared/protocol/match-state.ts';
import type { ReplayHeader } from '../../../shared/replay/header.ts';
import { isVictory, type MatchResult } from '../../../shared/sim/result.ts';
import { isStillIn } from '../../../shared/sim/world-view.ts';
import { isolated, t } from '../../i18n/index.ts';

export interface Verdict {
  readonly headline: string;
  /** Why the match ended, where that is not plain to see. */
  readonly note?: string;
  readonly isCelebration: boolean;
}

interface Ending {
  readonly outcome: Outcome;
  readonly score: number;
  readonly players: readonly { readonly name: string; readonly bot: boolean; readonly score: number }[];
  readonly hasOnlyBotsLeft: boolean;
}

/** How a result is put into words. */
export function verdictOf({ outcome, score, placings }: MatchResult, isCooperative: boolean): Verdict {
  const players = placings.map(({ seat }) => seat);
  const stillIn = players.filter(isStillIn);
  const hasOnlyBotsLeft = stillIn.length > 0 && stillIn.every(({ bot }) => bot);
  return describe({ outcome, score, players, hasOnlyBotsLeft }, isCooperative);
}

/** The same from a replay's header, which does not say who was still in at the end. */
export function verdictOfHeader({ players, result }: ReplayHeader, isCooperative: boolean): Verdict {
  const scored = players.map((player, seat) => ({ ...player, score: result.scores[seat] ?? 0 }));
  return describe({ ...result, players: scored, hasOnlyBotsLeft: false }, isCooperative);
}

function describe(ending: Ending, isCooperative: boolean): Verdict {
  const { outcome, score, players, hasOnlyBotsLeft } = ending;
  const [first, second] = [...players].sort((a, b) => b.score - a.score);
  const isContest = !isCooperative && first !== undefined && second !== undefined;
  const winner = isContest && first.score > second.score ? first : undefined;
  const victory = winner && t('result.winner', { name: isolated(winner.name) });

  if (outcome === 'stopped' && hasOnlyBotsLeft) {
    return { headline: victory ?? t('result.lost'), note: t('result.botsOnly'), isCelebration: winner?.bot === false };
  }
  if (isContest && outcome !== 'stopped') return { headline: victory ?? t('result.draw'), isCelebration: score > 0 };
  if (isVictory(ending)) return { headline: t('result.won'), isCelebration: true };
  return { headline: t(outcome === 'lost' ? 'result.lost' : 'result.stopped'), isCelebration: false };
}
