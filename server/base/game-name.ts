/** The id that a game's name stands for, in any case and with any spaces, dashes or other punctuation. */
export function gameIdOf(name: string): string {
  return name
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[\s\p{P}]/gu, '');
}
