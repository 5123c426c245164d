import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { fileURLToPath } from 'node:url';
import { onTestFinished } from 'vitest';

/** Runs saver.ts, under the command in `prefix` if there is one. */
export function startSaver(location, prefix = []) {
  const script = fileURLToPath(new URL('saver.ts', import.meta.url));
  const [command, ...rest] = [...prefix, process.execPath, '--import', 'tsx', script, JSON.stringify(location)];
  const child = spawn(command, rest, { stdio: ['ignore', 'inherit', 'inherit', 'ipc'] });
  const exited = once(child, 'exit');
  const kill = async () => {
    child.kill('SIGKILL');
    await exited;
  };
  onTestFinished(kill);
  const save = async () => {
    child.send('save');
    return (await once(child, 'message'))[0];
  };
  return { child, save, kill };
}
