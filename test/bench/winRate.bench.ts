// How often the hints win Hard, from a corner with only the first click safe, and how much more often than a
// release's did on the same boards. GAMES and FIRST_SEED in the environment choose the boards.
import { once } from 'node:events';
import { availableParallelism } from 'node:os';
import { Worker, isMainThread, parentPort, workerData } from 'node:worker_threads';
import { hint } from '../../src/engine';
import { withWorkspace } from '../../src/engine/solver/workspace';
import { AGAINST, buildOldEngine } from './release';
import { report } from './report';
import { scorer } from './winRate/score';

/** The guesser was not tuned on these boards. */
const FIRST_SEED = Number(process.env.FIRST_SEED ?? 10_000_000);
const GAMES = Number(process.env.GAMES ?? 20_000);
const THREADS = availableParallelism();

/** Today's score and the old one, for every board that falls to one thread. */
async function playShare({ thread, oldEngine }: { thread: number; oldEngine: string }) {
  const old = (await import(oldEngine)) as { hint: typeof hint };
  return withWorkspace({ steps: Number.MAX_SAFE_INTEGER }, (work) => {
    const score = scorer([hint, old.hint], work);
    const scores = [];
    for (let game = thread; game < GAMES; game += THREADS) scores.push(score(FIRST_SEED + game));
    return scores;
  });
}

/** Reports a mean in percent. A target is met if the 95% interval reaches it. */
function reportMean(name: string, unit: string, values: number[], target?: number) {
  const mean = values.reduce((sum, value) => sum + value, 0) / GAMES;
  const variance = values.reduce((sum, value) => sum + (value - mean) ** 2, 0) / (GAMES - 1);
  const margin = 196 * Math.sqrt(variance / GAMES);
  const atLeast = target === undefined ? undefined : Number((target - margin).toFixed(2));
  report({ name, value: 100 * mean, unit, atLeast, detail: `± ${margin.toFixed(3)}; ${GAMES} games` });
}

if (isMainThread) {
  const oldEngine = buildOldEngine('index');
  const shares = Array.from({ length: THREADS }, (_, thread) =>
    once(new Worker(new URL(import.meta.url), { workerData: { thread, oldEngine } }), 'message'),
  );
  const scores = (await Promise.all(shares)).flat(2) as number[][];
  const rates = scores.map(([today]) => today);
  const gains = scores.map(([today, old]) => today - old);
  reportMean('Hard games won by following hints', '%', rates, 41.3);
  reportMean(`Gain over ${AGAINST} on the same boards`, ' points', gains, 0);
} else {
  parentPort!.postMessage(await playShare(workerData));
}
