import { useEffect, useState } from 'preact/hooks';
import { call, Failure } from './api.ts';

export interface Loaded<T> {
  /** The last answer that came. It stays after a failure. */
  readonly answer?: T | undefined;
  readonly failure?: Failure | undefined;
  reload(): void;
}

/** Reads a path of the admin API. With `everyMs` it does so again and again, while the page is in view. */
export function useAnswer<T>(path: string, everyMs?: number): Loaded<T> {
  const [state, setState] = useState<Omit<Loaded<T>, 'reload'>>({});
  const [round, setRound] = useState(0);
  useEffect(() => {
    let isCurrent = true;
    let timer: ReturnType<typeof setTimeout> | undefined;
    const load = async (): Promise<void> => {
      if (!everyMs || !document.hidden) {
        await call<T>('GET', path).then(
          (answer) => isCurrent && setState({ answer }),
          (error) => isCurrent && setState(({ answer }) => ({ answer, failure: Failure.of(error) })),
        );
      }
      if (everyMs && isCurrent) timer = setTimeout(load, everyMs);
    };
    void load();
    return () => {
      isCurrent = false;
      clearTimeout(timer);
    };
  }, [path, everyMs, round]);
  return { ...state, reload: () => setRound((last) => last + 1) };
}
