/** Runs asynchronous jobs one at a time, in the order in which they were added. */
export class Queue {
  private last: Promise<unknown> = Promise.resolve();

  /** A job that fails rejects its own promise, and the next job still runs. */
  run<T>(job: () => T | Promise<T>): Promise<T> {
    const result = this.last.then(job);
    this.last = result.catch(() => undefined);
    return result;
  }
}
