import type { Activity } from '../../engine/shared/panelState';

/** Work that ends sooner than this was not being waited for. */
export const BRIEF_MS = 5000;

/** The exit codes of Ctrl+C, on Unix and on Windows. */
const INTERRUPTED = [130, -1073741510, 3221225786];

export interface Job {
  readonly label: string;
  /** Unknown for work that began before the extension was active. */
  readonly startedAt?: number;
  /** Goes to its terminal or its debugger. */
  reveal(): unknown;
}

/** What is running and what ended last, boiled down to the one line that the game shows. */
export class WaitingList {
  private readonly running = new Map<unknown, Job>();
  private ended: { readonly job: Job; readonly activity: Activity } | undefined;

  constructor(
    private readonly now: () => number,
    /** `interrupts` is true where something that the player was waiting for has just ended. */
    private readonly onChange: (interrupts: boolean) => void,
  ) {}

  get job(): Job | undefined {
    return this.ended?.job ?? this.newest;
  }

  get activity(): Activity | null {
    if (this.ended) return { ...this.ended.activity, others: this.running.size };
    const job = this.newest;
    return job
      ? { state: 'running', label: job.label, elapsed: this.ageOf(job), others: this.running.size - 1 }
      : null;
  }

  get isStoppedInDebugger(): boolean {
    return this.ended?.activity.state === 'breakpoint';
  }

  begin(key: unknown, job: Job): void {
    this.running.set(key, job);
    this.dismiss();
  }

  /** Ends work that is on the list. `exitCode` is undefined where it was stopped, or never had one. */
  end(key: unknown, exitCode: number | undefined): void {
    const job = this.running.get(key);
    if (!job) return;
    if (exitCode !== undefined && INTERRUPTED.includes(exitCode)) return this.forget(key);
    this.running.delete(key);
    const elapsed = this.ageOf(job);
    const state = exitCode === undefined ? 'ended' : exitCode === 0 ? 'passed' : 'failed';
    this.ended = { job, activity: { state, label: job.label, elapsed, exitCode, others: 0 } };
    this.onChange(elapsed === undefined || elapsed >= BRIEF_MS);
  }

  forget(key: unknown): void {
    if (this.running.delete(key)) this.onChange(false);
  }

  stopInDebugger(job: Job): void {
    this.ended = { job, activity: { state: 'breakpoint', label: job.label, others: 0 } };
    this.onChange(true);
  }

  /** The player has seen how it went. */
  dismiss(): void {
    this.ended = undefined;
    this.onChange(false);
  }

  /** What has run for longest is more likely a server than the build that the player is waiting for. */
  private get newest(): Job | undefined {
    return [...this.running.values()].at(-1);
  }

  private ageOf({ startedAt }: Job): number | undefined {
    return startedAt === undefined ? undefined : this.now() - startedAt;
  }
}
