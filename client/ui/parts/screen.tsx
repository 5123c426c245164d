import type { ComponentChildren, VNode } from 'preact';
import { useContext, useLayoutEffect, useRef } from 'preact/hooks';
import { Covered } from '../state/covered.ts';
import { PadHints } from './pad-hints.tsx';

/** A whole screen. The focus moves to it, so that a screen reader says its name and Tab starts from its top. */
export function Screen({ name, label, children }: { name: string; label: string; children: ComponentChildren }): VNode {
  const ref = useRef<HTMLElement>(null);
  const isCovered = useContext(Covered);
  useLayoutEffect(() => {
    if (!isCovered) ref.current?.focus({ preventScroll: true });
  }, [isCovered]);
  return (
    <main ref={ref} class={`screen ${name}`} tabIndex={-1} aria-label={label}>
      {children}
      <PadHints />
    </main>
  );
}
