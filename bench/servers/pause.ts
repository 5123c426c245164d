const listeners = { pause: [] as (() => void)[], resume: [] as (() => void)[] };
let state: keyof typeof listeners = 'resume';

process.on('message', (message) => {
  if ((message !== 'pause' && message !== 'resume') || message === state) return;
  state = message;
  for (const listener of listeners[message]) listener();
});

/** The benchmark pauses a server while it measures the others. */
export function onPause(pause: () => void, resume: () => void): void {
  listeners.pause.push(pause);
  listeners.resume.push(resume);
}
