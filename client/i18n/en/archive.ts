/** The high-score boards and the replay viewer. */
export const archive = {} as const;
