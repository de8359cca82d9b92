import type { ExtensionContext } from 'vscode';
import { start } from '../extension';
import { nodeWorker } from './startWorker';

export { deactivate } from '../extension';

export function activate(context: ExtensionContext): void {
  start(context, nodeWorker(context.asAbsolutePath('dist/node/worker.js')));
}
