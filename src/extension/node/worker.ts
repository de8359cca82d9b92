/** Runs the web host's worker script on a Node thread, so that the package holds the solver only once. */
import { createRequire } from 'node:module';
import { parentPort } from 'node:worker_threads';

Object.assign(globalThis, { self: parentPort });
createRequire(__filename)('../web/worker.js');
