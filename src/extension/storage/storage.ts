import type { GameError } from '../../engine/shared/error';
import { Changes } from './changes';
import { Disk } from './disk';
import type { Files } from './files';
import { GameFiles } from './gameFiles';
import { GlobalState, type Memento } from './globalState';
import { History } from './history';
import { Names } from './names';
import { Problems, ignore } from './problems';
import { Records } from './records';
import { Resets } from './resets';
import { CALLS_FOLDER, answerRollCalls } from './rollCall';
import { SavedGames } from './savedGames';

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
  /** Waits for the writes under way, and tries once more those that failed. It never rejects. */
  flush(): Promise<void>;
  dispose(): void;
}

/** One window's view of the player's data. Nothing is read until it is asked for. */
export function openStorage({ files, memento, now, report }: StorageOptions): Storage {
  const disk = new Disk(files, new Problems(report), now);
  const changes = new Changes();
  const names = new Names(disk);
  const resets = new Resets(disk, () => {
    names.forget();
    changes.announce();
  });
  const games = new GameFiles(disk, resets);
  const history = new History(disk, games, resets);
  const savedGames = new SavedGames(disk, games);
  const state = new GlobalState(memento, disk);

  const parts = [
    answerRollCalls(disk),
    resets.watch(),
    history.watch(changes.announce),
    names.watch(changes.announce),
    disk.outbox,
  ];
  for (const folder of ['temp', CALLS_FOLDER]) void disk.outbox.track(() => disk.sweep(folder).catch(ignore));

  return {
    records: new Records({ disk, changes, resets, games, history, names, state, savedGames }),
    savedGames,
    flush: () => disk.outbox.flush(),
    dispose: () => parts.forEach((part) => part.dispose()),
  };
}
