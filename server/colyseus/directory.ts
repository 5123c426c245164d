import { randomInt } from 'node:crypto';
import { LocalDriver, LocalPresence, type MatchMakerDriver, type Presence } from '@colyseus/core';
import { CODE_ALPHABET, CODE_LENGTH } from '../../shared/protocol/room-code.ts';

/** Where rooms are listed under their codes: in this process alone, or in Redis for several. */
export interface Directory {
  readonly presence: Presence;
  readonly driver: MatchMakerDriver;
  readonly isReachable: boolean;
  /** How many processes share it. */
  readonly processCount: number;
  /** Whether processes have given different host names in their public addresses. */
  readonly hasSeveralHostnames: boolean;
  /** Resolves when rooms can be made. */
  start(processId: string, publicHostname?: string): Promise<void>;
  /** Reserves a code that no other room has, in any process. */
  claim(): Promise<string>;
  /** Takes a restored room's code, from whichever process had it. */
  takeOver(code: string): Promise<void>;
  /** False if it is certain that another process no longer renews its lease. */
  isAlive(processId: string): Promise<boolean>;
  release(code: string): Promise<void>;
  /** True only if it is certain that no room has the code. A missing listing alone does not show that. */
  isUnused(code: string): Promise<boolean>;
  close(): Promise<void>;
}

export type RoomCodes = Pick<Directory, 'claim' | 'takeOver' | 'release'>;

/** The directory's codes, without those of rooms that it does not list, such as one that waits to be restored. */
export function codesBesides(isTaken: (code: string) => boolean, directory: Directory): RoomCodes {
  return {
    async claim(): Promise<string> {
      for (;;) {
        const code = await directory.claim();
        if (!isTaken(code)) return code;
        await directory.release(code);
      }
    },
    takeOver: (code: string): Promise<void> => directory.takeOver(code),
    release: (code: string): Promise<void> => directory.release(code),
  };
}

export function randomCode(): string {
  return Array.from({ length: CODE_LENGTH }, () => CODE_ALPHABET[randomInt(CODE_ALPHABET.length)]).join('');
}

export class LocalDirectory implements Directory {
  readonly presence = new LocalPresence();
  readonly driver = new LocalDriver();
  readonly isReachable = true;
  readonly processCount = 1;
  readonly hasSeveralHostnames = false;
  private readonly codes = new Set<string>();

  constructor(private readonly drawCode: () => string = randomCode) {}

  async start(): Promise<void> {}

  async claim(): Promise<string> {
    let code = this.drawCode();
    while (this.codes.has(code)) code = this.drawCode();
    this.codes.add(code);
    return code;
  }

  async takeOver(code: string): Promise<void> {
    this.codes.add(code);
  }

  async isAlive(): Promise<boolean> {
    return false;
  }

  async release(code: string): Promise<void> {
    this.codes.delete(code);
  }

  async isUnused(): Promise<boolean> {
    return true;
  }

  async close(): Promise<void> {
    this.presence.shutdown();
  }
}
