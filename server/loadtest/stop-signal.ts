/** Ctrl-C, or SIGTERM. It ends a run early, and leaves it the time to report and to clean up. */
export class StopSignal {
  hasHappened = false;
  private readonly signalled = new Promise<undefined>((resolve) => {
    // Not `once`: npm passes on the signal that the terminal has already sent.
    for (const signal of ['SIGINT', 'SIGTERM']) {
      process.on(signal, () => {
        this.hasHappened = true;
        resolve(undefined);
      });
    }
  });

  /** Waits for the work, or gives `undefined` as soon as the run is interrupted. */
  race<T>(work: Promise<T>): Promise<T | undefined> {
    return Promise.race([work, this.signalled]);
  }
}
