import assert from 'node:assert/strict';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { execute } from './support/commands';
import { Player } from './support/player';
import { LAPTOP, setUpDesk } from './support/rooms';
import { sharedWindow } from './support/shared';
import { applySettings } from './support/surroundings';
import { runCommand, until } from './support/workbench';

describe('Shift+F2', () => {
  const shared = sharedWindow({ ...LAPTOP, setUp: ({ page }) => setUpDesk(page) });
  const code = () => shared.page.locator('.editor-instance .view-lines');
  const timerIsPaused = () => shared.page.locator('[id$=".timer"] .codicon-debug-pause').waitFor();

  /** Goes in, gets the clock running with keys alone, and comes out again. */
  async function playAMoment() {
    const { page } = shared;
    await page.keyboard.press('Shift+F2');
    const player = await Player.find(page);
    await until(() => player.frame.evaluate(() => document.hasFocus()), 'the board to have the keyboard');
    assert.match(await player.status(), /ready|paused/);
    await page.keyboard.press('Space');
    await player.waitForStatus('playing');
    await page.keyboard.press('Shift+F2');
    await timerIsPaused();
  }

  for (const location of ['editor', 'sideBar', 'beside'])
    it(`goes to the game in "${location}", and back to the same place in the terminal and the code`, async () => {
      const { page, vscode } = shared;
      await applySettings(shared, { 'minesweeper.location': location });
      await page.locator('.terminal-wrapper.active .xterm').click();
      await page.keyboard.type('touch built-in-');
      await playAMoment();
      await page.locator('.xterm.focus').waitFor();
      await page.keyboard.type(`${location}\n`);
      await until(() => existsSync(join(vscode.folder, `built-in-${location}`)), 'the whole command to run');

      await code().getByText('return').click();
      await page.keyboard.press('End');
      await page.keyboard.type(' // in ');
      await playAMoment();
      await page.locator('.editor-instance .monaco-editor.focused').waitFor();
      await page.keyboard.type(`${location}.`);
      await code().getByText(`// in ${location}.`).waitFor();
    });

  it('goes back to the Explorer', async () => {
    await applySettings(shared, {});
    await execute(shared.page, 'workbench.action.joinAllGroups');
    await execute(shared.page, 'workbench.view.explorer');
    await shared.page.locator('.explorer-item', { hasText: 'main.ts' }).click();
    const explorer = shared.page.locator('.explorer-folders-view .monaco-list:focus');
    await explorer.waitFor();
    await playAMoment();
    await code().waitFor();
    await explorer.waitFor();
  });

  it('leaves a long game waiting in the picker, past a short one', async () => {
    const { page } = shared;
    await applySettings(shared, {});
    const hard = await Player.dealRandom(page, 'Hard');
    await hard.open(200);
    const rows = await hard.rows();
    await page.keyboard.press('Shift+F2');
    await timerIsPaused();
    await Player.newGame(page);
    await (await Player.dealRandom(page, 'Easy')).open(40);
    await runCommand(page, 'Minesweeper: Choose Difficulty');
    await page.locator('.quick-input-list').getByText('New Hard board').waitFor();
    await page
      .locator('.quick-input-list')
      .getByText(/^Hard · \d+% done$/)
      .click();
    await until(async () => (await hard.rows()).join() === rows.join(), 'the long game');
  });
});
