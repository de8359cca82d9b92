// The fixtures are what released versions wrote. Never change one: add a folder for a new version.
import assert from 'node:assert/strict';
import { readFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import type { Storage } from '../../../src/extension/storage/storage';
import { EASY, closeWindows, machine, offerIn } from './support';

const V1 = join(__dirname, '../../fixtures/storage/v1');

function machineOfVersion1() {
  const home = machine(Date.UTC(2026, 0, 3));
  for (const name of readdirSync(join(V1, 'folder'), { recursive: true, encoding: 'utf8' })) {
    if (name.endsWith('.json'))
      home.files.contents.set(name.replaceAll('\\', '/'), readFileSync(join(V1, 'folder', name)));
  }
  return home;
}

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
