// Tasks and typed commands that run until the test lets them end.
import { chmodSync, existsSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Page } from 'playwright-core';
import { openPalette, pick, quickInput, runCommand, until, type VSCode } from './workbench';

const shellTask = (label: string, more = {}) => ({
  label,
  type: 'shell',
  command: `./job ${label}`,
  problemMatcher: [],
  ...more,
});

const TASKS = [
  ...['compile', 'unit', 'lint', 'bundle', 'deploy'].map((label) => shellTask(label)),
  shellTask('Run server tests', { command: './job serve' }),
  shellTask('typecheck', { isBackground: true }),
  { type: 'npm', script: 'build', problemMatcher: [] },
  {
    label: 'everything',
    dependsOn: ['compile', 'unit', 'lint', 'bundle', 'deploy', 'Run server tests', 'typecheck'],
    problemMatcher: [],
  },
];

export const BUILD_FILES = {
  job: '#!/bin/sh\ntouch $1.began\nuntil [ -s $1.code ]; do sleep 0.2; done\ncode=$(cat $1.code)\nrm $1.code $1.began\nexit $code\n',
  'build.js': "process.exit(require('child_process').spawnSync('./job', ['node']).status);\n",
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

  /** Runs a task, and waits for its jobs. */
  async runTask(name: string, jobs = [name]) {
    for (const job of jobs) rmSync(this.file(`${job}.began`), { force: true });
    await openPalette(this.page);
    await quickInput(this.page).fill(`task ${name}`);
    await pick(this.page, name);
    for (const job of jobs) await this.began(job);
  }

  /** Types a command line that runs the job of that name, in a new terminal. */
  async type(name: string, line = `./job ${name}`) {
    const terminals = await this.page.locator('.terminal-wrapper').count();
    await runCommand(this.page, 'Terminal: Create New Terminal');
    await until(async () => (await this.page.locator('.terminal-wrapper').count()) > terminals, 'a terminal');
    const terminal = this.page.locator('.terminal-wrapper.active');
    await terminal.locator('.terminal-command-decoration.default').waitFor({ state: 'attached' });
    await terminal.locator('.xterm').click();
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
