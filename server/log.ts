import { type Logger, pino, stdSerializers } from 'pino';

const SECRET_FIELDS = ['password', 'key', 'token', 'authorization'];

/** JSON lines on standard output. */
export function createLog(level: string): Logger {
  return pino({
    level,
    formatters: { level: (label: string): object => ({ level: label }) },
    timestamp: pino.stdTimeFunctions.isoTime,
    redact: SECRET_FIELDS.flatMap((field) => [field, `*.${field}`]),
    serializers: { err: describeError },
  });
}

/** Errors carry what caused them: a request's body, a join's options, a command with its password. Leave that out. */
function describeError(error: unknown): object {
  if (!(error instanceof Error)) return { message: String(error) };
  const { type, message, stack, code } = stdSerializers.err(error);
  return { type, message, stack, code };
}
