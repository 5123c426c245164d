import { RateLimiterMemory } from 'rate-limiter-flexible';
import type { JoinOptions } from '../../shared/protocol/messages.ts';
import { parseRoomCode } from '../../shared/protocol/room-code.ts';
import { readJoinOptions } from '../../shared/room/requests.ts';
import { rememberReturn } from '../colyseus/game-sockets.ts';
import type { RoomManager, SeatReservation } from '../colyseus/room-manager.ts';
import { type Caller, isSameSecret } from '../limits/caller.ts';
import { GuessLimit } from '../limits/guesses.ts';
import { enforce, type Quota, RateLimit, RETURNS } from '../limits/per-address.ts';
import { Refusal } from '../limits/refusal.ts';
import type { Config } from '../settings/config.ts';

/** Who may create a room or enter one: the password, and the limits on each address. */
export class Admission {
  private readonly joins: RateLimit;
  private readonly creations: RateLimit;
  private readonly wrongCodes: GuessLimit;
  private readonly wrongPasswords: GuessLimit;
  private readonly returns = new RateLimiterMemory(RETURNS);

  constructor(
    private readonly config: Config,
    private readonly rooms: RoomManager,
    private readonly requests: RateLimit,
    private readonly sockets: Quota,
    processCount: () => number,
  ) {
    this.joins = new RateLimit('joins', config);
    this.creations = new RateLimit('creations', config);
    this.wrongCodes = new GuessLimit('wrongCodes', { ...config, processCount });
    this.wrongPasswords = new GuessLimit('wrongPasswords', { ...config, processCount });
  }

  async create(caller: Caller, sent: { password?: unknown } | undefined): Promise<SeatReservation> {
    this.rooms.checkReachable();
    const secret = caller.isAdmin ? undefined : this.config.createPassword?.normalize('NFKC');
    const password = typeof sent?.password === 'string' ? sent.password.trim().normalize('NFKC') : '';
    enforce(
      await this.requests.spend(caller),
      secret === undefined ? undefined : this.wrongPasswords.refusalFor(caller, password),
      this.sockets.refusalFor(caller),
    );
    if (secret !== undefined) {
      if (password === '') throw new Refusal('passwordNeeded');
      const isRight = isSameSecret(password, secret);
      if (!this.wrongPasswords.attempt(caller, password, isRight)) throw new Refusal('passwordWrong');
    }
    enforce(await this.creations.spend(caller));
    return this.rooms.create(caller, optionsIn(sent));
  }

  /**
   * A member who reconnects skips the limits on their address, so the room is asked first. A stranger's answer must
   * not depend on whether the room exists until their guess has been counted.
   */
  async join(caller: Caller, typedCode: string, sent: unknown): Promise<SeatReservation> {
    const options = optionsIn(sent);
    this.rooms.checkReachable();
    const code = parseRoomCode(typedCode);
    const membership = code === undefined ? undefined : await this.rooms.membershipOf(code, options);
    const isKnown = membership === 'member' || membership === 'former';
    // A reconnect is automatic, so a failed one must not count against its address. It learns nothing, either.
    if (code === undefined || (options.resume && !isKnown)) throw new Refusal('roomNotFound');

    if (membership === 'member' && (await this.mayReturn(code, options))) {
      const seat = await this.rooms.join(caller, code, options);
      await rememberReturn(seat.sessionId);
      return seat;
    }

    enforce(
      await this.requests.spend(caller),
      await this.joins.spend(caller),
      isKnown ? undefined : this.wrongCodes.refusalFor(caller, code),
      this.sockets.refusalFor(caller),
    );
    if (!isKnown && !this.wrongCodes.attempt(caller, code, membership !== undefined)) throw new Refusal('roomNotFound');
    return this.rooms.join(caller, code, options);
  }

  /** A member who reconnects too often is limited like a newcomer. */
  private mayReturn(code: string, { key }: JoinOptions): Promise<boolean> {
    return this.returns.consume(`${code} ${key}`).then(
      () => true,
      () => false,
    );
  }
}

function optionsIn(sent: unknown): JoinOptions {
  const options = readJoinOptions(sent);
  if (typeof options === 'string') throw new Refusal(options);
  return options;
}
