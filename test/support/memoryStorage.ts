// Stand-ins for the storage folder and `globalState`. Give one to several `openStorage` calls to have several windows.
import type { Files } from '../../src/extension/storage/disk';
import type { Memento } from '../../src/extension/storage/leaderboard';

type Operation = Exclude<keyof Files, 'watch'>;

export interface MemoryFiles extends Files {
  readonly contents: Map<string, Uint8Array>;
  /** Called before each operation. Throw to make it fail. */
  intercept?: (operation: Operation, path: string) => void;
}

const split = (path: string) => [path.slice(0, Math.max(path.lastIndexOf('/'), 0)), path.split('/').at(-1)!];

export function memoryFiles(): MemoryFiles {
  const contents = new Map<string, Uint8Array>();
  const watchers = new Set<{ folder: string; listener: (name: string) => void }>();
  const put = (path: string, bytes: Uint8Array) => {
    contents.set(path, bytes);
    const [folder, name] = split(path);
    setImmediate(() => watchers.forEach((watcher) => watcher.folder === folder && watcher.listener(name)));
  };
  const files: MemoryFiles = {
    contents,
    async read(path) {
      files.intercept?.('read', path);
      return contents.get(path);
    },
    async write(path, bytes) {
      try {
        files.intercept?.('write', path);
      } catch (error) {
        put(path, bytes.slice(0, bytes.length / 2));
        throw error;
      }
      put(path, bytes);
    },
    async rename(from, to) {
      files.intercept?.('rename', from);
      const bytes = contents.get(from);
      if (!bytes || contents.has(to)) return false;
      contents.delete(from);
      put(to, bytes);
      return true;
    },
    async delete(path) {
      files.intercept?.('delete', path);
      contents.delete(path);
    },
    async list(folder) {
      files.intercept?.('list', folder);
      return [...contents.keys()].map(split).flatMap(([parent, name]) => (parent === folder ? [name] : []));
    },
    watch(folder, listener) {
      const watcher = { folder, listener };
      watchers.add(watcher);
      return { dispose: () => watchers.delete(watcher) };
    },
  };
  return files;
}

interface MemoryMemento extends Memento {
  readonly values: Map<string, unknown>;
  syncedKeys: readonly string[];
  updates: number;
}

export function memoryMemento(): MemoryMemento {
  const memento: MemoryMemento = {
    values: new Map(),
    syncedKeys: [],
    updates: 0,
    get: (key) => memento.values.get(key),
    async update(key, value) {
      memento.updates++;
      if (value === undefined) memento.values.delete(key);
      else memento.values.set(key, JSON.parse(JSON.stringify(value)));
    },
    setKeysForSync(keys) {
      memento.syncedKeys = keys;
    },
  };
  return memento;
}
