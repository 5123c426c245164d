/** Writes to standard error, so that standard output stays one JSON object. */
export class Progress {
  private readonly isLive: boolean = process.stderr.isTTY;
  private lastLogMs = Number.NEGATIVE_INFINITY;

  /** A terminal shows it in place. A log gets one every few seconds. */
  status(text: string): void {
    if (this.isLive) process.stderr.write(`\r\x1b[K${text}`);
    else if (performance.now() - this.lastLogMs >= 5000) {
      this.lastLogMs = performance.now();
      this.line(text);
    }
  }

  line(text: string): void {
    process.stderr.write(`${this.isLive ? '\r\x1b[K' : ''}${text}\n`);
  }
}
