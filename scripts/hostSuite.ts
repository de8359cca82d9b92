import { resolve } from 'node:path';
import { buildSync } from 'esbuild';

/** Makes the suite one file that any extension host can load, and gives its path. */
export function bundleHostSuite(folder: string): string {
  const outfile = resolve(folder, 'hostSuite.js');
  buildSync({
    entryPoints: ['test/host/index.ts'],
    outfile,
    bundle: true,
    platform: 'node',
    external: ['vscode'],
    logLevel: 'error',
  });
  return outfile;
}
