export type ReplayFault =
  'foreign' | 'oversized' | 'truncated' | 'edited' | 'newer-format' | 'other-rules' | 'mismatch' | 'too-slow';

/** Why a file cannot be played. The command line prints the message, and the page translates the fault. */
export class ReplayError extends Error {
  constructor(
    readonly fault: ReplayFault,
    message: string,
  ) {
    super(message);
  }
}

export function mismatch(detail: string): ReplayError {
  return new ReplayError('mismatch', `The replay does not match what it claims: ${detail}.`);
}

export function damaged(detail: string): ReplayError {
  return new ReplayError('edited', `The replay is damaged or has been edited: ${detail}.`);
}
