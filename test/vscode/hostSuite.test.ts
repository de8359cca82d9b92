import assert from 'node:assert/strict';
import { format } from 'node:util';
import { bundleHostSuite } from '../../scripts/run';
import { installedFolder } from './support/surroundings';
import { startVSCode, type VSCode } from './support/workbench';

describe('the suite in test/host', () => {
  let vscode: VSCode;

  before(async () => (vscode = await startVSCode()));
  after(() => vscode?.stop());

  it('passes in the real extension host', async () => {
    const installed = installedFolder(vscode);
    const remote = (path: string) => `vscode-remote://${vscode.address}${path}`;
    const payload = JSON.stringify([
      ['extensionDevelopmentPath', remote(installed)],
      ['extensionTestsPath', remote(bundleHostSuite(installed))],
    ]);

    const log: string[] = [];
    const page = await vscode.context.newPage();
    let exit: (code: number) => void;
    const exitCode = new Promise((resolve) => (exit = resolve));
    await page.exposeFunction('codeAutomationLog', (_level, args) => log.push(format(...args)));
    await page.exposeFunction('codeAutomationExit', (code) => exit(code));
    await page.goto(`http://${vscode.address}/?${new URLSearchParams({ folder: vscode.folder, payload })}`);
    const code = await exitCode;
    // What comes before Mocha's summary is mostly VS Code's own log.
    const summary = log.join('\n').replace(/^[^]*?(?=\d+ passing)/, '');
    assert.equal(code, 0, summary);
    assert.match(summary, /^[1-9]\d* passing/);
  });
});
