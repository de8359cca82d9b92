// Tasks, typed commands and stand-ins for coding agents, which run until the test lets them end.
import { chmodSync, existsSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Page } from 'playwright-core';
import { openPalette, pick, quickInput, runCommand, until, type VSCode } from './workbench';

const shellTask = (label: string) => ({
  label,
  type: 'shell',
  command: `./job ${label}`,
  problemMatcher: [],
});

const TASKS = [
  ...['compile', 'bundle', 'deploy'].map(shellTask),
  { type: 'npm', script: 'build', problemMatcher: [] },
];

/** It gives its terminal the title that the test writes to NAME.title, and ends with the code in NAME.code. */
const JOB = `#!/bin/sh
touch $1.began
until [ -s $1.code ]; do
  if [ -s $1.title ]; then printf '\\033]0;%s\\007' "$(cat $1.title)"; fi
  sleep 0.2
done
code=$(cat $1.code)
rm $1.code $1.began
exit $code
`;

export const BUILD_FILES = {
  job: JOB,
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

  /** The terminal on show. */
  get terminal() {
    return this.page.locator('.terminal-wrapper.active:visible');
  }

  async runTask(name: string) {
    rmSync(this.file(`${name}.began`), { force: true });
    await openPalette(this.page);
    await quickInput(this.page).fill(`task ${name}`);
    await pick(this.page, name);
    await this.began(name);
  }

  /** Opens a terminal with the default profile or a named one, and waits for its prompt. */
  async openTerminal(profile?: string) {
    await this.page.locator('.xterm').evaluateAll((all) => all.forEach((old) => (old.dataset.old = '')));
    await runCommand(
      this.page,
      profile ? 'Create New Terminal (With Profile)' : 'Terminal: Create New Terminal',
    );
    if (profile) await pick(this.page, profile);
    const prompt = this.page.locator('.xterm:not([data-old]) .terminal-command-decoration.default');
    await prompt.first().waitFor({ state: 'attached' });
  }

  /** Gives the keyboard to a terminal, by its place in the list. */
  async goToTerminal(index: number) {
    await this.page.locator('.terminal-tabs-entry').nth(index).click();
    await this.page.locator(`.tabs-list .monaco-list-row.selected[data-index="${index}"]`).waitFor();
    await this.terminal.locator('.xterm').click();
  }

  /** Types a command line that runs the job of that name, in the terminal on show. */
  async type(name: string, line = `./job ${name}`) {
    rmSync(this.file(`${name}.began`), { force: true });
    await this.terminal.locator('.xterm').click();
    await this.page.keyboard.type(`${line}\n`);
    await this.began(name);
  }

  setTitle(name: string, title: string) {
    writeFileSync(this.file(`${name}.title`), title);
  }

  /** Waits until the job has run for longer than the 5 seconds that make it worth reporting. */
  outlastBrief(name: string) {
    return until(() => Date.now() - statSync(this.file(`${name}.began`)).mtimeMs > 5500, `${name} to age`);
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
