import { expect, test } from 'vitest';
import { parseRoomCode } from '../../shared/protocol/room-code.ts';

test.each([
  ' b c-d f g ',
  'ＢＣＤＦＧ',
  'Code: BCDFG',
  'room code: b c d f g',
  'code bcdfg',
  '"BCDFG"',
  '«BCDFG»',
  '`BCDFG` 🚀',
  '房间码：BCDFG',
  '房间码BCDFG快来',
  'Код комнаты BCDFG.',
  'الرمز: \u200eBCDFG',
  'Hmmmm, try BCDFG!',
  'Come and fly with me in Wingmates! https://example.org/arcade/?room=BCDFG.',
  'Open https://example.org/ and type bcdfg\r\nSee you at 8:30',
  'https://example.org/out?url=https%3A%2F%2Fexample.net%2F%3Froom%3DBCDFG',
])('%j is a code', (text) => expect(parseRoomCode(text)).toBe('BCDFG'));

test.each(['', 'hello', 'Code: BCDF', 'BCDFGH', 'BCDFG1', 'BCDFG or HJKMN', 'https://example.org/', '?room=hello'])(
  '%j is not',
  (text) => expect(parseRoomCode(text)).toBeUndefined(),
);
