import type { Disk } from './disk';
import type { Disposable } from './files';
import { ignore } from './problems';

/**
 * Empty files that tell other windows of new games. They watch these rather than the games,
 * because starting to watch a folder costs more the more it holds.
 */
export const NEWS_FOLDER = 'news';

/** Without an id, it tells of any number of games. If it fails, other windows find them at their next look. */
export function postNews(disk: Disk, id?: string): void {
  const path = `${NEWS_FOLDER}/${disk.scratchName()}${id === undefined ? '' : `.${id}`}`;
  void disk.outbox.track(() => disk.files.write(path, new Uint8Array()).catch(ignore));
}

export function watchNews({ files, windowId }: Disk, listener: (id?: string) => void): Disposable {
  return files.watch(NEWS_FOLDER, (name) => {
    const [, sender, , id] = name.split('.');
    if (sender !== windowId) listener(id);
  });
}
