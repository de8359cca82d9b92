const BATCH_SIZE = 16;

/** Enough at once to hide the delay of each file operation, and few enough to leave room for others. */
export async function mapInBatches<T, U>(items: readonly T[], job: (item: T) => Promise<U>): Promise<U[]> {
  const results: U[] = [];
  for (let first = 0; first < items.length; first += BATCH_SIZE)
    results.push(...(await Promise.all(items.slice(first, first + BATCH_SIZE).map(job))));
  return results;
}
