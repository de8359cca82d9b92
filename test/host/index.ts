// The entry point that VS Code calls inside its extension host.
import { writeFileSync } from 'node:fs';
import Mocha from 'mocha';

export async function run() {
  const mocha = new Mocha({
    timeout: 60_000,
    color: false,
    failZero: true,
    forbidOnly: true,
    forbidPending: true,
  });
  // Gives the suite its `describe` and `it`, as loading a file would.
  mocha.suite.emit('pre-require', globalThis, '', mocha);
  await import('./extension.suite');
  let runner: Mocha.Runner;
  const failed = await new Promise((resolve) => (runner = mocha.run(resolve)));
  const report = process.env.HOST_SUITE_REPORT;
  if (report) writeFileSync(report, JSON.stringify({ passed: runner!.stats?.passes, failed }));
  if (failed) throw new Error(`${failed} tests failed in the extension host.`);
}
