import { existsSync, mkdirSync, watch, type FSWatcher } from 'node:fs';
import * as fs from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Uri } from 'vscode';
import type { Files } from '../storage/disk';

/** On Windows a virus scanner holds a new file for a moment, and a rename fails until it lets go. */
const RENAME_DELAYS_MS = [20, 100, 500];

/**
 * The storage folder, reached directly. `workspace.fs` goes through the window, which may be busy or
 * closing, and on the desktop it gives an empty list for a folder that it fails to read.
 */
export function nodeFiles({ fsPath: root }: Pick<Uri, 'fsPath'>): Files {
  /** Makes the file's folder only when the first try shows that it is missing. */
  async function inFolder(path: string, create: (file: string) => Promise<void>): Promise<void> {
    const file = join(root, path);
    await create(file).catch(() => fs.mkdir(dirname(file), { recursive: true }).then(() => create(file)));
  }

  async function rename(from: string, to: string, delays = RENAME_DELAYS_MS): Promise<boolean> {
    if (existsSync(join(root, to))) return false;
    try {
      await inFolder(to, (file) => fs.rename(join(root, from), file));
      return true;
    } catch (error) {
      if (!existsSync(join(root, from))) return false;
      if (delays.length === 0) throw error;
      return sleep(delays[0]).then(() => rename(from, to, delays.slice(1)));
    }
  }

  return {
    read: (path) => fs.readFile(join(root, path)).catch(unlessMissing),
    write: (path, bytes) => inFolder(path, (file) => fs.writeFile(file, bytes, { flush: true })),
    rename,
    delete: (path) => fs.unlink(join(root, path)).catch(unlessMissing),

    async list(folder) {
      const entries = await fs.readdir(join(root, folder), { withFileTypes: true }).catch(unlessMissing);
      return entries?.filter((entry) => !entry.isDirectory()).map(({ name }) => name) ?? [];
    },

    watch(folder, listener) {
      const path = join(root, folder);
      let watcher: FSWatcher | undefined;
      try {
        mkdirSync(path, { recursive: true });
        watcher = watch(path, (_, name) => name && existsSync(join(path, name)) && listener(name));
        watcher.on('error', () => watcher?.close());
      } catch {
        // Without a watcher, a window finds what the others stored when it next gets the focus.
      }
      return { dispose: () => watcher?.close() };
    },
  };
}

function unlessMissing(error: NodeJS.ErrnoException): undefined {
  if (error.code !== 'ENOENT') throw error;
  return undefined;
}
