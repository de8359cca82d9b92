/** The player's own files: choosing, reading and saving them. */
import * as vscode from 'vscode';
import { GameError, causeOf } from '../../engine/core/error';

const MEGABYTE = 1024 * 1024;

export function fileName(uri: vscode.Uri): string {
  return uri.path.slice(uri.path.lastIndexOf('/') + 1);
}

/** Refuses a file past `limit` bytes before reading it. */
export async function readLimited(uri: vscode.Uri, limit: number): Promise<Uint8Array> {
  const { size } = await vscode.workspace.fs.stat(uri);
  if (size > limit) {
    throw new GameError(
      'file-too-large',
      '{0} is {1} MB, and the limit is {2} MB.',
      fileName(uri),
      Math.ceil(size / MEGABYTE),
      Math.floor(limit / MEGABYTE),
    );
  }
  return vscode.workspace.fs.readFile(uri);
}

/** Asks where to save. Gives undefined if the player cancels, there or while `content` is made. */
export async function saveAs(
  name: string,
  filters: Record<string, string[]>,
  content: () => Uint8Array | PromiseLike<Uint8Array | undefined>,
): Promise<vscode.Uri | undefined> {
  const folder = vscode.workspace.workspaceFolders?.[0]?.uri;
  const target = await vscode.window.showSaveDialog({
    filters,
    defaultUri: folder && vscode.Uri.joinPath(folder, name),
  });
  if (!target) return undefined;
  const bytes = await content();
  if (!bytes) return undefined;
  try {
    await vscode.workspace.fs.writeFile(target, bytes);
  } catch (error) {
    throw new GameError('cannot-save', '{0} could not be saved: {1}', fileName(target), causeOf(error));
  }
  return target;
}
