// The small extensions that benchmarks install beside ours, or in its place.
import { copyFileSync, mkdirSync } from 'node:fs';
import { resolve } from 'node:path';
import { createVSIX } from '@vscode/vsce';
import { buildSync } from 'esbuild';

/** Packages a folder that holds a built extension, and gives the path of the .vsix. */
export async function packageFolder(cwd: string) {
  const packagePath = `${cwd}.vsix`;
  await createVSIX({
    cwd,
    packagePath,
    dependencies: false,
    allowMissingRepository: true,
    skipLicense: true,
  });
  return packagePath;
}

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
