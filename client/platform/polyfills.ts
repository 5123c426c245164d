// core-js does not have these two.
globalThis.reportError ??= (error: unknown): void => console.error(error);

AbortSignal.timeout ??= (ms: number): AbortSignal => {
  const controller = new AbortController();
  setTimeout(() => controller.abort(new DOMException('The signal timed out.', 'TimeoutError')), ms);
  return controller.signal;
};

/** Downloads the array polyfills, if this browser needs them. Every browser got `toSorted` with the last of them. */
export async function loadArrayPolyfills(): Promise<void> {
  if (!('toSorted' in Array.prototype)) await import('./array-polyfills.ts');
}
