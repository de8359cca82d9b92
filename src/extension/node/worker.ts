import { parentPort } from 'node:worker_threads';
import { serve, type Call } from '../worker/jobs';

parentPort?.on('message', (call: Call) => serve(call, (reply) => parentPort?.postMessage(reply)));
