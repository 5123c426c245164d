import type { Seat } from '../../shared/protocol/match-state.ts';

export const ASSIST_MARK = '✚';

/** A player's name as the field shows it. The assist's mark comes first, since a long name is cut short. */
export function seatLabel({ name, assist }: Pick<Seat, 'name' | 'assist'>): string {
  return assist ? `${ASSIST_MARK} ${name}` : name;
}
