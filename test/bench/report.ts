/** One line of the benchmark: a figure from this run, beside its target. */
export interface Figure {
  name: string;
  value: number;
  /** Such as `×`, `%` or ` MB`. */
  unit: string;
  atMost?: number;
  atLeast?: number;
  /** The raw measurements behind a ratio. */
  detail?: string;
}

export function percentile(values: number[], share: number) {
  const sorted = values.toSorted((a, b) => a - b);
  return sorted[Math.min(sorted.length - 1, Math.floor(sorted.length * share))];
}

export const median = (values: number[]) => percentile(values, 0.5);

/** Median milliseconds of each job. They take turns, so that a busy moment hits all alike. */
export async function timeInTurns(rounds: number, ...jobs: (() => unknown)[]) {
  const times = jobs.map((): number[] => []);
  for (let round = 0; round < rounds; round++) {
    for (const [index, job] of jobs.entries()) {
      const start = performance.now();
      await job();
      times[index].push(performance.now() - start);
    }
  }
  return times.map(median);
}

export const ms = (value: number) => `${Number(value.toPrecision(3))} ms`;

export function report({ name, value, unit, atMost, atLeast, detail }: Figure) {
  const met = (atMost === undefined || value <= atMost) && (atLeast === undefined || value >= atLeast);
  const target =
    atMost !== undefined ? `≤ ${atMost}${unit}` : atLeast !== undefined ? `≥ ${atLeast}${unit}` : '';
  const verdict = target === '' ? '' : met ? 'met' : 'MISSED';
  const figure = `${value.toFixed(2)}${unit}`;
  console.log(
    `${verdict.padEnd(7)}${name.padEnd(64)}${figure.padStart(11)}  ${target.padEnd(9)} ${detail ?? ''}`,
  );
  if (!met) process.exitCode = 1;
}
