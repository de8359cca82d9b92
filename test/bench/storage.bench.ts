// What a long history costs, on a real temporary folder.
import { existsSync, mkdirSync, mkdtempSync, rmSync, watch } from 'node:fs';
import fs from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { PRESET_NAMES } from '../../src/engine/shared/boardSize';
import { writeExport } from '../../src/extension/storage/backup';
import type { Files } from '../../src/extension/storage/disk';
import { packGame } from '../../src/extension/storage/games';
import { MAX_IMPORT_BYTES, openStorage, type Storage } from '../../src/extension/storage/storage';
import { unfinished, win } from '../extension/storage/support';
import { memoryMemento } from '../support/memoryStorage';
import { median, ms, report } from './report';

const MEGABYTE = 1024 * 1024;
const HARD = { difficulty: 'hard', category: 'ordinary', page: 0 } as const;
const root = mkdtempSync(join(tmpdir(), 'minesweeper-bench-'));
let gamesRead = 0;

function unlessMissing(error: NodeJS.ErrnoException) {
  if (error.code !== 'ENOENT') throw error;
  return undefined;
}

function folderFiles(folder: string): Files {
  const at = (path: string) => join(folder, path);
  return {
    read(path) {
      if (path.startsWith('games/')) gamesRead++;
      return fs.readFile(at(path)).catch(unlessMissing);
    },
    async write(path, bytes) {
      await fs.mkdir(dirname(at(path)), { recursive: true });
      await fs.writeFile(at(path), bytes);
    },
    async rename(from, to) {
      await fs.mkdir(dirname(at(to)), { recursive: true });
      if (existsSync(at(to)) || !existsSync(at(from))) return false;
      await fs.rename(at(from), at(to));
      return true;
    },
    delete: (path) => fs.rm(at(path), { force: true }),
    list: async (path) => (await fs.readdir(at(path)).catch(unlessMissing)) ?? [],
    watch(path, listener) {
      mkdirSync(at(path), { recursive: true });
      const watcher = watch(
        at(path),
        (_, name) => name && existsSync(at(`${path}/${name}`)) && listener(name),
      );
      return { dispose: () => watcher.close() };
    },
  };
}

/** Hard wins, after enough of each kind to fill all six top tens. */
function exportOf(count: number) {
  const boards = Array.from({ length: 100 }, (_, n) => packGame(win('board', 90_000 + n, {}, 'hard')));
  const games = Array.from({ length: count }, (_, n) => ({
    ...(n < 60
      ? packGame(win('board', 90_000 + n, { noGuess: n < 30 }, PRESET_NAMES[n % 3]))
      : boards[n % 100]),
    id: `game-${n}`,
    endedAt: Date.UTC(2026, 0, 1) + n * 600_000,
  }));
  return writeExport({ leaderboard: [], games });
}

async function profileWith(count: number) {
  const files = folderFiles(join(root, String(count)));
  const filled = memoryMemento();
  const open = (memento = filled) => openStorage({ files, memento, now: Date.now, report: fail });
  const bytes = exportOf(count);
  const first = open();
  const start = performance.now();
  await first.records.importAll(bytes);
  const importTime = performance.now() - start;
  first.dispose();

  /** Times a job in a new window, and then puts the profile back as it was. */
  const time = async (job: (storage: Storage) => Promise<unknown>, before?: typeof job) => {
    const memento = memoryMemento();
    filled.values.forEach((value, key) => memento.values.set(key, value));
    let start = performance.now();
    const storage = open(memento);
    storage.watch();
    if (before) {
      await before(storage);
      start = performance.now();
    }
    await job(storage);
    const elapsed = performance.now() - start;
    storage.dispose();
    for (const folder of ['saved', 'news'])
      for (const name of await files.list(folder)) await files.delete(`${folder}/${name}`);
    await files.delete('games/current.json');
    return elapsed;
  };
  return { time, importTime, exportSize: bytes.length };
}
type Profile = Awaited<ReturnType<typeof profileWith>>;

function fail(problem: Error) {
  console.error(problem);
  process.exitCode = 1;
}

/** The profiles take turns, so that a busy moment hits both alike. */
async function compare(
  name: string,
  atMost: number,
  rounds: number,
  profiles: Profile[],
  ...jobs: Parameters<Profile['time']>
) {
  const times = profiles.map((): number[] => []);
  for (let round = 0; round < rounds; round++) {
    for (const [index, profile] of profiles.entries()) times[index].push(await profile.time(...jobs));
  }
  const [few, many] = times.map(median);
  report({ name, value: many / few, unit: '×', atMost, detail: `${ms(many)} against ${ms(few)}` });
}

const saved = unfinished('current', 10);
async function startGame(storage: Storage) {
  await storage.savedGames.findOrphan();
  storage.savedGames.save(saved);
  await storage.flush();
}

/** All that a window has done by the time that its game ends. The tab refreshes once its board is up. */
async function playGame(storage: Storage) {
  await startGame(storage);
  await storage.records.refresh();
}

const finishWith = (record: ReturnType<typeof win>) => async (storage: Storage) => {
  await storage.records.add(record);
  await storage.flush();
};

try {
  const [none, some, many] = [await profileWith(0), await profileWith(1000), await profileWith(10_000)];
  await compare('Start a game: 10,000 games stored against none', 1.2, 300, [none, many], startGame);
  const best = win('current', 60_000, {}, 'hard');
  const endings = {
    'no win': { ...best, moves: best.moves.slice(0, -20) },
    'a slow win': win('current', 120_000, {}, 'hard'),
    'a best time': best,
  };
  for (const [ending, record] of Object.entries(endings)) {
    const name = `Finish with ${ending}: 10,000 games stored against none`;
    await compare(name, 1.2, 300, [none, many], finishWith(record), playGame);
  }
  gamesRead = 0;
  await compare(
    'Open statistics in a new window: 10,000 against 1,000',
    12,
    25,
    [some, many],
    ({ records }) => records.statistics(HARD),
  );
  report({ name: 'Game files read for those statistics', value: gamesRead, unit: '', atMost: 0 });
  report({
    name: 'An export of 10,000 games, nearly all Hard wins',
    value: many.exportSize / MEGABYTE,
    unit: ' MB',
    atMost: MAX_IMPORT_BYTES / MEGABYTE,
    detail: `imported in ${ms(many.importTime)}`,
  });
} finally {
  rmSync(root, { recursive: true });
}
