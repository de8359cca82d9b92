import { Budget, type Effort } from './budget';
import { LayoutCounter } from './count/counter';
import { Deducer } from './deduce/deducer';

/** The budget and the memory of one job. The memory is reused, so a result must not refer to it. */
export interface Workspace {
  readonly budget: Budget;
  readonly counter: LayoutCounter;
  readonly deducer: Deducer;
}

/** Memory is pooled, because allocating it takes longer than solving most positions. */
const pool: Omit<Workspace, 'budget'>[] = [];

export function withWorkspace<Result>(effort: Effort | undefined, job: (work: Workspace) => Result): Result {
  const budget = new Budget(effort);
  const memory = pool.pop() ?? { counter: new LayoutCounter(), deducer: new Deducer() };
  try {
    return job({ budget, counter: memory.counter, deducer: memory.deducer });
  } finally {
    pool.push(memory);
  }
}
