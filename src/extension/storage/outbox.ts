import { ignore, type Problems } from './problems';

const FIRST_DELAY = 2000;
const LONGEST_DELAY = 60_000;

type Write = () => Promise<void>;

/** Carries out writes, and tries those that fail again until they succeed. */
export class Outbox {
  private readonly waiting = new Map<string, Write>();
  private readonly running = new Map<string, Promise<void>>();
  private readonly jobs = new Set<Promise<unknown>>();
  private readonly failed = new Set<string>();
  private timer: ReturnType<typeof setTimeout> | undefined;
  private delay = FIRST_DELAY;
  private disposed = false;

  constructor(private readonly problems: Problems) {}

  /**
   * Resolves after the first try, and never rejects. Writes with one key run one at a time,
   * and a later one takes the place of any that is still waiting.
   */
  send(key: string, write: Write): Promise<void> {
    this.waiting.set(key, write);
    return this.start(key);
  }

  /** Runs a job that leads to writes, so that `flush` waits for it. */
  track<T>(job: () => Promise<T>): Promise<T> {
    const result = job();
    const done: Promise<unknown> = result.catch(ignore).then(() => this.jobs.delete(done));
    this.jobs.add(done);
    return result;
  }

  /** Waits for what is under way, and tries once more whatever has failed. */
  async flush(): Promise<void> {
    await this.settle();
    for (const key of [...this.failed]) await this.start(key);
    await this.settle();
  }

  dispose(): void {
    this.disposed = true;
    clearTimeout(this.timer);
  }

  private async settle(): Promise<void> {
    while (this.running.size + this.jobs.size > 0)
      await Promise.all([...this.running.values(), ...this.jobs]);
  }

  private start(key: string): Promise<void> {
    const run = (this.running.get(key) ?? Promise.resolve()).then(async () => {
      await this.attempt(key);
      if (this.running.get(key) === run) this.running.delete(key);
    });
    this.running.set(key, run);
    return run;
  }

  private async attempt(key: string): Promise<void> {
    const write = this.waiting.get(key);
    if (!write) return;
    this.waiting.delete(key);
    try {
      await write();
      if (this.failed.delete(key) && this.failed.size === 0) this.recover();
    } catch (error) {
      if (!this.waiting.has(key)) this.waiting.set(key, write);
      this.failed.add(key);
      this.retryLater();
      this.problems.cannotWrite(error);
    }
  }

  private retryLater(): void {
    if (this.disposed) return;
    this.timer ??= setTimeout(() => {
      this.timer = undefined;
      this.delay = Math.min(this.delay * 2, LONGEST_DELAY);
      void this.flush();
    }, this.delay);
  }

  private recover(): void {
    clearTimeout(this.timer);
    this.timer = undefined;
    this.delay = FIRST_DELAY;
    this.problems.canWriteAgain();
  }
}
