// What a long history adds to the cost of the report on skills.
import assert from 'node:assert/strict';
import { PRESETS } from '../../src/engine/core/boardSize';
import { RecentPlay } from '../../src/extension/practice/recentPlay';
import { writeExport } from '../../src/extension/storage/exportFile';
import { packGame } from '../../src/extension/storage/games';
import { openStorage } from '../../src/extension/storage/storage';
import { jobsWith } from '../../src/extension/worker/jobs';
import { gameBy } from '../engine/learning/players';
import { win } from '../extension/storage/support';
import { memoryFiles, memoryMemento } from '../support/memoryStorage';
import { median, ms, report } from './report';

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
  await first.backup.importAll(await writeExport({ leaderboard: [], games, practice: [] }));
  await first.flush();
  first.dispose();
  const jobs = { run: (name, ...args) => Promise.resolve(jobsWith({})[name](...args)) };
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
