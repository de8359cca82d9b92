// One story in one window. All the work starts first, side by side, so that its 5 seconds pass only once.
import assert from 'node:assert/strict';
import { existsSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { BUILD_FILES, Builds } from './support/builds';
import { COVERED_CELL, assertHidden, startGame } from './support/midGame';
import type { Player } from './support/player';
import { sharedWindow } from './support/shared';
import { tab } from './support/surroundings';
import { runCommand } from './support/workbench';

const SETTINGS = {
  'terminal.integrated.defaultProfile.linux': 'bash',
  'terminal.integrated.gpuAcceleration': 'off',
};

describe('waiting on a build', () => {
  const shared = sharedWindow({ files: BUILD_FILES, settings: SETTINGS });
  let builds: Builds;
  let player: Player;

  before(async () => {
    builds = new Builds(shared.vscode, shared.page);
    await builds.runTask('everything', ['compile', 'unit', 'lint', 'bundle', 'deploy', 'serve', 'typecheck']);
    await builds.type('dev');
    await builds.type('node', 'node build.js');
  });

  const line = () => player.byId('activity');
  const shows = (text: RegExp) => line().locator('.label', { hasText: text }).waitFor();
  const running = (count: number) => line().getByText(`${count} more running`).waitFor();
  const terminal = () => shared.page.locator('.terminal-wrapper.active');
  const goToTerminal = (name: string) =>
    shared.page.locator('.terminal-tabs-entry', { hasText: name }).locator('.codicon-tools').click();

  async function backToBoard() {
    await player.click(0);
    await player.waitForStatus('playing');
  }

  async function dismiss() {
    await line().getByRole('button', { name: 'Dismiss' }).click();
    await shows(/^node build\.js, /);
  }

  /** The look changes with it, which shows when the setting has arrived. */
  async function setWhenTaskEnds(value: string, appearance: string) {
    shared.vscode.configure({ 'minesweeper.whenTaskEnds': value, 'minesweeper.appearance': appearance });
    await player.frame.locator(`[data-appearance=${appearance}]`).waitFor();
  }

  it('touches no file and shows nothing until the game is used', async () => {
    assert.equal(existsSync(shared.vscode.storage), false);
    assert.equal(await shared.page.locator('[id^="minesweeper."], .notification-toast').count(), 0);
  });

  it('times what began before the game, and counts neither servers nor watchers', async () => {
    ({ player } = await startGame(shared.page));
    await shows(/^node build\.js, (0:(0[5-9]|[1-5]\d)|[1-9]:\d\d)$/);
    await running(5);
  });

  it('reports the end of what it took for endless, without moving the board or pausing', async () => {
    const place = await player.centreOf(COVERED_CELL);
    await builds.finish('dev', 2);
    await shows(/^\.\/job dev failed with exit code 2, \d:\d\d$/);
    assert.deepEqual(await player.centreOf(COVERED_CELL), place);
    await builds.finish('serve', 1);
    await line().getByText('1 more failed').waitFor();
    await line().getByRole('button', { name: 'Dismiss' }).click();
    await shows(/^Run server tests failed with exit code 1, /);
    assert.equal(await player.status(), 'playing');
  });

  it('keeps the verdict and the dismiss button in sight in a tab 220 px wide', async () => {
    // VS Code keeps an editor as wide as the terminal below it.
    const iframe = await player.frame.frameElement();
    const setWidth = (width: string) =>
      iframe.evaluate(({ style }, width) => (style.maxWidth = width), width);
    await setWidth('220px');
    await player.frame.waitForFunction(() => innerWidth <= 220);
    const boxOf = (part) => part.evaluate((element) => element.getBoundingClientRect().toJSON());
    const [whole, verdict, button] = await Promise.all(
      [line(), line().getByText('failed', { exact: true }), line().getByLabel('Dismiss')].map(boxOf),
    );
    assert.deepEqual([whole.height, verdict.right <= button.left, button.right <= 220], [24, true, true]);
    await dismiss();
    await setWidth('');
  });

  it('keeps a failure past a success, on every screen, until ` goes to its terminal', async () => {
    await builds.finish('unit', 3);
    await shows(/^unit failed/);
    await builds.finish('lint', 0);
    await running(4);
    await runCommand(shared.page, 'Minesweeper: Show Statistics');
    await player.frame.getByRole('heading', { name: 'Statistics' }).waitFor();
    await shows(/^unit failed with exit code 3, /);
    await line().locator('kbd', { hasText: '`' }).waitFor();
    await shared.page.keyboard.press('`');
    await terminal().locator('.xterm.focus', { hasText: './job unit' }).waitFor();
    await shows(/^node build\.js, /);
    await player.button(/^Back/).click();
    await assertHidden(player);
  });

  it('says nothing of a task that is stopped with Ctrl+C', async () => {
    await goToTerminal('bundle');
    await terminal().locator('.xterm', { hasText: './job bundle' }).click();
    await shared.page.keyboard.press('Control+c');
    await running(2);
    await shows(/^node build\.js, /);
  });

  it('pauses if set to, and a click on its way neither resumes nor opens', async () => {
    await setWhenTaskEnds('pause', 'classic');
    await backToBoard();
    await shared.page.mouse.move(...(await player.centreOf(COVERED_CELL)));
    await shared.page.mouse.down();
    // From inside the page, since only there is a click sure to come within the time of a reaction.
    const lateClick = player.cell(COVERED_CELL).evaluate(async (cell) => {
      while (!document.querySelector('.pause-card')) await new Promise((next) => setTimeout(next, 20));
      const { x, y } = cell.getBoundingClientRect();
      for (const type of ['mousedown', 'mouseup'])
        cell.dispatchEvent(new MouseEvent(type, { bubbles: true, clientX: x + 5, clientY: y + 5 }));
    });
    await builds.finish('deploy', 0);
    await lateClick;
    await shared.page.mouse.up();
    await sleep(1000);
    await assertHidden(player);
    assert.match((await player.frame.locator('.pause-card').textContent())!, /deploy succeeded/);
    await backToBoard();
    assert.equal(await player.cell(COVERED_CELL).getAttribute('data-face'), 'covered');
    await dismiss();
  });

  it('says nothing of the end if set to', async () => {
    await setWhenTaskEnds('nothing', 'theme');
    await builds.finish('compile', 0);
    await builds.finish('node', 1);
    await line().locator('.label').waitFor({ state: 'detached' });
    assert.equal(await player.status(), 'playing');
  });

  it('clears a failure when its task is run again', async () => {
    await setWhenTaskEnds('announce', 'classic');
    await builds.runTask('build');
    await builds.finish('build', 1);
    await shows(/^npm: build failed/);
    await builds.runTask('build');
    await shows(/^npm: build, 0:/);
  });

  it('says that the debugger has stopped, and ` goes to it', async () => {
    await runCommand(shared.page, 'Debug: Start Debugging');
    await tab(shared.page, 'stop.js').waitFor();
    await tab(shared.page, 'Minesweeper').click();
    await shows(/^The debugger stopped in My Program$/);
    await backToBoard();
    await shared.page.keyboard.press('`');
    await shared.page.locator('.tab.active', { hasText: 'stop.js' }).waitFor();
  });
});
