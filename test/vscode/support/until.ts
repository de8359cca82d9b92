import { setTimeout as sleep } from 'node:timers/promises';

/** How long a test waits for anything. It is long, so that tests hold on a busy machine. */
export const PATIENCE_MS = 1000 * Number(process.env.PATIENCE ?? 45);

/** Asks `probe` again and again, and gives its first truthy answer. */
export async function until<T>(probe: () => T | Promise<T>, what: string, timeoutMs = PATIENCE_MS) {
  for (const deadline = Date.now() + timeoutMs; Date.now() < deadline; await sleep(25)) {
    const found = await probe();
    if (found) return found;
  }
  throw new Error(`Timed out waiting for ${what}`);
}
