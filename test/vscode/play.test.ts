import assert from 'node:assert/strict';
import { execute } from './support/commands';
import { assertResumesTo, startGame, startSavedGame } from './support/midGame';
import { Player } from './support/player';
import { cellsInSight, moveTo } from './support/rooms';
import { killExtensionHost, reloadWindow, tab } from './support/surroundings';
import { inAnyPlace, startIn } from './support/windows';
import { runCommand } from './support/workbench';

describe('in the side bar', () => {
  const shared = inAnyPlace();
  const viewIcon = () => shared.page.locator('.activitybar [aria-label^=Minesweeper]');

  it('takes the game from its tab, has its keys, and pauses on a click into the code', async () => {
    const { page, vscode } = shared;
    await startIn(shared, 'editor');
    const { rows } = await startGame(page);
    assert.equal(await viewIcon().count(), 0);
    const player = new Player(page, await moveTo(vscode, page, 'sideBar'));
    await assertResumesTo(player, rows);
    assert.equal(await tab(page, 'Minesweeper').count(), 0);
    await player.press('/');
    await player.byId('hint').waitFor();

    const code = page.locator('.monaco-editor .view-line').first();
    await code.click();
    await assertResumesTo(player, rows);
    const seconds = await player.clock();
    // The second click moves no caret, so VS Code reports nothing of it.
    await code.click();
    await player.waitForStatus('paused');
    assert.ok((await player.clock()) < seconds + 15);
  });

  it('comes back after a reload, and after the extension host has restarted', async () => {
    const { page, vscode } = shared;
    await startIn(shared, 'sideBar');
    const { rows } = await startSavedGame(shared);
    await reloadWindow(page);
    await assertResumesTo(await Player.find(page, 'paused'), rows);
    await killExtensionHost(vscode);
    await runCommand(page, 'Minesweeper: Show or Hide Game');
    await assertResumesTo(await Player.find(page, 'paused'), rows);
  });

  it('scrolls a board that is too large, and lends it to the editor until that tab is closed', async () => {
    const { page } = shared;
    await startIn(shared, 'sideBar');
    const cramped = await Player.dealRandom(page, 'Hard');
    await cramped.open(0);
    const rows = await cramped.rows();
    assert.ok((await cellsInSight(cramped)) < 480);
    await cramped.button('Open it in the editor').click();
    await tab(page, 'Minesweeper').waitFor();
    await viewIcon().waitFor({ state: 'detached' });
    const player = await Player.find(page, 'paused');
    await assertResumesTo(player, rows);
    assert.equal(await cellsInSight(player), 480);
    await execute(page, 'workbench.action.closeActiveEditor');
    await viewIcon().first().click();
    await assertResumesTo(await Player.find(page, 'paused'), rows);
  });
});
