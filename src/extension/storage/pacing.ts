/** Long work, done so that the extension host, which other extensions share, is never held up. */

/** Enough to hide the delay of each file operation, and few enough to leave room for others. */
const JOBS_AT_ONCE = 16;
const BYTES_BETWEEN_BREAKS = 4 * 1024 * 1024;

/** Runs a few jobs at a time. After a failure it starts no more, and rejects once the others are done. */
export async function forEachFile<T>(
  items: readonly T[],
  job: (item: T, index: number) => Promise<void>,
): Promise<void> {
  const failures: unknown[] = [];
  let next = 0;
  const work = async (): Promise<void> => {
    while (next < items.length && failures.length === 0)
      await job(items[next], next++).catch((error: unknown) => failures.push(error));
  };
  await Promise.all(Array.from({ length: Math.min(JOBS_AT_ONCE, items.length) }, work));
  if (failures.length > 0) throw failures[0];
}

/** Long work calls this every few milliseconds. */
export function letOthersRun(): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve));
}

export async function joinBytes(parts: readonly Uint8Array[]): Promise<Uint8Array> {
  const whole = new Uint8Array(parts.reduce((length, part) => length + part.length, 0));
  let length = 0;
  let lastBreak = 0;
  for (const part of parts) {
    whole.set(part, length);
    length += part.length;
    if (length - lastBreak < BYTES_BETWEEN_BREAKS) continue;
    lastBreak = length;
    await letOthersRun();
  }
  return whole;
}
