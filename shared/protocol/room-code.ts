/** No vowels, so that no code spells a word, and none of L, Q, V and Y, which pass for other letters. */
export const CODE_ALPHABET = 'BCDFGHJKMNPRSTWXZ';
export const CODE_LENGTH = 5;

const CODE_PATTERN = new RegExp(`^[${CODE_ALPHABET}]{${CODE_LENGTH}}$`);

/** It may be escaped inside another link, as mail filters leave it. */
const INVITE_LINK = /(?:[?&]|%3F)room(?:=|%3D)([a-z]*)/i;

/** The code in whatever someone typed or pasted: any case, spaces, dashes, full-width letters, a link or a message. */
export function parseRoomCode(text: string): string | undefined {
  const plain = text.normalize('NFKC').replace(/\p{Cf}/gu, '');
  const linked = INVITE_LINK.exec(plain)?.[1];
  if (linked !== undefined) return asCode(linked);
  // "https" has the letters of a code.
  const message = plain.replace(/\bhttps?:\/\/\S*/gi, ' ');
  return asCode(message) ?? asCode(message.slice(message.lastIndexOf(':') + 1)) ?? onlyCodeIn(message);
}

function asCode(text: string): string | undefined {
  const code = text.replace(/[\s\p{P}\p{S}]/gu, '').toUpperCase();
  return CODE_PATTERN.test(code) ? code : undefined;
}

/** A word in capitals beats one such as "hmmmm". Two different codes give none, since a wrong guess has a cost. */
function onlyCodeIn(message: string): string | undefined {
  const words = message.split(/[^\p{Script=Latin}\d]+/u).filter(asCode);
  const capitals = words.filter((word) => CODE_PATTERN.test(word));
  const [code, other] = new Set((capitals.length > 0 ? capitals : words).map(asCode));
  return other ? undefined : code;
}
