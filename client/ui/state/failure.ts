import { signal } from '@preact/signals';
import { refreshServerInfo } from './server-info.ts';

/** Something that this page needs and does not have. */
export const failure = signal<'failure.drawing' | 'failure.loading' | undefined>(undefined);

/** Reports a failed dynamic import. If the cause is a server upgrade, the page reloads instead. */
export async function reportFailedLoad(): Promise<void> {
  if (!(await refreshServerInfo())) failure.value = 'failure.loading';
}
