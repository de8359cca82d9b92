import * as vscode from 'vscode';
import type { Files } from './disk';

export function vscodeFiles(root: vscode.Uri): Files {
  const { fs } = vscode.workspace;
  const uriOf = (path: string): vscode.Uri => vscode.Uri.joinPath(root, path);
  const exists = async (path: string): Promise<boolean> => !!(await unlessMissing(fs.stat(uriOf(path))));

  return {
    read: (path) => unlessMissing(fs.readFile(uriOf(path))),
    write: async (path, bytes) => fs.writeFile(uriOf(path), bytes),
    delete: (path) => unlessMissing(fs.delete(uriOf(path), { useTrash: false })),

    async rename(from, to) {
      try {
        await fs.rename(uriOf(from), uriOf(to), { overwrite: false });
        return true;
      } catch (error) {
        // Providers differ in the codes that they give for these two cases.
        if ((await exists(to)) || !(await exists(from))) return false;
        throw error;
      }
    },

    async list(folder) {
      const entries = (await unlessMissing(fs.readDirectory(uriOf(folder)))) ?? [];
      return entries.filter(([, type]) => type & vscode.FileType.File).map(([name]) => name);
    },

    watch(folder, listener) {
      const pattern = new vscode.RelativePattern(uriOf(folder), '*');
      const watcher = vscode.workspace.createFileSystemWatcher(pattern, false, false, true);
      const tell = ({ path }: vscode.Uri): void => listener(path.slice(path.lastIndexOf('/') + 1));
      watcher.onDidCreate(tell);
      // A file that is deleted and soon made again is reported as changed.
      watcher.onDidChange(tell);
      return watcher;
    },
  };
}

async function unlessMissing<T>(operation: Thenable<T>): Promise<T | undefined> {
  try {
    return await operation;
  } catch (error) {
    if (error instanceof vscode.FileSystemError && error.code === 'FileNotFound') return undefined;
    throw error;
  }
}
