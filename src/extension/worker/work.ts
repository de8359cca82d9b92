import type { WorkKind } from '../../engine/shared/panelState';
import type { PanelLink } from '../panel/panelLink';
import type { JobArguments, JobName, JobResult } from './jobs';
import { WorkerQueue, type StartWorker, type Ticket } from './workerQueue';

/** Work that ends sooner than this shows no progress bar. */
const QUIET_MS = 250;

/** A panel's jobs, at most one of each kind, with their progress shown in it. */
export class Work {
  private readonly queue: WorkerQueue;
  private readonly tickets = new Map<WorkKind, Ticket>();

  constructor(
    startWorker: StartWorker,
    private readonly link: PanelLink,
  ) {
    this.queue = new WorkerQueue(startWorker);
  }

  warmUp(): void {
    this.queue.warmUp();
  }

  /** Replaces any job of the same kind. A cancelled job gives undefined, so a stale answer never arrives. */
  run<Name extends JobName>(
    kind: WorkKind,
    name: Name,
    ...args: JobArguments<Name>
  ): Promise<JobResult<Name> | undefined> {
    this.cancel(kind);
    return new Promise((resolve, reject) => {
      let progress = 0;
      const isCurrent = (): boolean => this.tickets.get(kind) === ticket;
      const timer = setInterval(() => this.link.update({ work: { kind, progress } }), QUIET_MS);
      const settle = (answer: () => void): void => {
        if (!isCurrent()) return;
        this.tickets.delete(kind);
        clearInterval(timer);
        if (this.link.state.work?.kind === kind) this.link.update({ work: null });
        answer();
      };
      const ticket: Ticket = {
        call: { name, args },
        onProgress: (share) => (progress = share),
        resolve: (value) => settle(() => resolve(value as JobResult<Name> | undefined)),
        reject: (error) => settle(() => reject(error)),
      };
      this.tickets.set(kind, ticket);
      this.queue.add(ticket);
    });
  }

  cancel(...kinds: WorkKind[]): void {
    for (const kind of kinds) {
      const ticket = this.tickets.get(kind);
      if (!ticket) continue;
      this.queue.cancel(ticket);
      ticket.resolve(undefined);
    }
  }

  cancelAll(): void {
    this.cancel(...this.tickets.keys());
  }

  /** Frees the worker. A later job starts another. */
  dispose(): void {
    this.cancelAll();
    this.queue.dispose();
  }
}
