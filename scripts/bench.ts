// Runs each `test/bench/*.bench.ts` in a process of its own, bundled as the product is.
// Arguments: names of benchmarks to run (all by default), and the folder of reference data.
import { spawnSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { resolve } from 'node:path';
import { buildSync } from 'esbuild';

const SUFFIX = '.bench.ts';
const known = readdirSync('test/bench')
  .filter((file) => file.endsWith(SUFFIX))
  .map((file) => file.slice(0, -SUFFIX.length));
const words = process.argv.slice(2);
const isPath = (word: string): boolean => /[\\/]/.test(word);
const referenceFolder = resolve(words.find(isPath) ?? '../shared');
const chosen = words.filter((word) => !isPath(word));

const unknown = chosen.find((name) => !known.includes(name));
if (unknown) {
  console.error(`There is no benchmark "${unknown}". Choose from: ${known.join(', ')}.`);
  process.exit(2);
}

for (const name of chosen.length > 0 ? chosen : known) {
  const outfile = `out/bench/${name}.mjs`;
  buildSync({
    entryPoints: [`test/bench/${name}${SUFFIX}`],
    outfile,
    bundle: true,
    platform: 'node',
    format: 'esm',
    packages: 'external',
  });
  console.log(`\n${name}`);
  const { status } = spawnSync(process.execPath, ['--expose-gc', outfile, referenceFolder], {
    stdio: 'inherit',
  });
  if (status !== 0) process.exitCode = 1;
}
