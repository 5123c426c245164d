/** What the field, its HUD and the input devices say in every game. */
export const field = {} as const;
