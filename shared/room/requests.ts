import { compatibility } from '../games/compatibility.ts';
import { Command, JoinOptions, MemberCommand } from '../protocol/requests.ts';

export function readJoinOptions(sent: unknown): JoinOptions | 'outdated' | 'badRequest' {
  // Another release's options may have another shape, so its version is looked at first.
  const theirs = (sent as Partial<JoinOptions> | null | undefined)?.compatibility;
  if (typeof theirs === 'string' && theirs !== compatibility) return 'outdated';
  return JoinOptions.safeParse(sent).data ?? 'badRequest';
}

const MEMBER_COMMANDS: readonly string[] = MemberCommand.options.map(({ shape }) => shape.type.value);

export function isMemberCommand(command: Command): command is MemberCommand {
  return MEMBER_COMMANDS.includes(command.type);
}

export function readCommand(json: string): Command | undefined {
  try {
    return Command.safeParse(JSON.parse(json)).data;
  } catch {
    return undefined;
  }
}
