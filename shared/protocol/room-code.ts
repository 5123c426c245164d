/** No vowels, so that no code spells a word, and none of L, Q, V and Y, which pass for other letters. */
export const CODE_ALPHABET = 'BCDFGHJKMNPRSTWXZ';
export const CODE_LENGTH = 5;

const CODE_PATTERN = new RegExp(`^[${CODE_ALPHABET}]{${CODE_LENGTH}}$`);

/** The code in whatever someone typed or pasted: any case, spaces, dashes, full-width letters, or a whole invite link. */
export function parseRoomCode(text: string): string | undefined {
  const plain = text.normalize('NFKC');
  const typed = /[?&]room=([a-z]*)/i.exec(plain)?.[1] ?? plain;
  const code = typed.replace(/[\s\p{P}\p{Cf}]/gu, '').toUpperCase();
  return CODE_PATTERN.test(code) ? code : undefined;
}
