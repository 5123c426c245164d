export function formatTime(hundredths: number): string {
  return `${(hundredths / 100).toFixed(2)}s`;
}
