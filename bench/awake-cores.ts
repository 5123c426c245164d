import { spawn } from 'node:child_process';
import { availableParallelism, constants, setPriority } from 'node:os';

/** It ends by itself when the benchmark does, since its standard input then closes. */
const IDLE_LOOP = `
  process.stdin.on('close', () => process.exit()).resume();
  (function spin() {
    for (let turn = 0; turn < 1e8; turn++);
    setImmediate(spin);
  })();`;

/**
 * Keeps every core awake with a loop that gives way to all else. On a virtual machine, waking a core costs whatever the
 * host's other guests make it, and that can double the CPU time of a server that often sleeps. Returns a function that
 * stops the loops.
 */
export function keepCoresAwake(): () => void {
  const loops = Array.from({ length: availableParallelism() }, () =>
    spawn(process.execPath, ['--eval', IDLE_LOOP], { stdio: ['pipe', 'ignore', 'inherit'] }),
  );
  for (const { pid } of loops) setPriority(pid as number, constants.priority.PRIORITY_LOW);
  return () => {
    for (const loop of loops) loop.kill();
  };
}
