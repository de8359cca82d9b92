import type { Problem } from '../../engine/shared/panelState';
import type { Effort } from '../../engine/solver/budget';
import { toProblem } from '../problem';
import { JOBS, type JobName } from './jobs';

export interface Call {
  readonly name: JobName;
  readonly args: readonly unknown[];
}

export type Reply =
  { readonly progress: number } | { readonly value: unknown } | { readonly problem: Problem };

/** The worker's side of one call. */
export function serve({ name, args }: Call, reply: (reply: Reply) => void): void {
  const job = JOBS[name] as (effort: Effort, ...args: readonly unknown[]) => unknown;
  try {
    reply({ value: job({ onProgress: (progress) => reply({ progress }) }, ...args) });
  } catch (error) {
    reply({ problem: toProblem(error) });
  }
}
