// The entry point that VS Code calls inside its extension host.
import Mocha from 'mocha';

export async function run() {
  const mocha = new Mocha({ timeout: 60_000, color: false, failZero: true });
  // Gives the suite its `describe` and `it`, as loading a file would.
  mocha.suite.emit('pre-require', globalThis, '', mocha);
  await import('./extension.suite');
  const failures = await new Promise((resolve) => mocha.run(resolve));
  if (failures) throw new Error(`${failures} tests failed in the extension host.`);
}
