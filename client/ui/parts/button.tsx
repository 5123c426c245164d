import type { ComponentProps, VNode } from 'preact';
import { Icon, type IconName } from './icon.tsx';

type NativeProps = Omit<ComponentProps<'button'>, 'class' | 'icon'>;

interface ButtonProps extends NativeProps {
  /** `primary` is the one thing to do next on a screen. */
  look?: 'primary' | 'plain' | 'quiet' | 'danger';
  icon?: IconName;
}

export function Button({ look = 'plain', icon, children, ...native }: ButtonProps): VNode {
  return (
    <button type="button" class={`button ${look}`} {...native}>
      {icon && <Icon name={icon} />}
      <span>{children}</span>
    </button>
  );
}

export function IconButton({ icon, label, ...native }: NativeProps & { icon: IconName; label: string }): VNode {
  return (
    <button type="button" class="button round" aria-label={label} title={label} {...native}>
      <Icon name={icon} />
    </button>
  );
}
