import { RateLimiterMemory } from 'rate-limiter-flexible';
import type { JoinOptions } from '../../shared/protocol/messages.ts';
import { parseRoomCode } from '../../shared/protocol/room-code.ts';
import { readJoinOptions } from '../../shared/room/requests.ts';
import { hashKey } from '../base/hash-key.ts';
import { rememberReturn } from '../colyseus/game-sockets.ts';
import type { KeptRoomOpener } from '../colyseus/kept-room-opener.ts';
import type { RoomManager, SeatReservation } from '../colyseus/room-manager.ts';
import { type Caller, isSameSecret } from '../limits/caller.ts';
import { GuessLimit } from '../limits/guesses.ts';
import { enforce, type Quota, RateLimit, RETURNS } from '../limits/per-address.ts';
import { Refusal } from '../limits/refusal.ts';
import type { Config } from '../settings/config.ts';
import type { KeptRoomStore } from '../store/kept-store.ts';
import { LinkAdmission } from './link-admission.ts';

/** Who may create a room or enter one: the password, and the limits on each address. */
export class Admission {
  readonly links: LinkAdmission;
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
    opener: KeptRoomOpener,
    keptStore: KeptRoomStore,
  ) {
    this.joins = new RateLimit('joins', config);
    this.creations = new RateLimit('creations', config);
    this.wrongCodes = new GuessLimit('wrongCodes', { ...config, processCount });
    this.wrongPasswords = new GuessLimit('wrongPasswords', { ...config, processCount });
    const wrongLinks = new GuessLimit('wrongLinks', { ...config, processCount });
    this.links = new LinkAdmission(rooms, opener, keptStore, wrongLinks, this.creations);
  }

  async create(caller: Caller, sent: { password?: unknown } | undefined): Promise<SeatReservation> {
    this.rooms.checkReachable();
    enforce(
      await this.requests.spend(caller),
      this.secretFor(caller) === undefined ? undefined : this.wrongPasswords.refusalFor(caller, passwordIn(sent)),
      this.sockets.refusalFor(caller),
    );
    this.checkPassword(caller, sent);
    enforce(await this.creations.spend(caller));
    return this.rooms.create(caller, optionsIn(sent));
  }

  /** Throws unless the caller may create a room, or keep one. */
  checkPassword(caller: Caller, sent: { password?: unknown } | undefined): void {
    const secret = this.secretFor(caller);
    if (secret === undefined) return;
    const password = passwordIn(sent);
    if (password === '') throw caller.tokenRefusal ?? new Refusal('passwordNeeded');
    const isRight = isSameSecret(password, secret);
    if (!this.wrongPasswords.attempt(caller, password, isRight)) throw new Refusal('passwordWrong');
  }

  /** A kept room's link needs no password. */
  async joinByLink(caller: Caller, sent: { link?: unknown } | undefined): Promise<SeatReservation> {
    const options = optionsIn(sent);
    this.rooms.checkReachable();
    enforce(await this.requests.spend(caller), await this.joins.spend(caller), this.sockets.refusalFor(caller));
    return this.links.enter(caller, String(sent?.link ?? ''), options);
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
    const isKnown = membership !== undefined && membership !== 'stranger';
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

  private secretFor(caller: Caller): string | undefined {
    return caller.isAdmin ? undefined : this.config.createPassword?.normalize('NFKC');
  }

  /** A member who reconnects too often is limited like a newcomer. */
  private mayReturn(code: string, { key }: JoinOptions): Promise<boolean> {
    return this.returns.consume(`${code} ${key}`).then(
      () => true,
      () => false,
    );
  }
}

function passwordIn(sent: { password?: unknown } | undefined): string {
  return typeof sent?.password === 'string' ? sent.password.trim().normalize('NFKC') : '';
}

/** No room sees a key or a link, and only the server may say that somebody came by one. */
export function optionsIn(sent: unknown): JoinOptions {
  const options = readJoinOptions(sent);
  if (typeof options === 'string') throw new Refusal(options);
  return { ...options, key: hashKey(options.key), link: undefined, linkVersion: undefined };
}
