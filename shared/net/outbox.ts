import type { Command } from '../protocol/messages.ts';

/**
 * The wishes that the server may not have had, to send again on a new socket. A wish says how something should be, so
 * the latest on each topic is enough, and a repeat does no harm. An action such as `start` is for its moment only.
 */
export class Outbox {
  private readonly wishes = new Map<string, { command: Command; matchSerial: number | undefined }>();

  /** Returns the function that drops it again. */
  keep(command: Command, matchSerial: number | undefined): () => void {
    const topic = topicOf(command);
    if (!topic) return () => {};
    const wish = { command, matchSerial };
    // Deleted first, so that they stay in the order of sending.
    this.wishes.delete(topic);
    this.wishes.set(topic, wish);
    return () => {
      if (this.wishes.get(topic) === wish) this.wishes.delete(topic);
    };
  }

  latest<Type extends 'ready' | 'rename'>(type: Type): Extract<Command, { type: Type }> | undefined {
    return this.wishes.get(type)?.command as Extract<Command, { type: Type }> | undefined;
  }

  /** Empties it. A pause is dropped unless it was meant for the present match. */
  take(matchSerial: number | undefined): Command[] {
    const wishes = [...this.wishes.values()];
    this.wishes.clear();
    return wishes
      .filter((wish) => wish.command.type !== 'pause' || wish.matchSerial === matchSerial)
      .map(({ command }) => command);
  }
}

function topicOf(command: Command): string | undefined {
  switch (command.type) {
    case 'option':
      return `option ${command.key}`;
    case 'remove':
    case 'unkick':
      return `member ${command.memberId}`;
    case 'ready':
    case 'rename':
    case 'colour':
    case 'select':
    case 'cupPicks':
    case 'pause':
    case 'makeHost':
    case 'lock':
    case 'hideCode':
    case 'boards':
      return command.type;
    case 'emote':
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
