import type { ExtensionContext } from 'vscode';
import { register, type TestApi } from '../activate';

export { deactivate } from '../activate';

export function activate(context: ExtensionContext): TestApi | undefined {
  // A bundle of its own, so that a window in which nobody plays never even reads it.
  return register(context, async (_, watcher) => (await import('./game.js')).startInNode(context, watcher));
}
