import * as vscode from 'vscode';
import { start } from '../extension';
import type { Reply } from '../worker/jobs';
import type { StartWorker } from '../worker/jobRunner';

let stop: (() => Promise<void>) | undefined;

export const deactivate = (): unknown => stop?.();

export function activate(context: vscode.ExtensionContext): void {
  stop = start(context, webWorker(vscode.Uri.joinPath(context.extensionUri, 'dist/web/worker.js')));
}

/** A worker can't be started from the URI of a remotely installed extension, but it can from a blob. */
function webWorker(script: vscode.Uri): StartWorker {
  let blobUrl: string | undefined;
  return (onReply, onCrash) => {
    const starting = (async (): Promise<Worker> => {
      blobUrl ??= URL.createObjectURL(
        new Blob([new Uint8Array(await vscode.workspace.fs.readFile(script))], { type: 'text/javascript' }),
      );
      const worker = new Worker(blobUrl);
      worker.onmessage = ({ data }: MessageEvent<Reply>) => onReply(data);
      worker.onerror = ({ message }) => onCrash(message);
      return worker;
    })();
    const use = (action: (worker: Worker) => void): void =>
      void starting.then(action).catch((error: unknown) => onCrash(String(error)));
    return {
      post: (call) => use((worker) => worker.postMessage(call)),
      stop: () => use((worker) => worker.terminate()),
    };
  };
}
