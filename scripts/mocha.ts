import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import Mocha from 'mocha';

export interface Tally {
  readonly passed: number;
  readonly failed: number;
}

/** Runs every `*.test.ts` under the folders. A skipped test, or none at all, is a failure. */
export function runMocha(folders: readonly string[], options: Mocha.MochaOptions = {}): Promise<Tally> {
  const mocha = new Mocha({
    timeout: 60_000,
    reporter: 'dot',
    ...options,
    forbidOnly: true,
    forbidPending: true,
  });
  for (const folder of folders) {
    const names = readdirSync(folder, { recursive: true, encoding: 'utf8' });
    for (const name of names.sort()) if (name.endsWith('.test.ts')) mocha.addFile(join(folder, name));
  }
  return new Promise((resolve) => {
    const runner = mocha.run((failures) => {
      const passed = runner.stats?.passes ?? 0;
      resolve({ passed, failed: passed === 0 ? Math.max(failures, 1) : failures });
    });
    runner.on('retry', (test: Mocha.Test, error: Error) =>
      console.log(`Trying "${test.title}" again after: ${error.message}`),
    );
  });
}

/** Runs the steps in turn, and ends the process with the line that CI reads. */
export async function runSteps(steps: Record<string, () => boolean | Promise<Tally>>): Promise<never> {
  let passed = 0;
  let failed = 0;
  for (const [name, step] of Object.entries(steps)) {
    console.log(`\n== ${name}`);
    try {
      const result = await step();
      passed += typeof result === 'boolean' ? Number(result) : result.passed;
      failed += typeof result === 'boolean' ? Number(!result) : result.failed;
    } catch (error) {
      console.error(error instanceof Error ? error.message : error);
      failed++;
    }
  }
  await new Promise((flushed) => process.stdout.write(`\n${passed} passed, ${failed} failed\n`, flushed));
  process.exit(failed === 0 ? 0 : 1);
}
