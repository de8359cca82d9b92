import type { GameError } from '../../engine/shared/error';
import { Disk, TEMP_FOLDER } from './disk';
import type { Disposable, Files } from './files';
import type { Memento } from './globalState';
import { NEWS_FOLDER } from './news';
import { assemble } from './parts';
import { Problems, ignore } from './problems';
import { Records } from './records';
import { CALLS_FOLDER, answerRollCalls } from './rollCall';
import type { SavedGames } from './savedGames';

export { MAX_IMPORT_BYTES } from './exportFile';

interface StorageOptions {
  readonly files: Files;
  readonly memento: Memento;
  /** Milliseconds since 1970. */
  readonly now: () => number;
  readonly report: (problem: GameError) => void;
}

export interface Storage {
  readonly records: Records;
  readonly savedGames: Pick<SavedGames, 'save' | 'findOrphan' | 'claim'>;
  /** Starts listening to other windows, and tidies up. It is a step of its own so that it can wait for the board. */
  watch(): void;
  /** Waits for the writes under way, and tries once more those that failed. It never rejects. */
  flush(): Promise<void>;
  dispose(): void;
}

/** One window's view of the player's data. Nothing is read until it is asked for. */
export function openStorage({ files, memento, now, report }: StorageOptions): Storage {
  const parts = assemble(new Disk(files, new Problems(report), now), memento);
  const { disk, changes, resets, history, names, savedGames } = parts;
  const watchers: Disposable[] = [];

  function watch(): void {
    if (watchers.length > 0) return;
    watchers.push(
      answerRollCalls(disk),
      resets.watch(),
      history.watch(changes.announce),
      names.watch(changes.announce),
    );
    for (const folder of [TEMP_FOLDER, CALLS_FOLDER, NEWS_FOLDER])
      void disk.outbox.track(() => disk.sweep(folder).catch(ignore));
  }

  return {
    records: new Records(parts),
    savedGames,
    watch,
    flush: () => disk.outbox.flush(),
    dispose: () => [...watchers, disk.outbox].forEach((disposable) => disposable.dispose()),
  };
}
