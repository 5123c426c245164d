import { z } from 'zod';

/** Reads a count that someone typed: in a setting, on the command line or in a query. */
export function wholeNumber(
  min: number,
  max: number,
  error = `must be a whole number from ${min} to ${max}`,
): z.ZodType<number, string> {
  const inRange = z.number().min(min, error).max(max, error);
  return z.string(error).trim().regex(/^\d+$/, error).transform(Number).pipe(inRange);
}
