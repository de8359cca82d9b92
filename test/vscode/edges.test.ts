// Where the panel meets the rest of VS Code: the focus, the Settings dialog, and a replay file's tab.
import assert from 'node:assert/strict';
import { existsSync, readFileSync } from 'node:fs';
import { execute } from './support/commands';
import { Player } from './support/player';
import { LAPTOP, setUpDesk } from './support/rooms';
import { findSettings } from './support/settingsEditor';
import { sharedWindow } from './support/shared';
import { applySettings, notification, openFile, reloadWindow, tab } from './support/surroundings';
import { runCommand, until, webviewWith } from './support/workbench';

describe('at the edge with VS Code', () => {
  const won = readFileSync('test/fixtures/files/won-v1.minesweeper');
  const shared = sharedWindow({
    ...LAPTOP,
    files: { ...LAPTOP.files, 'won.minesweeper': won, 'cut.minesweeper': won.subarray(0, 40) },
    setUp: ({ page }) => setUpDesk(page),
  });
  const untilFocused = ({ frame }: Player) =>
    until(() => frame.evaluate(() => document.hasFocus()), 'the board to have the keyboard');

  /** A game with one flag, planted by the keyboard with no click before it. */
  async function flagByKey() {
    const player = await Player.newGame(shared.page);
    await untilFocused(player);
    await shared.page.keyboard.press('Home');
    await shared.page.keyboard.press('Space');
    await player.waitForFace(0, 'flag');
    return player;
  }

  it("gives the board the keyboard at first and after a reload, and clears an earlier version's code", async () => {
    const before = await flagByKey();
    await before.frame.evaluate(() => localStorage.setItem('minesweeper.bundle', 'old'));
    await reloadWindow(shared.page);
    const player = await Player.find(shared.page, 'paused');
    await untilFocused(player);
    await shared.page.keyboard.press('ArrowRight');
    await player.waitForFace(0, 'flag');
    assert.equal(await player.frame.evaluate(() => localStorage.length), 0);
  });

  it('leaves the keyboard in the terminal when the palette sends it there', async () => {
    const { page } = shared;
    const player = await flagByKey();
    const rows = await player.rows();
    for (const round of [1, 2, 3]) {
      await player.frame.locator('.aside').click({ position: { x: 2, y: 2 } });
      await runCommand(page, 'Terminal: Focus on Terminal View');
      await page.locator('.xterm.focus').waitFor();
      await page.keyboard.type(`touch flj${round}\n`, { delay: 25 });
      await until(() => existsSync(`${shared.vscode.folder}/flj${round}`), 'the command to run');
    }
    assert.deepEqual(await player.rows(), rows);
  });

  it('lets the menu be used over the board while the keys follow the pointer', async () => {
    await applySettings(shared, { 'minesweeper.keysFollowPointer': true, 'minesweeper.location': 'sideBar' });
    const player = await Player.dealRandom(shared.page, '40x20 100');
    await player.frame.locator('[aria-haspopup=menu]').click();
    const { x, y, width, height } = await player.frame
      .getByRole('menuitem', { name: /^Leaderboard/ })
      .boundingBox();
    await shared.page.mouse.move(x - 20, y + height / 2);
    await shared.page.mouse.move(x + width / 2, y + height / 2, { steps: 8 });
    await shared.page.mouse.click(x + width / 2, y + height / 2);
    await player.frame.getByRole('heading', { name: 'Leaderboard' }).waitFor();
    await shared.page.keyboard.press('Escape');
    await player.waitForStatus('ready');
    await applySettings(shared, {});
    await Player.dealRandom(shared.page, 'Easy');
  });

  it("goes back from Play on to the replay file's tab, at the same moment", async () => {
    const { page } = shared;
    await openFile(page, 'won.minesweeper');
    const file = await webviewWith(page, '[role=slider], input[type=range]');
    const faces = () =>
      file.locator('[data-face]').evaluateAll((cells) => cells.map((cell) => cell.dataset.face));
    await file.getByRole('slider').press('Home');
    await file.getByRole('slider').press('ArrowRight');
    const moment = await faces();
    await file.getByRole('button', { name: /^Play on/ }).click();
    await tab(page, 'Minesweeper').and(page.locator('.active')).waitFor();
    await (
      await webviewWith(page, '.practice [role=gridcell]')
    )
      .locator('[role=gridcell][tabindex="0"]')
      .press('Escape');
    await tab(page, 'won.minesweeper').and(page.locator('.active')).waitFor();
    assert.deepEqual(await faces(), moment);
  });

  it('says that an unreadable replay has no board code', async () => {
    await openFile(shared.page, 'cut.minesweeper');
    await webviewWith(shared.page, '[role=alert]');
    await runCommand(shared.page, 'Minesweeper: Copy Board Code');
    await notification(shared.page, 'No board has been read from cut.minesweeper').waitFor();
  });

  it('moves the game to the place chosen in Settings, and never into its dialog', async () => {
    const { page } = shared;
    await flagByKey();
    for (const [location, holder] of [
      ['sideBar', '.part.sidebar'],
      ['beside', '.editor-group-container:not(.empty) >> nth=1'],
      ['editor', '.editor-group-container >> nth=0'],
    ]) {
      await runCommand(page, 'Preferences: Open User Settings');
      const { editor, search, dialog, closeByMouse } = await findSettings(page);
      // Tabs shift when the game leaves, and a click meant for Settings would close the next one.
      if (!dialog) await execute(page, 'workbench.action.closeEditorsToTheRight');
      await search.click();
      await page.keyboard.press('Control+A');
      await page.keyboard.insertText('@id:minesweeper.location');
      await editor.locator('select[aria-label="minesweeper.location"]').selectOption({ label: location });
      const settings = `${shared.vscode.profile}/data/User/settings.json`;
      const saved = () =>
        JSON.parse(readFileSync(settings, 'utf8') || '{}')['minesweeper.location'] ?? 'editor';
      await until(() => saved() === location, 'the setting');
      // The host has heard of the setting by the time that it has run a command.
      await execute(page, 'minesweeper.readStatus');
      if (dialog)
        assert.deepEqual(
          [await dialog.locator('.editor-group-container').count(), await dialog.locator('iframe').count()],
          [1, 0],
        );
      await closeByMouse();
      const player = await until(async () => {
        // The old page may still be there, and then goes.
        const found = await Player.find(page, 'paused').catch(() => undefined);
        if (!found) return undefined;
        const [cell, room] = await Promise.all([
          found.cell(0).boundingBox(),
          page.locator(holder).boundingBox(),
        ]).catch(() => []);
        return cell && cell.x > room.x && cell.x < room.x + room.width && found;
      }, `the game in ${location}`);
      await player.click(40);
      await player.waitForFace(0, 'flag');
    }

    await execute(page, 'workbench.action.closeAllEditors');
    await execute(page, 'workbench.action.openSettings');
    const { editor, search, dialog } = await findSettings(page);
    await search.click();
    await page.keyboard.press('Shift+F2');
    await editor.waitFor({ state: 'hidden' });
    await dialog?.waitFor({ state: 'detached' });
    await untilFocused(await Player.find(page, 'paused'));
  });
});
