import { GameError } from '../../engine/core/error';
import type { Progress } from '../../engine/protocol/panelState';
import type { Time } from '../play/clock';
import type { Call, JobArguments, JobName, JobResult, Reply } from './jobs';

interface WorkerHandle {
  post(call: Call, transfer: ArrayBuffer[]): void;
  stop(): void;
}

export type StartWorker = (onReply: (reply: Reply) => void, onCrash: (cause: string) => void) => WorkerHandle;

interface Job extends Call {
  share: number;
  resolve(value: unknown): void;
  reject(error: GameError): void;
}

/** A job that ends sooner than this shows no progress bar. */
const QUIET_MS = 250;

/** Most jobs end sooner than a new worker could start, so a cancelled one gets this long to do so. */
const GRACE_MS = 150;

const PROGRESS_KINDS: Partial<Record<JobName, Progress['kind']>> = {
  noGuess: 'board',
  replay: 'review',
  review: 'review',
  daily: 'file',
  readFile: 'file',
};

/** Runs a panel's jobs in turn, on a worker that is started on demand and replaced if it crashes or is cut short. */
export class JobRunner {
  progress: Progress | null = null;
  /** The jobs whose answers are still wanted, oldest first. */
  private queue: Job[] = [];
  /** What the worker is busy with, which may have been cancelled since. */
  private running: Job | undefined;
  private worker: WorkerHandle | undefined;
  private stopTimer: (() => void) | undefined;

  constructor(
    private readonly startWorker: StartWorker,
    private readonly time: Time,
    private readonly onChange: () => void,
  ) {}

  /**
   * Replaces any job of the same name. A cancelled job gives undefined, so a stale answer never arrives.
   * An `ArrayBuffer` among the arguments is moved to the worker, since copying a large one holds up the host.
   */
  run<Name extends JobName>(name: Name, ...args: JobArguments<Name>): Promise<JobResult<Name> | undefined> {
    this.cancel(name);
    return new Promise((resolve, reject) => {
      this.queue.push({ name, args, share: 0, resolve: resolve as Job['resolve'], reject });
      if (!this.running) this.runNext();
    });
  }

  cancel(...names: JobName[]): void {
    for (const job of this.queue.filter(({ name }) => names.includes(name))) {
      this.remove(job);
      job.resolve(undefined);
      if (job === this.running) this.setTimer(GRACE_MS, () => this.replaceWorker());
    }
  }

  cancelAll(): void {
    this.cancel(...this.queue.map(({ name }) => name));
  }

  /** Frees the worker. A later job starts another. */
  dispose(): void {
    this.cancelAll();
    this.replaceWorker();
  }

  warmUp(): WorkerHandle {
    if (this.worker) return this.worker;
    const worker: WorkerHandle = this.startWorker(
      (reply) => this.worker === worker && this.receive(reply),
      (cause) => this.worker === worker && this.crash(cause),
    );
    return (this.worker = worker);
  }

  private receive(reply: Reply): void {
    const job = this.running;
    if (!job) return;
    if ('share' in reply) return void (job.share = reply.share);
    if ('value' in reply) job.resolve(reply.value);
    else job.reject(new GameError(reply.problem.code, reply.problem.template, ...reply.problem.details));
    this.remove(job);
    this.runNext();
  }

  private crash(cause: string): void {
    this.running?.reject(
      new GameError('worker-crashed', 'The solver stopped unexpectedly ({0}). Please try again.', cause),
    );
    this.remove(this.running);
    this.replaceWorker();
  }

  private replaceWorker(): void {
    const { worker } = this;
    this.worker = undefined;
    worker?.stop();
    this.runNext();
  }

  private remove(job: Job | undefined): void {
    this.queue = this.queue.filter((other) => other !== job);
    if (job === this.running) this.setProgress(null);
  }

  private runNext(): void {
    this.stopTimer?.();
    const job = (this.running = this.queue.at(0));
    if (!job) return;
    this.warmUp().post(
      { name: job.name, args: job.args },
      job.args.filter((arg) => arg instanceof ArrayBuffer),
    );
    const showProgress = (): void => {
      this.setTimer(QUIET_MS, showProgress);
      this.setProgress({ kind: PROGRESS_KINDS[job.name] ?? 'thinking', share: job.share });
    };
    this.setTimer(QUIET_MS, showProgress);
  }

  private setTimer(ms: number, callback: () => void): void {
    this.stopTimer?.();
    this.stopTimer = this.time.after(ms, callback);
  }

  private setProgress(progress: Progress | null): void {
    if (progress === this.progress) return;
    this.progress = progress;
    this.onChange();
  }
}
