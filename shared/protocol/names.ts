/** In characters as a reader counts them: an emoji or an accented letter is one. */
export const MAX_NAME_LENGTH = 16;
const MAX_ROOM_NAME_LENGTH = 32;
export const FALLBACK_NAME = 'Pilot';
/** Stands for a name that the server's owner has blanked. */
export const BLANK_NAME = '—';

/** One character can be built from any number of code points, so the size has a bound of its own. */
const MAX_CODE_UNITS_PER_CHARACTER = 4;
const MAX_READ_CODE_UNITS = 1024;

/** Blank Braille and U+FFFC draw nothing. Private-use characters and lone surrogates draw a box. */
const INVISIBLE = /[\p{Default_Ignorable_Code_Point}\p{Cf}\p{Co}\p{Cs}\u2800\uFFFC]/gu;
/** The unseen characters that change how their neighbours look: inside emoji, and in Persian and Indic words. */
const SHAPING =
  /(?<=\p{Emoji})\uFE0F|(?<=[\p{Extended_Pictographic}\p{Emoji_Modifier}]\uFE0F?)\u200D(?=\p{Extended_Pictographic})|(?<=[\u0620-\u0DFF])(?:\u200C|\u200D)(?=[\u0620-\u0DFF])/uy;

/** Firefox before 125 has none. It counts code points, and may cut a name shorter than the server would. */
const segmenter = Intl.Segmenter && new Intl.Segmenter('en', { granularity: 'grapheme' });

/** One short line of visible text. Markup stays as it was typed: whoever shows a name shows it as text. */
export function cleanName(typed: string): string {
  return shorten(visibleText(typed), 0) || FALLBACK_NAME;
}

/** Empty if nothing visible was typed. */
export function cleanRoomName(typed: string): string {
  return shorten(visibleText(typed), 0, MAX_ROOM_NAME_LENGTH);
}

/** One line, with nothing in it that cannot be seen. */
export function visibleText(typed: string): string {
  return (
    typed
      .slice(0, MAX_READ_CODE_UNITS)
      .replace(/[\s\p{Cc}]/gu, (space) => (space === '\uFEFF' ? '' : ' '))
      .replace(INVISIBLE, (unseen, at: number, text: string) => {
        SHAPING.lastIndex = at;
        return SHAPING.test(text) ? unseen : '';
      })
      .normalize('NFC')
      // Marks with no letter under them, and towers of marks that would cover the lines above.
      .replace(/(?<=^| )\p{M}+|(?<=\p{M}{3})\p{M}+/gu, '')
      .replace(/ +/g, ' ')
      .trim()
  );
}

/** The cleaned name, with a number after it if it would pass for one of the others. */
export function uniqueName(typed: string, others: Iterable<string>): string {
  const taken = new Set(Array.from(others, comparableForm));
  const name = cleanName(typed);
  let candidate = name;
  for (let number = 2; taken.has(comparableForm(candidate)); number++) {
    const suffix = ` ${number}`;
    candidate = (shorten(name, suffix.length) || FALLBACK_NAME) + suffix;
  }
  return candidate;
}

function comparableForm(name: string): string {
  return name.normalize('NFKC').replace(INVISIBLE, '').toLowerCase();
}

function shorten(text: string, roomToLeave: number, maxLength = MAX_NAME_LENGTH): string {
  let kept = '';
  let count = 0;
  const characters = segmenter ? Array.from(segmenter.segment(text), ({ segment }) => segment) : text;
  for (const segment of characters) {
    if (++count + roomToLeave > maxLength) break;
    if (kept.length + segment.length + roomToLeave > maxLength * MAX_CODE_UNITS_PER_CHARACTER) break;
    kept += segment;
  }
  return kept.replace(/(?: |\u200C|\u200D)+$/, '');
}
