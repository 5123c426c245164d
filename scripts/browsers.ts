/** The oldest browsers that can play. Chrome's number also stands for Edge, and for the Chromium in a television. */
export const OLDEST_BROWSERS = { chrome: 94, firefox: 125, safari: 16.4 } as const;
