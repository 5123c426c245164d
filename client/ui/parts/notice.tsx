import type { ComponentChildren, VNode } from 'preact';
import { Icon } from './icon.tsx';

/** A failure. Its words say what to do next. */
export function Alert({ children }: { children: ComponentChildren }): VNode {
  return (
    <div class="alert" role="alert">
      <Icon name="warning" />
      <div>{children}</div>
    </div>
  );
}

export function Waiting({ children }: { children: ComponentChildren }): VNode {
  return (
    <p class="waiting" role="status">
      <span class="spinner" />
      {children}
    </p>
  );
}
