// The engine of an earlier commit, to measure today's against in one run. AGAINST in the environment names it.
import { execFileSync } from 'node:child_process';
import { mkdirSync } from 'node:fs';
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { buildSync } from 'esbuild';

export const AGAINST = process.env.AGAINST ?? '736004b';

/** Bundles all that some of its engine's modules export, and gives the URL to import. */
export function buildOldEngine(...modules: string[]) {
  const folder = resolve(`out/bench/engine-${AGAINST}`);
  mkdirSync(folder, { recursive: true });
  const archive = execFileSync('git', ['archive', AGAINST, 'src/engine'], { maxBuffer: Infinity });
  execFileSync('tar', ['-x'], { cwd: folder, input: archive });
  const contents = modules.map((module) => `export * from './src/engine/${module}';`).join('');
  const outfile = resolve(folder, 'engine.mjs');
  buildSync({
    stdin: { contents, resolveDir: folder },
    outfile,
    bundle: true,
    format: 'esm',
    tsconfigRaw: {},
  });
  return pathToFileURL(outfile).href;
}
