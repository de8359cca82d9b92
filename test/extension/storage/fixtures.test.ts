// The fixtures are what released versions wrote. Never change one: add a folder for a new version.
import assert from 'node:assert/strict';
import { readFileSync, readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import type { Storage } from '../../../src/extension/storage/storage';
import { EASY, closeWindows, machine, offerIn } from './support';

const V1 = join(__dirname, '../../fixtures/storage/v1');
const V2 = join(V1, '../v2');

function machineWith(fixtures: string, time: number) {
  const home = machine(time);
  const folder = join(fixtures, 'folder');
  for (const name of readdirSync(folder, { recursive: true, encoding: 'utf8' })) {
    if (statSync(join(folder, name)).isFile())
      home.files.contents.set(name.replaceAll('\\', '/'), readFileSync(join(folder, name)));
  }
  return home;
}

const machineOfVersion1 = () => machineWith(V1, Date.UTC(2026, 0, 3));

function withGlobalState() {
  const home = machine();
  const values = JSON.parse(readFileSync(join(V1, 'globalState.json'), 'utf8')) as object;
  for (const [key, value] of Object.entries(values)) home.memento.values.set(key, value);
  return home;
}

const WON = ['won', 'easy', 'Zoë 扫雷 💣', 12_340];
const ELSEWHERE = ['elsewhere', 'medium', 'Bo', 45_670];
const rowsOf = async ({ records }: Storage) =>
  (await records.leaderboard()).map(({ id, difficulty, name, duration }) => [id, difficulty, name, duration]);

async function assertHistory({ records }: Storage) {
  assert.equal((await records.statistics(EASY)).bestTime, 12_340);
  assert.equal((await records.daily('2026-01-02')).firstAttempt?.result, 'lost');
  assert.equal((await records.game('won'))?.player, 'Zoë 扫雷 💣');
  assert.deepEqual(await records.game('lost'), {
    ...{ id: 'lost', player: 'Ada', origin: 'daily', day: '2026-01-02', noGuess: true, assisted: true },
    ...{ paused: false, startedAt: 1767312000000, endedAt: 1767312003000, duration: 3000 },
    layout: { width: 3, height: 3, minesAt: [2, 6] },
    rules: { questionMarks: false, leftClickOnMark: 'ignore', timeLimit: 0, community: true },
    moves: [
      { kind: 'open', cell: 4, at: 0 },
      { kind: 'mark', cell: 2, at: 1000 },
      { kind: 'flag', cell: 0, at: 2000.5 },
      { kind: 'chord', cell: 4, at: 3000 },
    ],
  });
}

describe('data of version 1', () => {
  afterEach(closeWindows);

  for (const hasIndex of [true, false]) {
    it(`opens from the storage folder, ${hasIndex ? 'with' : 'without'} its index`, async () => {
      const home = machineOfVersion1();
      if (!hasIndex) home.files.contents.delete('index.json');
      const window = home.open();
      await assertHistory(window);
      assert.deepEqual(await rowsOf(window), [WON]);
      const saved = await offerIn(window);
      assert.deepEqual(
        [saved?.id, saved?.moves.length, saved?.duration, saved?.start],
        ['saved', 3, 5000, 0],
      );
      assert.deepEqual(home.codes(), []);
    });
  }

  it('keeps the moves of a saved game that has lain for a year, in the history', async () => {
    const window = machineWith(V1, Date.UTC(2027, 0, 1)).open();
    await window.tidy();
    assert.deepEqual(
      [await offerIn(window), (await window.records.game('saved'))?.moves.length],
      [undefined, 3],
    );
  });

  it('honours its reset', async () => {
    const home = machineOfVersion1();
    await home.open().records.refresh();
    assert.equal((home.memento.get('leaderboard') as { resetAt: number }).resetAt, 1767312000000);
  });

  it('opens from globalState', async () => {
    const window = withGlobalState().open();
    assert.deepEqual(await rowsOf(window), [WON, ELSEWHERE]);
    assert.equal(window.records.lastName(), 'Zoë 扫雷 💣');
  });

  it('imports', async () => {
    const window = machine().open();
    await window.backup.importAll(readFileSync(join(V1, 'export.json')));
    await assertHistory(window);
    assert.deepEqual(await rowsOf(window), [WON, ELSEWHERE]);
  });
});

describe('data of version 2', () => {
  afterEach(closeWindows);

  async function assertRecords({ records, practice }: Storage) {
    const games = await records.recentGames(9);
    assert.deepEqual(
      games.map(({ id, level, forked, start, hints }) => [id, level, forked, start, hints]),
      [
        ['level', 'deep', undefined, undefined, undefined],
        ['shared', undefined, undefined, 0, [1, 4]],
        ['forked', undefined, true, undefined, undefined],
      ],
    );
    assert.deepEqual(await records.leaderboard(), []);
    assert.deepEqual(
      (await practice.results()).map(({ kind, subject, source }) => [kind, subject, source]),
      [
        ['puzzle', 'one-two', 'shared:4'],
        ['lesson', 'start', undefined],
      ],
    );
  }

  it('opens from the storage folder', async () => {
    const home = machineWith(V2, Date.UTC(2026, 11, 2));
    const window = home.open({ workspace: 'first' });
    await assertRecords(window);
    assert.deepEqual(
      (await window.saves.list()).map(({ level, forked, duration, moves }) => [
        level,
        forked,
        duration,
        moves.length,
      ]),
      [
        ['simple', undefined, 7000, 3],
        [undefined, true, 5000, 4],
        [undefined, true, 5000, 4],
      ],
    );
    assert.deepEqual(home.codes(), []);
  });

  it('imports', async () => {
    const window = machine().open();
    await window.backup.importAll(readFileSync(join(V2, 'export.json')));
    await assertRecords(window);
  });
});
