/** Runs asynchronous jobs one at a time, in the order in which they were added. */
export class Queue {
  private last: Promise<unknown> = Promise.resolve();
  /** How many jobs are running or waiting. */
  length = 0;

  /** A job that fails rejects its own promise, and the next job still runs. */
  run<T>(job: () => T | Promise<T>): Promise<T> {
    this.length++;
    const result = this.last.then(job).finally(() => this.length--);
    this.last = result.catch(() => undefined);
    return result;
  }
}
