// Tasks and typed commands that run until the test lets them end.
import { chmodSync, existsSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Page } from 'playwright-core';
import { pick, quickInput, runCommand, until, type VSCode } from './workbench';

const shellTask = (label: string, more = {}) => ({
  label,
  type: 'shell',
  command: `./job ${label}`,
  problemMatcher: [],
  ...more,
});

const TASKS = [
  shellTask('compile'),
  shellTask('typecheck', { isBackground: true }),
  { type: 'npm', script: 'build', problemMatcher: [] },
];

export const BUILD_FILES = {
  job: '#!/bin/sh\ntouch $1.began\nuntil [ -s $1.code ]; do sleep 0.1; done\nrm $1.began\nexit $(cat $1.code)\n',
  'package.json': JSON.stringify({ scripts: { build: './job build' } }),
  'stop.js': 'debugger;\n',
  '.vscode/tasks.json': JSON.stringify({ version: '2.0.0', tasks: TASKS }),
  '.vscode/launch.json': JSON.stringify({
    configurations: [{ name: 'My Program', type: 'node', request: 'launch', program: 'stop.js' }],
  }),
};

export class Builds {
  constructor(
    private readonly vscode: VSCode,
    private readonly page: Page,
  ) {
    chmodSync(this.file('job'), 0o755);
  }

  async runTask(name: string) {
    rmSync(this.file(`${name}.code`), { force: true });
    await until(async () => {
      await this.page.keyboard.press('F1');
      return quickInput(this.page)
        .fill(`task ${name}`, { timeout: 2000 })
        .then(
          () => true,
          () => false,
        );
    }, 'the list of tasks');
    await pick(this.page, name);
    await this.began(name);
  }

  /** Types a command line that runs the job of that name, in a new terminal. */
  async type(name: string, line = `./job ${name}`) {
    const readyShells = this.page.locator('.terminal-wrapper.active .terminal-command-decoration.default');
    const terminals = await this.page.locator('.terminal-wrapper').count();
    await runCommand(this.page, 'Terminal: Create New Terminal');
    await until(async () => (await this.page.locator('.terminal-wrapper').count()) > terminals, 'a terminal');
    await readyShells.waitFor({ state: 'attached' });
    await this.page.locator('.terminal-wrapper.active .xterm').click();
    await this.page.keyboard.type(`${line}\n`);
    await this.began(name);
  }

  async finish(name: string, exitCode: number) {
    writeFileSync(this.file(`${name}.code`), String(exitCode));
    await until(() => !existsSync(this.file(`${name}.began`)), `${name} to end`);
  }

  private began(name: string) {
    return until(() => existsSync(this.file(`${name}.began`)), `${name} to begin`);
  }

  private file(name: string) {
    return join(this.vscode.folder, name);
  }
}
