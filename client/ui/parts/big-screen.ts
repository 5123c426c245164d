import { useLayoutEffect } from 'preact/hooks';

/** Sizes the whole page for three metres, while `isBig` holds. */
export function useBigScreen(isBig: boolean): void {
  useLayoutEffect(() => {
    if (!isBig) return;
    document.documentElement.toggleAttribute('data-big', true);
    return () => void document.documentElement.toggleAttribute('data-big', false);
  }, [isBig]);
}
