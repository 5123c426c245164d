import type { IncomingMessage } from 'node:http';
import { TOKEN_HEADER } from '../../shared/protocol/admin.ts';
import type { Config } from '../settings/config.ts';
import { identify, isSameSecret, noteToken } from './caller.ts';
import { GuessLimit } from './guesses.ts';
import { HELD_BY_ADDRESS } from './per-address.ts';

/** What `openssl rand -hex 16` makes. The count of different characters leaves out a short word that is repeated. */
const UNGUESSABLE = { length: 32, differentCharacters: 10 };

/**
 * The one place that compares a request's token with `ADMIN_TOKEN`, so that no path answers a guess without counting
 * it. A request that has not been checked here is no admin's.
 */
export class TokenCheck {
  private readonly wrongTokens: GuessLimit;

  constructor(
    private readonly config: Config,
    processCount: () => number,
  ) {
    // Many players at an address need no more guesses than one owner does.
    this.wrongTokens = new GuessLimit('wrongTokens', { maxPlayersPerAddress: HELD_BY_ADDRESS.sockets, processCount });
  }

  /** Call once for each request, before `identify`. */
  check(request: IncomingMessage): void {
    const { adminToken } = this.config;
    const token = tokenIn(request);
    if (!token || adminToken === undefined) return;
    const isRight = isSameSecret(token, adminToken);
    // EXEMPT_ADDRESSES is for crowds of players, who may not guess freely either.
    const guesser = { ...identify(request, this.config), isExempt: false };
    // Refusing the right token is only of use if it could have been guessed.
    const isSpared = isRight && isUnguessable(adminToken);
    const tokenRefusal = isSpared ? undefined : this.wrongTokens.refusalFor(guesser, token);
    const isAdmin = isSpared || (!tokenRefusal && this.wrongTokens.attempt(guesser, token, isRight));
    noteToken(request, { isAdmin, tokenRefusal });
  }
}

function tokenIn({ headers }: IncomingMessage): string | undefined {
  return headers[TOKEN_HEADER.toLowerCase()]?.toString() || /^bearer +(\S+)$/i.exec(headers.authorization ?? '')?.[1];
}

function isUnguessable(token: string): boolean {
  return token.length >= UNGUESSABLE.length && new Set(token).size >= UNGUESSABLE.differentCharacters;
}
