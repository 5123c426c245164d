import type { Command } from '../protocol/messages.ts';

/**
 * Commands that the server may not have received, to resend after a reconnect. Only those that set a value are kept:
 * the latest of each is enough, and repeating it is harmless. An action such as `start` is never resent.
 */
export class Outbox {
  private readonly pending = new Map<string, { command: Command; matchSerial: number | undefined }>();

  /** Returns the function that drops it again. */
  keep(command: Command, matchSerial: number | undefined): () => void {
    const topic = topicOf(command);
    if (!topic) return () => {};
    const item = { command, matchSerial };
    // Deleted first, so that they stay in the order of sending.
    this.pending.delete(topic);
    this.pending.set(topic, item);
    return () => {
      if (this.pending.get(topic) === item) this.pending.delete(topic);
    };
  }

  /** `from` is as in the command. */
  latest<Type extends 'ready' | 'assist' | 'rename'>(
    type: Type,
    from?: string,
  ): Extract<Command, { type: Type }> | undefined {
    return this.pending.get(memberTopic(type, from))?.command as Extract<Command, { type: Type }> | undefined;
  }

  /** Empties it. A pause is dropped unless it was meant for the present match. */
  take(matchSerial: number | undefined): Command[] {
    const pending = [...this.pending.values()];
    this.pending.clear();
    return pending
      .filter((item) => item.command.type !== 'pause' || item.matchSerial === matchSerial)
      .map(({ command }) => command);
  }
}

function memberTopic(type: string, from = ''): string {
  return `${type} ${from}`;
}

function topicOf(command: Command): string | undefined {
  switch (command.type) {
    case 'option':
      return `option ${command.key}`;
    case 'remove':
    case 'unkick':
      return `member ${command.memberId}`;
    case 'ready':
    case 'assist':
    case 'rename':
    case 'colour':
    case 'unplugged':
    case 'leave':
      return memberTopic(command.type, command.from);
    case 'select':
    case 'cupPicks':
    case 'pause':
    case 'makeHost':
    case 'lock':
    case 'hideCode':
    case 'boards':
      return command.type;
    case 'emote':
    case 'addPlayer':
    case 'pickGame':
    case 'start':
    case 'retry':
    case 'lobby':
    case 'endMatch':
    case 'endCup':
    case 'addBot':
      return undefined;
    default:
      return command satisfies never;
  }
}
