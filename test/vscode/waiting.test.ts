import assert from 'node:assert/strict';
import type { Page } from 'playwright-core';
import { BUILD_FILES, Builds } from './support/builds';
import { COVERED_CELL, assertHidden, startGame } from './support/midGame';
import type { Player } from './support/player';
import { tab } from './support/surroundings';
import { runCommand, startVSCode, until, type VSCode } from './support/workbench';

const SETTINGS = {
  'terminal.integrated.defaultProfile.linux': 'bash',
  'terminal.integrated.gpuAcceleration': 'off',
};

describe('waiting on a build', () => {
  let vscode: VSCode;
  let page: Page;
  let builds: Builds;
  let player: Player;

  before(async () => {
    vscode = await startVSCode({ files: BUILD_FILES, settings: SETTINGS });
    page = await vscode.openWindow();
    builds = new Builds(vscode, page);
    await builds.runTask('compile');
    await builds.type('early', 'timeout 600 ./job early');
    await page.locator('.terminal-tabs-entry', { hasText: 'timeout' }).waitFor();
    ({ player } = await startGame(page));
    await player.frame.evaluate(() => {
      const line = document.querySelector('[data-testid=activity]')!;
      globalThis.shown = new Set();
      new MutationObserver(() => {
        const label = line.querySelector('.label')?.textContent;
        if (label) globalThis.shown.add(label.replace(/, \d+:\d\d$/, ''));
      }).observe(line, { subtree: true, childList: true, characterData: true });
    });
  });
  after(() => vscode?.stop());
  beforeEach(() => player.frame.evaluate(() => globalThis.shown.clear()));

  const shows = (text: RegExp) => player.byId('activity').locator('.label', { hasText: text }).waitFor();
  /** Every text that the line has had during this test, without its time. */
  const shown = () => player.frame.evaluate(() => [...globalThis.shown]);
  const hasRunLong = (label: string) => shows(new RegExp(`^${label}, 0:(0[6-9]|[1-5]\\d)$`));

  async function backToBoard() {
    await until(async () => {
      await player.click(0);
      return (await player.status()) === 'playing';
    }, 'play to go on');
  }

  /** VS Code's key bindings learn a moment late that the board has the focus. */
  function pressBacktick() {
    return until(async () => {
      await page.keyboard.press('`');
      return player.frame
        .locator('[data-paused]')
        .waitFor({ state: 'attached', timeout: 3000 })
        .then(
          () => true,
          () => false,
        );
    }, 'the key to pause');
  }

  /** The look changes with it, which shows when the setting has arrived. */
  async function setWhenTaskEnds(value: string, appearance: string) {
    vscode.configure({ 'minesweeper.whenTaskEnds': value, 'minesweeper.appearance': appearance });
    await player.frame.locator(`[data-appearance=${appearance}]`).waitFor();
  }

  it('follows a command and a task that began before the extension was active', async () => {
    await shows(/^timeout, running$/);
    assert.match((await player.byId('activity').textContent())!, /1 more running/);
    await builds.finish('compile', 0);
    await shows(/^compile succeeded$/);
    await builds.finish('early', 2);
    await shows(/^timeout 600 \.\/job early failed with exit code 2$/);
  });

  it('times a task and says once that it passed, without moving the board or pausing', async () => {
    await builds.runTask('build');
    await backToBoard();
    const place = await player.centreOf(COVERED_CELL);
    await hasRunLong('npm: build');
    await builds.finish('build', 0);
    await shows(/^npm: build succeeded, 0:\d\d$/);
    assert.deepEqual(await player.centreOf(COVERED_CELL), place);
    await page.locator('.terminal-wrapper.active', { hasText: 'Terminal will be reused' }).waitFor();
    assert.equal(await player.status(), 'playing');
    assert.deepEqual(await shown(), ['npm: build', 'npm: build succeeded']);
  });

  it('ignores a watch task, a dev server and a short command, and follows a long one', async () => {
    await builds.runTask('typecheck');
    await builds.type('serve');
    await builds.type('short', 'touch short.began');
    await builds.type('long');
    await hasRunLong('./job long');
    await builds.finish('typecheck', 1);
    await builds.finish('serve', 1);
    await builds.finish('long', 0);
    await shows(/succeeded/);
    assert.deepEqual(await shown(), ['./job long', './job long succeeded']);
  });

  it('says that a task failed, and ` pauses and goes to its terminal', async () => {
    await builds.runTask('compile');
    await builds.type('other', 'touch other.began');
    await backToBoard();
    await builds.finish('compile', 3);
    await shows(/^compile failed with exit code 3, 0:\d\d$/);
    await pressBacktick();
    await assertHidden(player);
    await page.locator('.terminal-wrapper.active .xterm.focus', { hasText: './job compile' }).waitFor();
    await player.byId('activity').locator('.label').waitFor({ state: 'detached' });
  });

  it('pauses if set to, and a click on its way neither resumes nor opens', async () => {
    await setWhenTaskEnds('pause', 'classic');
    await builds.runTask('compile');
    await backToBoard();
    await hasRunLong('compile');
    await page.mouse.move(...(await player.centreOf(COVERED_CELL)));
    await page.mouse.down();
    // From inside the page, since only there is a click sure to come within the time of a reaction.
    const lateClick = player.cell(COVERED_CELL).evaluate(async (cell) => {
      while (!document.querySelector('.pause-card')) await new Promise((next) => setTimeout(next, 20));
      const { x, y } = cell.getBoundingClientRect();
      for (const type of ['mousedown', 'mouseup'])
        cell.dispatchEvent(new MouseEvent(type, { bubbles: true, clientX: x + 5, clientY: y + 5 }));
    });
    await builds.finish('compile', 0);
    await lateClick;
    await page.mouse.up();
    await page.locator('.terminal-wrapper.active', { hasText: 'Terminal will be reused' }).waitFor();
    await assertHidden(player);
    assert.match((await player.frame.locator('.pause-card').textContent())!, /compile succeeded/);
    await backToBoard();
    assert.equal(await player.cell(COVERED_CELL).getAttribute('data-face'), 'covered');
  });

  it('says nothing of the end if set to', async () => {
    await setWhenTaskEnds('nothing', 'theme');
    await builds.runTask('compile');
    await backToBoard();
    await hasRunLong('compile');
    await builds.finish('compile', 1);
    await player.byId('activity').locator('.label').waitFor({ state: 'detached' });
    assert.deepEqual(await shown(), ['compile']);
    assert.equal(await player.status(), 'playing');
  });

  it('says that the debugger has stopped, and ` goes to it', async () => {
    await setWhenTaskEnds('announce', 'classic');
    await runCommand(page, 'Debug: Start Debugging');
    await tab(page, 'stop.js').waitFor();
    await tab(page, 'Minesweeper').click();
    await shows(/^The debugger stopped in My Program$/);
    await backToBoard();
    await pressBacktick();
    await page.locator('.tab.active', { hasText: 'stop.js' }).waitFor();
  });
});
