import { Worker } from 'node:worker_threads';
import type { ExtensionContext } from 'vscode';
import { start } from '../extension';

let stop: (() => Promise<void>) | undefined;

export function activate(context: ExtensionContext): void {
  stop = start(context, (onReply, onCrash) => {
    const worker = new Worker(context.asAbsolutePath('dist/node/worker.js'));
    worker.on('message', onReply);
    worker.on('error', (error) => onCrash(error.message));
    worker.on('exit', (code) => onCrash(String(code)));
    return { post: (call) => worker.postMessage(call), stop: () => void worker.terminate() };
  });
}

export const deactivate = (): unknown => stop?.();
