import { mkdirSync } from 'node:fs';
import type { Page } from 'playwright-core';
import { startVSCode, type Options, type VSCode } from './workbench';

/** One window for a whole `describe`. A failed test leaves a screenshot in out/failures. */
export function sharedWindow(options: Options = {}) {
  const shared = {} as { vscode: VSCode; page: Page };
  before(async () => {
    shared.vscode = await startVSCode(options);
    shared.page = await shared.vscode.openWindow();
  });
  afterEach(async function () {
    if (this.currentTest?.state !== 'failed') return;
    mkdirSync('out/failures', { recursive: true });
    await shared.page.screenshot({
      path: `out/failures/${this.currentTest.title.replace(/\W+/g, '-').slice(0, 60)}.png`,
    });
  });
  after(() => shared.vscode?.stop());
  return shared;
}
