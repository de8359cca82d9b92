// The speed of the odds and of no-guess boards, against the recorded times of JSMinesweeper, and of hints.
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { generateNoGuess, hint, mineProbabilities, parsePosition, type BoardSize } from '../../src/engine';
import { drawLayout } from '../../src/engine/rules/layout';
import { PRESETS } from '../../src/engine/core/boardSize';
import { positionAt } from '../../src/engine/review/review';
import { luckyGame } from '../engine/review/players';
import { centreOf, gameOn } from '../engine/solver/games';
import { readPositions } from '../engine/solver/reference';
import { cpuTime } from './cpu';
import { AGAINST, buildOldEngine } from './release';
import { median, ms, percentile, report, timeInTurns } from './report';

interface PeerTimes {
  calibrationMs: number;
  probabilities: Record<string, { medianMs: number }>;
  noGuess: Record<string, { medianMs: number; p99Ms: number; boards: number }>;
}

const BATCHES = 11;
const BATCH_MS = 3;
const WARM_UP_BOARDS = 20;
const HINTED_GAMES = 300;
const RELEASE_GAMES = 20;
const RELEASE_ROUNDS = 101;
const NO_GUESS_SIZES: Record<string, BoardSize> = {
  easy: PRESETS.easy,
  medium: PRESETS.medium,
  expert: PRESETS.hard,
  dense: { width: 30, height: 16, mines: 130 },
};

/** As the peer was timed: the median of some short batches. Jobs take turns, so a busy moment hits all alike. */
function timeInBatches(jobs: (() => unknown)[]) {
  const timers = jobs.map((job) => {
    const batch = (runs: number) =>
      cpuTime(() => {
        for (let run = 0; run < runs; run++) job();
      });
    let runs = 1;
    while (batch(runs) < BATCH_MS) runs *= 2;
    return () => batch(runs) / runs;
  });
  const rounds = Array.from({ length: BATCHES }, () => timers.map((timer) => timer()));
  return jobs.map((_, job) => median(rounds.map((round) => round[job])));
}

function timeBoards(size: BoardSize, boards: number) {
  const time = (seed: number) => cpuTime(() => generateNoGuess(size, centreOf(size), seed));
  for (let seed = 1; seed <= WARM_UP_BOARDS; seed++) time(-seed);
  return Array.from({ length: boards }, (_, seed) => time(seed));
}

async function compareWithPeer(folder: string) {
  const file = (name: string) => join(folder, 'solver', name);
  const peer = JSON.parse(readFileSync(file('peer-times.json'), 'utf8')) as PeerTimes;
  const { calibrate } = (await import(pathToFileURL(file('calibrate.mjs')).href)) as { calibrate(): number };
  const scale = calibrate() / peer.calibrationMs;
  report({ name: "This machine's time for the calibration, over the peer's", value: scale, unit: '×' });
  const compare = (name: string, ours: number, recorded: number, atLeast: number | undefined) => {
    const detail = `${ms(ours)} against ${ms(recorded * scale)}`;
    report({ name, value: (recorded * scale) / ours, unit: '×', atLeast, detail });
  };

  const positions = readPositions(folder).map((line) => {
    const position = parsePosition(line.rows, line.mines);
    return { kind: line.class, solve: () => mineProbabilities(position) };
  });
  for (let round = 0; round < 20; round++) for (const { solve } of positions) solve();
  const allTimes = timeInBatches(positions.map(({ solve }) => solve));
  for (const [name, { medianMs }] of Object.entries(peer.probabilities)) {
    const ours = median(allTimes.filter((_, index) => positions[index].kind === name));
    const target = name === 'expert' ? 5 : name === 'easy' || name === 'medium' ? 1 : 2;
    compare(`Odds, ${name}, median: times as fast as the peer`, ours, medianMs, target);
  }

  for (const [name, { medianMs, p99Ms, boards }] of Object.entries(peer.noGuess)) {
    const times = timeBoards(NO_GUESS_SIZES[name], boards);
    const target = name === 'expert' ? 2 : undefined;
    compare(`No-guess, ${name}, median: times as fast as the peer`, median(times), medianMs, target);
    compare(`No-guess, ${name}, p99: times as fast as the peer`, percentile(times, 0.99), p99Ms, target);
  }
}

/** Follows the hints through Hard games. Guesses are few and cost most, so they also have a line of their own. */
function timeHints() {
  const times = { odds: [] as number[], safe: [] as number[], guess: [] as number[] };
  for (let seed = 0; seed < HINTED_GAMES; seed++) {
    const { game, position } = gameOn(drawLayout(PRESETS.hard, 0, 'safe', seed));
    game.play({ kind: 'open', cell: 0 });
    while (game.status === 'playing') {
      times.odds.push(cpuTime(() => Array.from({ length: 4 }, () => mineProbabilities(position))) / 4);
      let answer!: ReturnType<typeof hint>;
      const time = cpuTime(() => (answer = hint(position)));
      times[answer.kind].push(time);
      game.play({ kind: 'open', cell: answer.cell });
    }
  }
  const odds = median(times.odds);
  for (const [name, list] of Object.entries({ hint: [...times.safe, ...times.guess], guess: times.guess })) {
    const p99 = percentile(list, 0.99);
    const detail = `${ms(p99)} against ${ms(odds)}; slowest of ${list.length}: ${ms(percentile(list, 1))}`;
    report({
      name: `A ${name} on Hard, p99, to the median odds`,
      value: p99 / odds,
      unit: '×',
      atMost: 10_000,
      detail,
    });
  }
}

/** Every tenth position of some Hard games, solved by today's engine and by a release's. */
async function compareWithRelease() {
  const old = await import(buildOldEngine('index'));
  const positions = Array.from({ length: RELEASE_GAMES }, (_, seed) => {
    const recording = luckyGame(PRESETS.hard, seed);
    return recording.moves.flatMap((_, move) => (move % 10 === 1 ? [positionAt(recording, move)] : []));
  }).flat();
  const jobs = [mineProbabilities, old.mineProbabilities].map(
    (solve) => () => positions.forEach((position) => solve(position)),
  );
  const times = await timeInTurns(RELEASE_ROUNDS, ...jobs);
  const detail = times.map((time) => ms(time / positions.length)).join(' against ');
  report({
    name: `Odds on Hard, time against ${AGAINST}`,
    value: times[0] / times[1],
    unit: '×',
    atMost: 1.1,
    detail,
  });
}

await compareWithRelease();
const folder = process.argv[2];
if (existsSync(join(folder, 'solver', 'peer-times.json'))) {
  await compareWithPeer(folder);
} else {
  console.log(
    `No reference data in ${folder}. Not taken: the speed of the odds, and all ratios to the peer.`,
  );
  report({ name: 'No-guess, Hard, median', value: median(timeBoards(PRESETS.hard, 1000)), unit: ' ms' });
}
const large = timeBoards({ width: 100, height: 100, mines: 2000 }, 20);
const detail = `worst of 20: ${ms(Math.max(...large))}`;
report({ name: 'No-guess, 100×100 with 2,000 mines, median', value: median(large), unit: ' ms', detail });
timeHints();
