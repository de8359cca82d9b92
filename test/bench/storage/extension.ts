// The product's storage code in a real extension host. It adds each figure to a file that the benchmark reads.
import { once } from 'node:events';
import { appendFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { Worker } from 'node:worker_threads';
import * as vscode from 'vscode';
import { encodeText } from '../../../src/engine/formats/text';
import { nodeFiles } from '../../../src/extension/node/files';
import { MAX_IMPORT_BYTES, writeExport } from '../../../src/extension/storage/exportFile';
import { forEachFile } from '../../../src/extension/storage/pacing';
import { openStorage, type Storage } from '../../../src/extension/storage/storage';
import { unfinished, win } from '../../extension/storage/support';
import { memoryMemento } from '../../support/memoryStorage';
import { median, ms, timeInTurns, type Figure } from '../report';
import { manyGames } from './games';

const MEGABYTE = 1024 * 1024;
const IMPORTED_GAMES = 1000;
const EVERYTHING = { page: 0 };

let root: vscode.Uri;
let folderCount = 0;

const tell = (line: Figure | { error: string } | 'done') =>
  appendFileSync(vscode.Uri.joinPath(root, 'figures.jsonl').fsPath, `${JSON.stringify(line)}\n`);
const filesIn = (folder: string | number) => nodeFiles(vscode.Uri.joinPath(root, String(folder)));

function open(folder: string | number) {
  const report = ({ message }: Error) => tell({ error: message });
  return openStorage({ files: filesIn(folder), memento: memoryMemento(), now: Date.now, report });
}

async function compare(name: string, atMost: number | undefined, rounds: number, ...jobs: (() => unknown)[]) {
  const [ours, base] = await timeInTurns(rounds, ...jobs);
  tell({ name, value: ours / base, unit: '×', atMost, detail: `${ms(ours)} against ${ms(base)}` });
}

/** The longest stretch in which no timer could run. Time for which the system ran other processes is left out. */
async function longestHold<T>(name: string, job: () => Promise<T>) {
  const read = () => ({ wall: performance.now(), cpu: process.cpuUsage() });
  const start = read();
  let last = start;
  let longest = 0;
  const timer = setInterval(() => {
    const { user, system } = process.cpuUsage(last.cpu);
    longest = Math.max(longest, Math.min(performance.now() - last.wall, (user + system) / 1000));
    last = read();
  }, 1);
  const result = await job();
  const detail = `${ms(performance.now() - start.wall)} in all`;
  await sleep(5);
  clearInterval(timer);
  tell({ name: `Longest hold, 50,000 games: ${name}`, value: longest, unit: ' ms', atMost: 100, detail });
  return result;
}

/** The product's worker, which the benchmark has built beside this file. */
async function readInWorker(bytes: Uint8Array) {
  const worker = new Worker(join(__dirname, 'node/worker.js'));
  worker.postMessage({ name: 'readExport', args: [bytes.buffer] }, [bytes.buffer as ArrayBuffer]);
  const [{ value }] = await once(worker, 'message');
  void worker.terminate();
  return value;
}

async function benchImport() {
  const games = manyGames(IMPORTED_GAMES);
  const bytes = await writeExport({ leaderboard: [], games, practice: [] });
  const contents = games.map((game) => encodeText(JSON.stringify(game)));
  const pairs = (run: typeof forEachFile) => () => {
    const files = filesIn(`bare-${folderCount++}`);
    return run(contents, async (content, n) => {
      await files.write(`temp/${n}`, content as Uint8Array);
      await files.rename(`temp/${n}`, `games/${n}.json`);
    });
  };
  const inOrder: typeof forEachFile = async (items, job) => {
    for (const [n, item] of items.entries()) await job(item, n);
  };
  const importAll = () => open(`import-${folderCount++}`).backup.importAll(bytes);
  const [ours, single, several] = await timeInTurns(3, importAll, pairs(inOrder), pairs(forEachFile));
  for (const [how, bare] of [
    ['one by one', single],
    ['16 at a time', several],
  ] as const) {
    const name = `Import 1,000 games against bare writes and renames, ${how}`;
    tell({ name, value: ours / bare, unit: '×', atMost: 1.5, detail: `${ms(ours)} against ${ms(bare)}` });
  }
}

async function benchPlaying() {
  const windows = [open(10_000), open(0)];
  for (const window of [...windows, open(1000)]) await window.tidy();
  const both = (job: (window: Storage) => Promise<unknown>) => windows.map((window) => () => job(window));

  const start = (count: number) => () => open(count).saves.list();
  await compare('Find the saved games: 10,000 games stored against none', 1.2, 200, start(10_000), start(0));
  const recent = (count: number) => () => open(count).records.recentGames(60);
  await compare(
    'The last 60 games in a new window: 10,000 against 1,000',
    1.5,
    15,
    recent(10_000),
    recent(1000),
  );
  const statistics = (count: number) => () => open(count).records.statistics(EVERYTHING);
  await compare(
    'Statistics in a new window: 10,000 against 1,000',
    12,
    5,
    statistics(10_000),
    statistics(1000),
  );

  // Both sides get full top tens, so that they differ only in the length of the history.
  await windows[1].backup.importAll(
    await writeExport({ leaderboard: [], games: manyGames(60), practice: [] }),
  );
  let serial = 0;
  const best = win('', 60_000, {}, 'hard');
  const endings = {
    'no win': () => ({ ...best, moves: best.moves.slice(0, -20) }),
    'a best time': () => ({ ...best, duration: best.duration + 1000 - serial }),
  };
  for (const [ending, record] of Object.entries(endings)) {
    const finish = ({ records }: Storage) =>
      records.add({ ...record(), id: `new-${serial++}`, endedAt: Date.now() });
    await compare(`Finish with ${ending}: 10,000 games stored against 60`, 1.5, 60, ...both(finish));
  }

  const saved = {
    ...unfinished('current', 0),
    layout: undefined,
    size: { width: 200, height: 200, mines: 6000 },
  };
  const moves = Array.from({ length: 30_000 }, (_, cell) => ({ kind: 'mark', cell, at: 0 }) as const);
  const files = filesIn('thinking');
  let written = 0;
  const write = (path: string, bytes: Uint8Array) => ((written += bytes.length), files.write(path, bytes));
  const window = openStorage({
    files: { ...files, write },
    memento: memoryMemento(),
    now: Date.now,
    report: console.error,
  });
  const seconds = [];
  for (let second = 0; second < 10; second++) {
    written = 0;
    window.saves.save({ ...saved, moves, duration: second * 1000 });
    await window.flush();
    seconds.push(written);
  }
  const detail = `a move writes ${Math.round(seconds[0] / 1000)} kB`;
  tell({
    name: 'Written each second of thought, after 30,000 moves',
    value: median(seconds),
    unit: ' B',
    atMost: 100,
    detail,
  });
}

async function benchLongHistory() {
  await longestHold('building the index', () => open(50_000).tidy());
  const window = open(50_000);
  await longestHold('statistics in a new window', () => window.records.statistics(EVERYTHING));
  await longestHold('the leaderboard', () => window.records.leaderboard());
  await longestHold('a win', () => window.records.add(win('new', 60_000, { endedAt: Date.now() }, 'hard')));
  const bytes = (await longestHold('export', () => window.backup.exportAll()))!;
  tell({
    name: 'That export',
    value: bytes.length / MEGABYTE,
    unit: ' MB',
    atMost: MAX_IMPORT_BYTES / MEGABYTE,
  });

  // The rest of an import and of a reset is more of the same, and would take minutes.
  const cancelling = new AbortController();
  const progress = {
    report: (share: number) => share > 0.02 && cancelling.abort(),
    signal: cancelling.signal,
  };
  await longestHold('checking an import, and its start', () =>
    open('import').backup.importAll(bytes, progress, readInWorker),
  );
  await longestHold('the start of a reset', async () => {
    const start = performance.now();
    await new Promise<void>((resolve) => {
      window.records.onDidChange(resolve);
      void window.backup.reset();
    });
    const { played } = await window.records.statistics(EVERYTHING);
    if (played > 0) tell({ error: `${played} games are left after the reset.` });
    tell({
      name: 'From a reset of 50,000 games to empty statistics',
      value: performance.now() - start,
      unit: ' ms',
    });
  });
  window.dispose();
}

export async function activate({ globalStorageUri }: vscode.ExtensionContext) {
  root = globalStorageUri;
  try {
    // The window is still settling.
    await sleep(3000);
    await benchImport();
    await benchPlaying();
    await benchLongHistory();
  } catch (error) {
    tell({ error: String((error as Error).stack) });
  }
  tell('done');
}
