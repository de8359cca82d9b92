import { parentPort } from 'node:worker_threads';
import { serve, type Call } from '../worker/serve';

parentPort?.on('message', (call: Call) => serve(call, (reply) => parentPort?.postMessage(reply)));
