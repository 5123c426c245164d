/**
 * Uses a browser feature that the game can do without. If the feature is missing or throws, the result is undefined.
 * A promise that it rejects is not reported.
 */
export function optional<T>(use: () => T): T | undefined {
  try {
    const result = use();
    if (result instanceof Promise) result.catch(() => undefined);
    return result;
  } catch {
    return undefined;
  }
}
