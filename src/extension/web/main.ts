import * as vscode from 'vscode';
import { register, type TestApi } from '../activate';
import type { ReadBundle } from '../panel/page';
import { vscodeFiles } from '../storage/vscodeFiles';
import type { StartWorker } from '../worker/jobRunner';
import type { Reply } from '../worker/jobs';

export { deactivate } from '../activate';

export function activate(context: vscode.ExtensionContext): TestApi | undefined {
  const readBundle: ReadBundle = async (name) =>
    new TextDecoder().decode(
      await vscode.workspace.fs.readFile(vscode.Uri.joinPath(context.extensionUri, 'dist', name)),
    );
  const platform = {
    readBundle,
    startWorker: webWorker(readBundle),
    files: vscodeFiles(context.globalStorageUri),
  };
  // The web host can load only one file, but the game's part of it is not run until it is imported.
  return register(context, async (_, watcher) =>
    (await import('../app')).startApp(context, watcher, platform),
  );
}

/** A worker can't be started from the URI of a remotely installed extension, but it can from a blob. */
function webWorker(readBundle: ReadBundle): StartWorker {
  let blobUrl: string | undefined;
  return (onReply, onCrash) => {
    const starting = (async (): Promise<Worker> => {
      blobUrl ??= URL.createObjectURL(
        new Blob([await readBundle('web/worker.js')], { type: 'text/javascript' }),
      );
      const worker = new Worker(blobUrl);
      worker.onmessage = ({ data }: MessageEvent<Reply>) => onReply(data);
      worker.onerror = ({ message }) => onCrash(message);
      return worker;
    })();
    const use = (action: (worker: Worker) => void): void =>
      void starting.then(action).catch((error: unknown) => onCrash(String(error)));
    return {
      post: (call, transfer) => use((worker) => worker.postMessage(call, transfer)),
      stop: () => use((worker) => worker.terminate()),
    };
  };
}
