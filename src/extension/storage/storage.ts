/** The entry point of storage: one window's view of the player's data. See docs/storage.md. */
import type { GameError } from '../../engine/core/error';
import { Emitter, type Disposable } from '../emitter';
import { Queue } from '../queue';
import { Backup } from './backup';
import { Disk, TEMP_FOLDER, type Files } from './disk';
import { Problems, ignore } from './faults';
import { Finisher } from './finisher';
import { Games, REOPENED, RESETS, Resets } from './games';
import { History, NOTICES } from './history';
import { LeaderboardStore, NAMES, Names, type Memento } from './leaderboard';
import { PracticeStore } from './practice';
import { Records } from './records';
import { FORKS, Saves } from './saves';

interface StorageOptions {
  readonly files: Files;
  readonly memento: Memento;
  /** Anything that stays the same when this window reloads. It is how a window knows its own saves. */
  readonly workspace?: string;
  /** Milliseconds since 1970. */
  readonly now: () => number;
  readonly report: (problem: GameError) => void;
}

export interface Storage {
  readonly records: Records;
  readonly saves: Pick<Saves, 'save' | 'list' | 'lastPlayed' | 'resume' | 'onDidFork'> &
    Pick<Finisher, 'discard'>;
  readonly practice: Pick<PracticeStore, 'results' | 'add'>;
  readonly backup: Backup;
  /** Starts listening to other windows, and tidies up. It is a step of its own so that it can wait for the board. */
  watch(): void;
  /** Deletes what is no longer needed, ends the saves that have expired, and updates the caches. */
  tidy(): Promise<void>;
  /** Waits for the writes under way, and tries once more those that failed. It never rejects. */
  flush(): Promise<void>;
  dispose(): void;
}

/** Nothing is read until it is asked for. */
export function openStorage({ files, memento, workspace = '', now, report }: StorageOptions): Storage {
  const disk = new Disk(files, new Problems(report), now);
  const changes = new Emitter();
  const names = new Names(disk);
  const resets = new Resets(disk, () => {
    names.forget();
    changes.fire();
  });
  const games = new Games(disk, resets);
  const history = new History(disk, games, resets);
  const leaderboard = new LeaderboardStore(memento, disk, resets, names);
  const saves = new Saves(disk, games, workspace);
  const practice = new PracticeStore(disk, resets);
  const finisher = new Finisher(disk, games, resets, history, leaderboard, saves, changes.fire);
  const records = new Records(disk, games, resets, history, names, leaderboard, finisher, changes);
  const watchers: Disposable[] = [];
  const tidying = new Queue();

  const chores = [
    () => disk.sweep(TEMP_FOLDER),
    () => finisher.expire(),
    () => practice.tidy(),
    async () => {
      if (await history.deleteResetGames()) changes.fire();
    },
    () => history.saveCaches(),
  ];

  const tidy = (): Promise<void> =>
    tidying.run(async () => {
      // A chore that fails loses nothing, and is done by the next window.
      for (const chore of chores) if (!disk.outbox.isDisposed) await chore().catch(ignore);
    });

  return {
    records,
    saves: {
      save: (game) => saves.save(game),
      // A game that has ended must not be offered again from its last save.
      list: () => finisher.recover().then(() => saves.list()),
      lastPlayed: (id) => finisher.recover().then(() => saves.lastPlayed(id)),
      resume: (id) => finisher.recover().then(() => saves.resume(id)),
      discard: (id) => finisher.discard(id),
      onDidFork: saves.onDidFork,
    },
    practice,
    backup: new Backup(games, resets, history, names, leaderboard, practice, finisher, changes.fire),
    watch() {
      if (watchers.length > 0) return;
      watchers.push(
        files.watch(FORKS, (id) => saves.noticeFork(id)),
        files.watch(RESETS, (name) => resets.notice(name)),
        files.watch(NOTICES, (name) => history.takeNotice(name) && changes.fire()),
        files.watch(NAMES, (name) => names.isUnread(name) && changes.fire()),
        files.watch(REOPENED, () => changes.fire()),
      );
      void tidy();
    },
    tidy,
    flush() {
      saves.flush();
      return disk.outbox.flush();
    },
    dispose() {
      for (const disposable of [...watchers, saves, disk.outbox]) disposable.dispose();
    },
  };
}
