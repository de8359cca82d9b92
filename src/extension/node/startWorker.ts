import { Worker } from 'node:worker_threads';
import type { StartWorker } from '../worker/workerQueue';

export function nodeWorker(path: string): StartWorker {
  return (onReply, onCrash) => {
    const worker = new Worker(path);
    worker.on('message', onReply);
    worker.on('error', (error) => onCrash(error.message));
    worker.on('exit', (code) => onCrash(String(code)));
    return { post: (call) => worker.postMessage(call), stop: () => void worker.terminate() };
  };
}
