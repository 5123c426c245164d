import { COMMON_AWARDS, type CommonAward, categoryOf, type Feat, isCommon, meritOf } from './feats.ts';

export interface ChosenAward extends Feat {
  /** Nobody did better, so its title may say "most" or "longest". */
  readonly isBest: boolean;
}

interface Candidate {
  readonly feat: Feat;
  readonly category: string;
  /** Its merit as a share of the best in its category. */
  readonly share: number;
}

/**
 * One award for each player, from that player's feats. As many as possible get a category in which they are the best,
 * and no two the same. The rest get their strongest feat, in a category that nobody has yet if there is one.
 */
export function chooseAwards(featsByPlayer: readonly (readonly Feat[])[]): (ChosenAward | undefined)[] {
  const bestMerits = new Map<string, number>();
  for (const feat of featsByPlayer.flat()) {
    bestMerits.set(categoryOf(feat), Math.max(meritOf(feat), bestMerits.get(categoryOf(feat)) ?? 0));
  }
  const candidates = featsByPlayer.map((feats) =>
    feats
      .filter((feat) => !isLastResort(feat))
      .sort((a, b) => rankOf(a) - rankOf(b))
      .map((feat) => {
        const category = categoryOf(feat);
        return { feat, category, share: meritOf(feat) / (bestMerits.get(category) ?? 1) };
      }),
  );
  const titles = matchTitles(candidates.map((own) => own.filter(({ share }) => share === 1)));
  const given = titles.flatMap((title) => title?.category ?? []);

  return candidates.map((own, player) => {
    const title = titles[player];
    if (title) return { ...title.feat, isBest: featsByPlayer.length > 1 };
    const uses = ({ category }: Candidate): number => given.filter((other) => other === category).length;
    const [strongest] = [...own].sort((a, b) => uses(a) - uses(b) || b.share - a.share);
    if (strongest) given.push(strongest.category);
    const feat = strongest?.feat ?? featsByPlayer[player]?.[0];
    return feat && { ...feat, isBest: false };
  });
}

/** A maximum bipartite matching of players to categories, by augmenting paths. */
function matchTitles(candidates: readonly (readonly Candidate[])[]): (Candidate | undefined)[] {
  const titles: (Candidate | undefined)[] = candidates.map(() => undefined);
  const holderOf = ({ category }: Candidate): number => titles.findIndex((title) => title?.category === category);
  const seek = (player: number, tried: Set<string>): boolean => {
    const own = candidates[player] ?? [];
    const found =
      own.find((candidate) => holderOf(candidate) < 0) ??
      own.find((candidate) => {
        if (tried.has(candidate.category)) return false;
        tried.add(candidate.category);
        return seek(holderOf(candidate), tried);
      });
    if (found) titles[player] = found;
    return found !== undefined;
  };
  for (const player of candidates.keys()) seek(player, new Set());
  return titles;
}

/** Having taken part is true of everyone, so it is only for a player with no other feat. */
function isLastResort(feat: Feat): boolean {
  return isCommon(feat, 'played', 'rounds');
}

/** A game's own awards keep their order, between those of a whole cup and the other common ones. */
function rankOf(feat: Feat): number {
  if (feat.isGamesOwn) return COMMON_AWARDS.indexOf('closestShave') - 0.5;
  return COMMON_AWARDS.indexOf(feat.id as CommonAward);
}
