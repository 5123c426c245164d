export const page = {
  close: 'Close',
} as const;
