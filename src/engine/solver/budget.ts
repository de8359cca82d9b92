import { GameError } from '../core/error';

export interface Effort {
  /** The most work to do. Steps, unlike time, give the same answer on every machine. */
  readonly steps?: number;
  /** Told the share of the steps that is spent, at most 100 times. */
  readonly onProgress?: (share: number) => void;
}

const DEFAULT_STEPS = 300_000_000;
const REPORTS = 100;

export function tooTangled(): GameError {
  return new GameError('too-tangled', 'This position is too tangled to work out exactly.');
}

/** Counts the steps of one job, and throws `too-tangled` when they run out. */
export class Budget {
  private readonly total: number;
  private readonly onProgress: Effort['onProgress'];
  private spent = 0;
  private limit: number;
  private reports = 0;

  constructor({ steps = DEFAULT_STEPS, onProgress }: Effort = {}) {
    if (!(steps >= 0)) throw new GameError('bad-budget', 'A budget is 0 or more steps, not {0}.', steps);
    this.total = this.limit = steps;
    this.onProgress = onProgress;
  }

  get left(): number {
    return this.limit - this.spent;
  }

  spend(steps: number): void {
    if (steps > this.left) {
      this.spent = this.limit;
      throw tooTangled();
    }
    this.spent += steps;
    if (!this.onProgress) return;
    const due = Math.floor((this.spent / this.total) * REPORTS);
    if (due > this.reports) this.onProgress((this.reports = due) / REPORTS);
  }

  /** Gives a job a share of what is left. Undefined where that, or the memory, was not enough. */
  attempt<Result>(share: number, job: () => Result): Result | undefined {
    return this.run(Math.floor(this.left * share), job);
  }

  /** Like `attempt`, but what is left never decides the result: where it would, this throws. */
  attemptWithin<Result>(steps: number, job: () => Result): Result | undefined {
    const isShort = this.left < steps;
    const result = this.run(Math.min(steps, this.left), job);
    if (result === undefined && isShort) throw tooTangled();
    return result;
  }

  private run<Result>(steps: number, job: () => Result): Result | undefined {
    const { limit } = this;
    this.limit = this.spent + steps;
    try {
      return job();
    } catch (error) {
      if (error instanceof GameError && error.code === 'too-tangled') return undefined;
      throw error;
    } finally {
      this.limit = limit;
    }
  }
}
