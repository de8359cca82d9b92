// The small extensions that benchmarks install beside ours, or in its place.
import { copyFileSync, mkdirSync } from 'node:fs';
import { resolve } from 'node:path';
import { buildSync } from 'esbuild';
import { packageFolder } from '../../scripts/run';

/** Builds and packages `test/bench/<name>`, which holds a package.json and an extension.ts. */
export function packageSource(name: string) {
  const cwd = resolve('out', name);
  mkdirSync(cwd, { recursive: true });
  copyFileSync(`test/bench/${name}/package.json`, `${cwd}/package.json`);
  buildSync({
    entryPoints: [`test/bench/${name}/extension.ts`],
    outfile: `${cwd}/extension.js`,
    bundle: true,
    platform: 'node',
    external: ['vscode'],
  });
  return packageFolder(cwd);
}
