import { GameError } from '../../engine/shared/error';
import type { Call, Reply } from './serve';

export interface WorkerHandle {
  post(call: Call): void;
  stop(): void;
}

export type StartWorker = (onReply: (reply: Reply) => void, onCrash: (cause: string) => void) => WorkerHandle;

export interface Ticket {
  readonly call: Call;
  onProgress(share: number): void;
  resolve(value: unknown): void;
  reject(error: GameError): void;
}

/** Most jobs end sooner than a new worker could start, so a cancelled one gets this long to do so. */
const GRACE_MS = 150;

/** Runs calls one at a time on a worker that is started on demand, and replaced if it crashes or is cut short. */
export class WorkerQueue {
  private worker: WorkerHandle | undefined;
  private running: Ticket | undefined;
  private waiting: Ticket[] = [];
  private grace: ReturnType<typeof setTimeout> | undefined;

  constructor(private readonly startWorker: StartWorker) {}

  warmUp(): WorkerHandle {
    if (this.worker) return this.worker;
    const worker: WorkerHandle = this.startWorker(
      (reply) => this.worker === worker && this.receive(reply),
      (cause) => this.worker === worker && this.crash(cause),
    );
    return (this.worker = worker);
  }

  add(ticket: Ticket): void {
    this.waiting.push(ticket);
    if (!this.running) this.runNext();
  }

  cancel(ticket: Ticket): void {
    this.waiting = this.waiting.filter((other) => other !== ticket);
    if (this.running !== ticket) return;
    this.grace = setTimeout(() => {
      this.stopWorker();
      this.runNext();
    }, GRACE_MS);
  }

  dispose(): void {
    this.waiting = [];
    this.stopWorker();
    this.runNext();
  }

  private receive(reply: Reply): void {
    const ticket = this.running;
    if ('progress' in reply) return ticket?.onProgress(reply.progress);
    this.runNext();
    if ('value' in reply) ticket?.resolve(reply.value);
    else ticket?.reject(new GameError(reply.problem.code, reply.problem.template, ...reply.problem.details));
  }

  private crash(cause: string): void {
    const ticket = this.running;
    this.stopWorker();
    this.runNext();
    ticket?.reject(
      new GameError('worker-crashed', 'The solver stopped unexpectedly ({0}). Please try again.', cause),
    );
  }

  private runNext(): void {
    clearTimeout(this.grace);
    this.running = this.waiting.shift();
    if (this.running) this.warmUp().post(this.running.call);
  }

  private stopWorker(): void {
    const worker = this.worker;
    this.worker = undefined;
    worker?.stop();
  }
}
