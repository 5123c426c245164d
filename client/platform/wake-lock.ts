/** A browser drops the lock whenever the tab is hidden, and may grant it again only on a gesture. */
const RETRY_EVENTS = ['visibilitychange', 'pointerup'];

/** Keeps the screen on until the returned function is called. Browsers offer this only over HTTPS. */
export function keepAwake(): () => void {
  let lock: Promise<WakeLockSentinel | undefined> = Promise.resolve(undefined);
  const request = (): void => {
    lock = lock
      .then((held) => (held && !held.released ? held : navigator.wakeLock?.request('screen')))
      .catch(() => undefined);
  };
  request();
  for (const type of RETRY_EVENTS) document.addEventListener(type, request);
  return () => {
    for (const type of RETRY_EVENTS) document.removeEventListener(type, request);
    lock.then((held) => held?.release()).catch(() => undefined);
  };
}
