import type { RefObject } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { Size } from '../../../shared/math/geometry.ts';
import { optional } from '../../platform/optional.ts';
import { useInterval } from '../parts/hooks.ts';

const POLL_EVERY_MS = 200;

/** Reads something from the running match, which the room's view leaves out, and renders again when it changes. */
export function usePolled<T>(read: () => T): T {
  const [, setSeen] = useState('');
  useInterval(() => setSeen(JSON.stringify(read())), POLL_EVERY_MS);
  return read();
}

/** An element's size. */
export function useSize(ref: RefObject<HTMLElement | null>, initial: Size = { width: 0, height: 0 }): Size {
  const [size, setSize] = useState(initial);
  useLayoutEffect(() => {
    const element = ref.current;
    if (!element) return;
    const measure = (): void => {
      const { clientWidth: width, clientHeight: height } = element;
      setSize((old) => (old.width === width && old.height === height ? old : { width, height }));
    };
    const resizes = optional(() => new ResizeObserver(measure));
    const timer = resizes ? undefined : setInterval(measure, POLL_EVERY_MS);
    resizes?.observe(element);
    measure();
    return () => {
      resizes?.disconnect();
      clearInterval(timer);
    };
  }, [ref]);
  return size;
}
