import { signal } from '@preact/signals';
import { refreshServerInfo } from './server-info.ts';

/** Something that this page needs and does not have. */
export const failure = signal<'failure.drawing' | 'failure.loading' | undefined>(undefined);

/** A part of the page that is fetched on demand is gone after an upgrade, which a reload mends. */
export async function reportFailedLoad(): Promise<void> {
  if (!(await refreshServerInfo())) failure.value = 'failure.loading';
}
