import { drawLayout } from '../../../src/engine/rules/layout';
import { Game } from '../../../src/engine/rules/game';
import type { GameRecord, SavedGame } from '../../../src/engine/rules/recording';
import { PRESETS, type Preset } from '../../../src/engine/core/boardSize';
import type { GameError } from '../../../src/engine/core/error';
import { COVERED } from '../../../src/engine/core/face';
import type { PracticeResult } from '../../../src/extension/storage/practice';
import type { Move } from '../../../src/engine/core/move';
import { DEFAULT_RULES } from '../../../src/engine/core/rules';
import type { Files } from '../../../src/extension/storage/disk';
import type { Memento } from '../../../src/extension/storage/leaderboard';
import { openStorage, type Storage } from '../../../src/extension/storage/storage';
import { memoryFiles, memoryMemento, type MemoryFiles } from '../../support/memoryStorage';

export const EASY = { difficulty: 'easy', category: 'ordinary', page: 0 } as const;
const START = Date.UTC(2026, 0, 1);

/** A game won cell by cell in reading order, with every mine flagged. Its duration picks its board. */
export function win(
  id: string,
  duration: number,
  changes: Partial<GameRecord> = {},
  preset: Preset = 'easy',
): GameRecord {
  const layout = drawLayout(PRESETS[preset], 0, 'opening', duration);
  const game = new Game(PRESETS[preset], DEFAULT_RULES, layout);
  const moves: Move[] = [];
  for (let cell = 0; game.status !== 'won'; cell++) {
    if (game.faces[cell] !== COVERED) continue;
    const at = Math.floor((duration * cell) / game.faces.length);
    moves.push({ kind: layout.minesAt.includes(cell) ? 'mark' : 'open', cell, at });
    game.play(moves.at(-1)!);
  }
  const facts = {
    id,
    startedAt: START,
    origin: 'random',
    noGuess: false,
    assisted: false,
    paused: false,
  } as const;
  return { ...facts, endedAt: START + duration, layout, rules: DEFAULT_RULES, moves, duration, ...changes };
}

/** The game that `win(id, 5000)` is after some moves. */
export function unfinished(id: string, moveCount: number, savedAt = START + moveCount): SavedGame {
  const { startedAt, origin, noGuess, assisted, paused, layout, rules, moves, duration } = win(id, 5000);
  return {
    ...{ id, startedAt, origin, noGuess, assisted, paused, layout, rules, duration, savedAt },
    ...{ size: PRESETS.easy, seed: 5000, firstClick: 'opening', moves: moves.slice(0, moveCount) },
  };
}

/** The same, and then a mark on the last cell that tells it from any other branch. */
export function branch(id: string, moveCount: number, markedAt: number): SavedGame {
  const game = unfinished(id, moveCount);
  return { ...game, moves: [...game.moves, { kind: 'mark', cell: 80, at: markedAt }] };
}

export function abandoned(game: SavedGame): GameRecord {
  return { ...win(game.id, 5000), moves: game.moves, duration: game.duration };
}

export function lost(id: string, changes: Partial<GameRecord> = {}): GameRecord {
  const { layout, moves } = unfinished(id, 3);
  return win(id, 5000, {
    moves: [...moves, { kind: 'open', cell: layout!.minesAt.at(-1)!, at: 4000 }],
    ...changes,
  });
}

export function puzzle(n: number): PracticeResult {
  return { id: `p${n}`, at: START + n, kind: 'puzzle', subject: 'one-two', solved: true, duration: 900 };
}

const opened: Storage[] = [];

/** Windows that share a disk, a memento and a clock that ticks at each reading. */
export function machine(time = START) {
  const self = {
    files: memoryFiles(),
    memento: memoryMemento(),
    problems: [] as GameError[],
    time,
    codes: () => self.problems.map(({ code }) => code),
    paths: (folder: string) =>
      [...self.files.contents.keys()].filter((path) => path.startsWith(`${folder}/`)),
    open(own: { files?: Files; memento?: Memento; workspace?: string } = {}): Storage {
      const { files = self.files, memento = self.memento, workspace } = own;
      opened.push(
        openStorage({
          files,
          memento,
          workspace,
          now: () => self.time++,
          report: (problem) => self.problems.push(problem),
        }),
      );
      opened.at(-1)!.watch();
      return opened.at(-1)!;
    },
  };
  return self;
}
export type Machine = ReturnType<typeof machine>;

export function closeWindows() {
  for (const storage of opened.splice(0)) storage.dispose();
}

/** Settings Sync: the sender's value of each registered key replaces the receiver's. */
export function sync(from: Machine, to: Machine) {
  for (const key of from.memento.syncedKeys) to.memento.values.set(key, from.memento.values.get(key));
}

export function failOn(files: MemoryFiles, ...operations: string[]) {
  files.intercept = (operation) => {
    if (operations.includes(operation)) throw new Error('EIO');
  };
}

export const ranked = async ({ records }: Storage) => (await records.leaderboard()).map(({ id }) => id);
export const played = async ({ records }: Storage) => (await records.statistics(EASY)).played;
export const results = async ({ records }: Storage) =>
  (await records.statistics({ page: 0 })).games.map(({ result }) => result);
export const turn = () => new Promise((resolve) => setImmediate(resolve));

/** Runs a job with timers that fire as soon as all else is done, so that no test waits for one. */
export async function withoutWaiting<T>(job: () => Promise<T>): Promise<T> {
  const real = { setTimeout, clearTimeout };
  Object.assign(globalThis, {
    setTimeout: (run: () => void) => setImmediate(run),
    clearTimeout: clearImmediate,
  });
  try {
    return await job();
  } finally {
    Object.assign(globalThis, real);
  }
}

export const offerIn = async ({ saves }: Storage) => (await saves.list()).at(0);
export const exported = async ({ backup }: Storage) => (await backup.exportAll())!;

/** Saves a game, and waits until it is on the disk. */
export function saveIn(window: Storage, game: SavedGame) {
  window.saves.save(game);
  return window.flush();
}
