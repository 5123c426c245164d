const listeners = new Set<Record<'pause' | 'resume', () => void>>();
let state = 'resume';

process.on('message', (message) => {
  if ((message !== 'pause' && message !== 'resume') || message === state) return;
  state = message;
  for (const listener of listeners) listener[message]();
});

/** The benchmark pauses a server while it measures the others. Returns a function that stops listening. */
export function onPause(pause: () => void, resume: () => void): () => void {
  const listener = { pause, resume };
  listeners.add(listener);
  return () => void listeners.delete(listener);
}
