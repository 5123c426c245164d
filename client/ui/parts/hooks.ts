import { useContext, useEffect, useLayoutEffect, useRef } from 'preact/hooks';
import { Covered } from '../state/covered.ts';

function useLatest<T>(value: T): { readonly current: T } {
  const ref = useRef(value);
  ref.current = value;
  return ref;
}

/** Key presses anywhere on the page, but not those meant for an open dialog or for another screen. */
export function useShortcuts(onKey: (event: KeyboardEvent) => void): void {
  const latest = useLatest(onKey);
  const isCovered = useContext(Covered);
  useLayoutEffect(() => {
    if (isCovered) return;
    const listener = (event: KeyboardEvent): void => {
      const isPlain = !event.repeat && !event.ctrlKey && !event.metaKey && !event.altKey;
      if (isPlain && !document.querySelector('dialog[open]')) latest.current(event);
    };
    addEventListener('keydown', listener);
    return () => removeEventListener('keydown', listener);
  }, [latest, isCovered]);
}

export function useInterval(action: () => void, everyMs: number): void {
  const latest = useLatest(action);
  useEffect(() => {
    const timer = setInterval(() => latest.current(), everyMs);
    return () => clearInterval(timer);
  }, [latest, everyMs]);
}
