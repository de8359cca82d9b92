import type { GameError } from '../../engine/shared/error';
import { Disk, TEMP_FOLDER, type Disposable, type Files } from './disk';
import { Problems, ignore } from './faults';
import type { Memento } from './leaderboard';
import { Records } from './records';
import { CALLS_FOLDER, answerRollCalls, type Saves } from './saves';

export { MAX_IMPORT_BYTES } from './backup';

interface StorageOptions {
  readonly files: Files;
  readonly memento: Memento;
  /** Milliseconds since 1970. */
  readonly now: () => number;
  readonly report: (problem: GameError) => void;
}

export interface Storage {
  readonly records: Omit<Records, 'saves' | 'watch' | 'tidy'>;
  readonly savedGames: Pick<Saves, 'save' | 'findOrphan' | 'claim'>;
  /** Starts listening to other windows, and tidies up. It is a step of its own so that it can wait for the board. */
  watch(): void;
  /** Waits for the writes under way, and tries once more those that failed. It never rejects. */
  flush(): Promise<void>;
  dispose(): void;
}

/** One window's view of the player's data. Nothing is read until it is asked for. */
export function openStorage({ files, memento, now, report }: StorageOptions): Storage {
  const disk = new Disk(files, new Problems(report), now);
  const records = new Records(disk, memento);
  const watchers: Disposable[] = [];

  function watch(): void {
    if (watchers.length > 0) return;
    watchers.push(answerRollCalls(disk), ...records.watch());
    const chores = [disk.sweep(TEMP_FOLDER), disk.sweep(CALLS_FOLDER), records.tidy()];
    void disk.outbox.track(() => Promise.all(chores).catch(ignore));
  }

  return {
    records,
    savedGames: records.saves,
    watch,
    flush: () => disk.outbox.flush(),
    dispose: () => [...watchers, disk.outbox].forEach((disposable) => disposable.dispose()),
  };
}
