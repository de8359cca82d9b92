/** What happens when the disk fails: the player is told once, and writes are tried again. */
import { GameError, causeOf } from '../../engine/core/error';
import { Queue } from '../queue';

const MAX_DAMAGE_REPORTS = 3;
const FIRST_DELAY = 2000;
const LONGEST_DELAY = 60_000;

/** Tells the player of each fault once. */
export class Problems {
  private readonly told = new Set<string>();
  private readonly damagedPlaces = new Set<string>();

  constructor(private readonly report: (problem: GameError) => void) {}

  cannotWrite(error: unknown): void {
    this.once(
      new GameError(
        'write-failed',
        'Your game and records cannot be saved. Is the disk full or read-only? You can play on, and saving is tried again while this window is open. ({0})',
        causeOf(error),
      ),
    );
  }

  canWriteAgain(): void {
    this.told.delete('write-failed');
  }

  cannotRead(error: unknown): void {
    this.once(
      new GameError(
        'read-failed',
        'Some of your games could not be read just now. They have been left as they are. ({0})',
        causeOf(error),
      ),
    );
  }

  newer(): void {
    this.once(
      new GameError(
        'newer-data',
        'Some of your games were stored by a newer version of Minesweeper. They are safe, and will show once you update.',
      ),
    );
  }

  damaged(place: string): void {
    this.damagedPlaces.add(place);
    const problem =
      this.damagedPlaces.size > MAX_DAMAGE_REPORTS
        ? new GameError('more-damaged', 'More of your stored games are damaged and were set aside.')
        : new GameError(
            'damaged',
            'The stored data in {0} is damaged and was set aside. The rest is safe.',
            place,
          );
    this.once(problem, problem.message);
  }

  private once(problem: GameError, key = problem.code): void {
    if (this.told.has(key)) return;
    this.told.add(key);
    this.report(problem);
  }
}

type Write = () => Promise<void>;

/** Runs writes, and tries those that fail again until they succeed. */
export class Outbox {
  private readonly waiting = new Map<string, Write>();
  private readonly queues = new Map<string, Queue>();
  private readonly jobs = new Set<Promise<unknown>>();
  private readonly failed = new Set<string>();
  private timer: ReturnType<typeof setTimeout> | undefined;
  private delay = FIRST_DELAY;
  isDisposed = false;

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
    this.isDisposed = true;
    clearTimeout(this.timer);
  }

  private async settle(): Promise<void> {
    while (this.jobs.size > 0) await Promise.all(this.jobs);
  }

  private start(key: string): Promise<void> {
    const queue = this.queues.get(key) ?? new Queue();
    this.queues.set(key, queue);
    return this.track(() => queue.run(() => this.attempt(key)));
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
    if (this.isDisposed) return;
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

/** Handles a failure that loses no data, by doing nothing. */
export function ignore(): undefined {
  return undefined;
}
