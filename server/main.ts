#!/usr/bin/env node
import { Command } from 'commander';
import { VERSION } from './base/package.ts';
import { StartError } from './base/start-error.ts';
import { addArchiveCommands } from './cli/archive-commands.ts';
import { addLoadTestCommand } from './loadtest/command.ts';
import { loadConfig } from './settings/config.ts';

const SETTINGS_HELP = `
Settings come from the environment, or from a file .env. The usual ones:
  PORT, HOST        where to listen (default: 2567, on every interface)
  DATA_DIR          where scores and replays are kept (default: ./data)
  CREATE_PASSWORD   asked of whoever creates a room
  ADMIN_TOKEN       opens /metrics, as a bearer token
  TRUST_PROXY       the proxies whose forwarded addresses to believe
The rest are in docs/hosting.md.`;

const program = new Command('wingmates')
  .description('A multiplayer arcade shooter. With no command, it serves the game.')
  .version(VERSION)
  .addHelpText('after', SETTINGS_HELP)
  .showHelpAfterError('Run "wingmates --help" for the commands.');

program
  .command('serve')
  .description('serve the game')
  .action(async () => {
    const { serve } = await import('./serve/command.ts');
    await serve();
  });
addLoadTestCommand(program);
addArchiveCommands(program, loadConfig);

try {
  // Not a default command, which would take a mistyped one for its own argument.
  await program.parseAsync(process.argv.length > 2 ? process.argv : [...process.argv, 'serve']);
} catch (error) {
  console.error(error instanceof StartError ? error.message : error);
  process.exit(1);
}
