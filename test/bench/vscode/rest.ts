import { cpus } from 'node:os';
import { setTimeout as sleep } from 'node:timers/promises';
import { until } from '../../vscode/support/workbench';

const LOOK_MS = 400;
/** Of one processor. */
const MOST_BUSY = 0.2;

/** Waits until the machine is nearly idle, so that what came before is not charged to what is measured next. */
export function untilAtRest() {
  const busyMs = () => cpus().reduce((sum, { times }) => sum + times.user + times.sys, 0);
  return until(async () => {
    const before = busyMs();
    await sleep(LOOK_MS);
    return busyMs() - before <= MOST_BUSY * LOOK_MS;
  }, 'the machine to be at rest');
}
