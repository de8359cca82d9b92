import { Budget, type Effort } from './budget';
import { LayoutCounter } from './count/counter';
import { Deducer } from './deduce/deducer';

/** What one job works with. No other job has it meanwhile, and no result points into it. */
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
