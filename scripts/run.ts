import { spawnSync } from 'node:child_process';
import { join, resolve } from 'node:path';
import { buildSync } from 'esbuild';
import { manifestIn } from './manifest';

/** Runs a package's program with this Node and no shell, so that any system and any folder name will do. */
export function runTool(packageName: string, args: readonly string[], env: NodeJS.ProcessEnv = {}): boolean {
  const folder = resolve('node_modules', packageName);
  const { bin } = manifestIn(folder);
  const program = join(folder, typeof bin === 'string' ? bin : Object.values(bin)[0]);
  return (
    spawnSync(process.execPath, [program, ...args], { stdio: 'inherit', env: { ...process.env, ...env } })
      .status === 0
  );
}

export function build(): void {
  if (!runTool('tsx', ['scripts/build.ts'])) throw new Error('The build failed.');
}

/** Builds the .vsix, and gives its path. */
export function packageExtension(): string {
  const { name, version } = manifestIn('.');
  if (!runTool('@vscode/vsce', ['package'])) throw new Error('Packaging failed.');
  return resolve(`${name}-${version}.vsix`);
}

/** Makes test/host one file that any extension host can load, and gives its path. */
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

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
