import { declareMatchState, integer } from './game-state.ts';

/** `day` is `MatchSetup.day`, or 0 in a match that has none. */
export const dailyState = declareMatchState({ day: integer });
