import { type ChosenAward, chooseAwards } from '../party/awards.ts';
import { type Feat, featsOf } from '../party/feats.ts';
import { highlightTickOf } from '../party/highlight.ts';
import type { MatchTally } from '../party/match-tally.ts';
import { Award, type RoomState } from '../protocol/room-state.ts';
import type { Roster } from './roster.ts';

/** Publishes a finished match's awards and highlight, and returns each seat's feats. A match that never began has none. */
export function reviewMatch(state: RoomState, roster: Roster, tally: MatchTally): Feat[][] {
  const { seats, state: match } = tally.view;
  const feats = match.endTick > 0 ? seats.map((seat) => featsOf(tally, seat)) : [];
  state.highlightTick = highlightTickOf(tally.seconds);
  publishAwards(state, chooseAwards(feats), (seat) => ({
    seat,
    memberId: roster.players.find(({ member }) => member.seat === seat)?.member.id ?? '',
  }));
  return feats;
}

export function publishAwards(
  state: RoomState,
  awards: readonly (ChosenAward | undefined)[],
  ownerOf: (index: number) => Partial<Pick<Award, 'seat' | 'memberId'>>,
): void {
  state.awards.clear();
  for (const [index, award] of awards.entries()) {
    if (award) state.awards.push(new Award({ ...award, ...ownerOf(index) }));
  }
}
