import type { Writable } from 'node:stream';
import { type Logger, type LoggerOptions, pino, stdSerializers } from 'pino';
import { CODE_ALPHABET, CODE_LENGTH } from '../../shared/protocol/room-code.ts';

const SECRET_FIELDS = ['password', 'key', 'token', 'authorization'];
/** Anybody with a room's code can join it, so codes are removed from the log. Colyseus puts them in its errors. */
const ROOM_CODE = new RegExp(`\\b[${CODE_ALPHABET}]{${CODE_LENGTH}}\\b`, 'g');

/** JSON lines. Those that cannot be written are dropped, where pino's own stream would hang on a full disk. */
export function createLog(level: string, output: Writable = process.stdout): Logger {
  const options: LoggerOptions = {
    level,
    formatters: { level: (label: string): object => ({ level: label }) },
    timestamp: pino.stdTimeFunctions.isoTime,
    redact: SECRET_FIELDS.flatMap((field) => [field, `*.${field}`]),
    serializers: { err: describeError },
    hooks: { streamWrite: (line: string): string => line.replace(ROOM_CODE, '[code]') },
  };
  return pino(options, output.off('error', dropLine).on('error', dropLine));
}

function dropLine(): void {}

/** Keeps only the safe fields. An error can also carry a request body or a Redis command, with a password in it. */
function describeError(error: unknown): object {
  if (!(error instanceof Error)) return { message: String(error) };
  const { type, message, stack, code } = stdSerializers.err(error);
  return { type, message, stack, code };
}
