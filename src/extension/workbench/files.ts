/** The player's own files: choosing, reading and saving them. */
import * as vscode from 'vscode';
import { GameError } from '../../engine/core/error';

type Filters = Record<string, string[]>;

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

export async function askForFile(filters: Filters): Promise<vscode.Uri | undefined> {
  return (await vscode.window.showOpenDialog({ filters }))?.[0];
}

/** Asks where to save. Gives undefined if the player cancels, there or while `content` is made. */
export async function saveAs(
  name: string,
  filters: Filters,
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
    throw new GameError(
      'cannot-save',
      '{0} could not be saved: {1}',
      fileName(target),
      error instanceof Error ? error.message : String(error),
    );
  }
  return target;
}
