// How soon the report names the habit of a made-up player, and whether it leaves an even player alone.
// Also what a long history adds to its cost.
import assert from 'node:assert/strict';
import { digestOf, reportOn, type Digest } from '../../src/engine/learning/report';
import { studyGame } from '../../src/engine/learning/study';
import { PRESETS } from '../../src/engine/shared/boardSize';
import { SKILLS, type Skill } from '../../src/engine/shared/learning';
import { RecentPlay } from '../../src/extension/play/recentPlay';
import { writeExport } from '../../src/extension/storage/exportFile';
import { packGame } from '../../src/extension/storage/games';
import { openStorage } from '../../src/extension/storage/storage';
import { JOBS } from '../../src/extension/worker/jobs';
import { gameBy, type Habit } from '../engine/learning/players';
import { win } from '../extension/storage/support';
import { memoryFiles, memoryMemento } from '../support/memoryStorage';
import { median, ms, report } from './report';

const RUNS = 20;
/** The last is all that the report ever reads. */
const GAME_COUNTS = [3, 5, 10, 20, 40, 60, 100, 150, 200];

/** For each number of games in turn, what each run names first. A run's later games add to its earlier ones. */
function* namings(habit: Habit) {
  const runs = Array.from({ length: RUNS }, (): Digest[] => []);
  for (const games of GAME_COUNTS) {
    for (const [run, studies] of runs.entries())
      while (studies.length < games)
        studies.push(digestOf(studyGame(gameBy(habit, PRESETS.medium, 1000 * run + studies.length))));
    yield { games, named: runs.map((studies) => reportOn(studies).weaknesses.at(0)?.skill) };
  }
}

function reportShare(
  name: string,
  { games, named }: { games: number; named: unknown[] },
  skill: Skill | undefined,
) {
  const right = named.filter((other) => other === skill).length;
  report({
    name,
    value: (100 * right) / RUNS,
    unit: '%',
    atLeast: 90,
    detail: `${right} of ${RUNS} runs of ${games} Medium games`,
  });
}

for (const [habit, name] of [
  ['slowAt', 'Slow at'],
  ['guessesAt', 'Guesses instead of'],
] as const) {
  for (const skill of SKILLS) {
    for (const result of namings({ [habit]: skill })) {
      const isEnough = result.named.filter((named) => named === skill).length >= 0.9 * RUNS;
      if (!isEnough && result.games !== GAME_COUNTS.at(-1)) continue;
      reportShare(`${name} ${skill}, and that is named first`, result, skill);
      break;
    }
  }
}
for (const result of namings({})) reportShare('An even player, and nothing is named', result, undefined);

/** CPU milliseconds of the whole analysis in a new window: reading the store, the studies and the report. */
async function analysisWith(stored: number) {
  const [files, memento] = [memoryFiles(), memoryMemento()];
  const open = () =>
    openStorage({ files, memento, now: Date.now, report: (problem) => console.error(problem) });
  const played = Array.from({ length: 200 }, (_, seed) =>
    packGame({ ...win('game', 1000), ...gameBy({}, PRESETS.medium, seed) }),
  );
  const games = Array.from({ length: stored }, (_, n) => ({
    ...played[n % 200],
    id: `game-${n}`,
    endedAt: Date.UTC(2026, 0, 1) + n * 600_000,
  }));
  const first = open();
  await first.records.importAll(await writeExport({ leaderboard: [], games, practice: [] }));
  await first.flush();
  first.dispose();
  const jobs = { run: (name, ...args) => Promise.resolve(JOBS[name]({}, ...args)) };
  return async () => {
    const storage = open();
    const start = process.cpuUsage();
    const analysed = await new RecentPlay(jobs, storage.records).report();
    const { user, system } = process.cpuUsage(start);
    storage.dispose();
    assert.equal(analysed?.games, 200);
    return (user + system) / 1000;
  };
}

const analyses = [await analysisWith(1000), await analysisWith(10_000)];
const times: number[][] = [[], []];
for (let round = 0; round < 5; round++)
  for (const [index, analyse] of analyses.entries()) times[index].push(await analyse());
const [few, many] = times.map(median);
report({
  name: 'Analysis in a new window, 10,000 games stored ÷ 1,000',
  value: many / few,
  unit: '×',
  atMost: 1.5,
  detail: `${ms(many)} ÷ ${ms(few)}`,
});
