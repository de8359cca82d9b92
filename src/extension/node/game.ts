import { readFile } from 'node:fs/promises';
import { Worker } from 'node:worker_threads';
import type { ExtensionContext } from 'vscode';
import { startApp, type App } from '../app';
import type { Watcher } from '../builds/watcher';
import { nodeFiles } from './files';

export function startInNode(context: ExtensionContext, watcher: Watcher): App {
  return startApp(context, watcher, {
    files: nodeFiles(context.globalStorageUri),
    // Not through `workspace.fs`, which would go by way of the window while that is busy opening our tab.
    readBundle: (name) => readFile(context.asAbsolutePath(`dist/${name}`), 'utf8'),
    startWorker(onReply, onCrash) {
      const worker = new Worker(context.asAbsolutePath('dist/node/worker.js'));
      worker.on('message', onReply);
      worker.on('error', (error) => onCrash(error.message));
      worker.on('exit', (code) => onCrash(String(code)));
      return { post: worker.postMessage.bind(worker), stop: () => void worker.terminate() };
    },
  });
}
