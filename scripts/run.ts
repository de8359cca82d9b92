import { execFile, spawnSync } from 'node:child_process';
import { constants, setPriority } from 'node:os';
import { join, resolve } from 'node:path';
import { buildSync } from 'esbuild';
import { manifestIn } from './manifest';

/** A package's program is run with this Node and no shell, so that any system and any folder name will do. */
function programOf(packageName: string): string {
  const folder = resolve('node_modules', packageName);
  const { bin } = manifestIn(folder);
  return join(folder, typeof bin === 'string' ? bin : Object.values(bin)[0]);
}

function runTool(packageName: string, args: readonly string[]): boolean {
  return spawnSync(process.execPath, [programOf(packageName), ...args], { stdio: 'inherit' }).status === 0;
}

/** Starts a tool on whatever processor is spare. The function that it gives waits for it, and prints its output. */
export function startTool(packageName: string, args: readonly string[]): () => Promise<boolean> {
  const ended = new Promise<{ passed: boolean; output: string }>((done) => {
    const { pid } = execFile(process.execPath, [programOf(packageName), ...args], (error, stdout, stderr) =>
      done({ passed: !error, output: stdout + stderr }),
    );
    if (pid !== undefined) setPriority(pid, constants.priority.PRIORITY_BELOW_NORMAL);
  });
  return async () => {
    const { passed, output } = await ended;
    process.stdout.write(output);
    return passed;
  };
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
