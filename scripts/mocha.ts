import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import Mocha from 'mocha';
import { messageOf } from './run';

export interface Tally {
  readonly passed: number;
  readonly failed: number;
}

export type Step = () => boolean | Promise<boolean | Tally>;

/** Runs the files, and every `*.test.ts` under the folders. A skipped test, or none at all, is a failure. */
export function runMocha(paths: readonly string[], options: Mocha.MochaOptions = {}): Promise<Tally> {
  const mocha = new Mocha({
    timeout: 60_000,
    reporter: 'dot',
    ...options,
    forbidOnly: true,
    forbidPending: true,
  });
  for (const path of paths) {
    const names = path.endsWith('.ts') ? [''] : readdirSync(path, { recursive: true, encoding: 'utf8' });
    const files = names.sort().map((name) => join(path, name));
    for (const file of files) if (file.endsWith('.test.ts')) mocha.addFile(file);
  }
  return new Promise((resolve) => {
    const runner = mocha.run((failures) => {
      const passed = runner.stats?.passes ?? 0;
      resolve({ passed, failed: passed === 0 ? Math.max(failures, 1) : failures });
    });
  });
}

/** Runs the steps in turn, and ends the process with the line that CI reads. */
export async function runSteps(steps: Record<string, Step>, leftOut: readonly string[] = []): Promise<never> {
  let passed = 0;
  let failed = 0;
  // Node exits with 0 if a step waits for something that can no longer happen.
  process.once('beforeExit', () => {
    console.log(`\nA step never finished.\n\n${passed} passed, ${failed + 1} failed`);
    process.exitCode = 1;
  });
  for (const [name, step] of Object.entries(steps)) {
    console.log(`\n== ${name}`);
    try {
      const result = await step();
      passed += typeof result === 'boolean' ? Number(result) : result.passed;
      failed += typeof result === 'boolean' ? Number(!result) : result.failed;
    } catch (error) {
      console.error(messageOf(error));
      failed++;
    }
  }
  if (leftOut.length > 0) console.log(`\n== Left out on this system\n${leftOut.join('\n')}`);
  await new Promise((flushed) => process.stdout.write(`\n${passed} passed, ${failed} failed\n`, flushed));
  process.exit(failed === 0 ? 0 : 1);
}
