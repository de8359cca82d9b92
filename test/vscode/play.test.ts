import assert from 'node:assert/strict';
import { assertResumesTo, startGame } from './support/midGame';
import { Player } from './support/player';
import { LAPTOP, moveTo, setUpDesk } from './support/rooms';
import { sharedWindow } from './support/shared';
import { killExtensionHost, reloadWindow, tab } from './support/surroundings';
import { openPalette, pick, quickInput, runCommand, until, webviewWith } from './support/workbench';

describe("on a developer's laptop", () => {
  const shared = sharedWindow(LAPTOP);
  const rows = () => shared.page.locator('.quick-input-list .monaco-list-row');
  const viewIcon = () => shared.page.locator('.activitybar [aria-label^=Minesweeper]');
  before(() => setUpDesk(shared.page));

  it('takes no room until it is asked for', async () => assert.equal(await viewIcon().count(), 0));

  it('has New Minesweeper Game in sight in the palette, whatever is on screen', async () => {
    async function assertInSight(...alsoListed: string[]) {
      await openPalette(shared.page);
      await quickInput(shared.page).fill('>minesweeper');
      for (const title of alsoListed) await rows().filter({ hasText: title }).waitFor();
      const row = await rows().filter({ hasText: 'New Minesweeper Game' }).boundingBox();
      const list = await shared.page.locator('.quick-input-list').boundingBox();
      assert.ok(row.y + row.height <= list.y + list.height + 1, (await rows().allInnerTexts()).join('\n'));
      await shared.page.keyboard.press('Escape');
    }
    await assertInSight('Practise', 'Resume Saved Game', 'Import Records');
    // Opened by other commands, since the palette puts a recently used one first.
    const player = await Player.choose(shared.page, 'Hard');
    await player.open(200);
    await assertInSight('Hint', 'Show or Hide Odds');
    await player.playBadly(99);
    await assertInSight('Copy Board Code', 'Review Last Game');
    await runCommand(shared.page, 'Minesweeper: Show Statistics');
    await webviewWith(shared.page, '[data-testid=past-game]');
    await assertInSight('Export Records', 'Import Records');
  });

  it('marks the current size in the picker, and deals a chosen level unranked', async () => {
    const player = await Player.choose(shared.page, 'Medium');
    await player.button('Medium: choose another board').click();
    await rows().filter({ hasText: 'No-guess Level' }).waitFor();
    const ticked = rows().filter({ has: shared.page.locator('.codicon-check') });
    assert.match(await ticked.innerText(), /^Medium/);
    assert.match(await ticked.getAttribute('class'), /focused/);
    await pick(shared.page, 'No-guess Level');
    await pick(shared.page, 'Deep');
    await player.button('Medium, deep').waitFor();
    await player.open(136);
    assert.equal(await player.frame.locator('.badge').innerText(), 'Unranked');
  });

  it('keeps the game through each change of place, and its keys and pauses in the side bar', async () => {
    const { rows: board } = await startGame(shared.page);
    await assertResumesTo(
      new Player(shared.page, await moveTo(shared.vscode, shared.page, 'sideBar')),
      board,
    );
    assert.equal(await tab(shared.page, 'Minesweeper').count(), 0);
    const player = await Player.find(shared.page, 'playing');
    await shared.page.keyboard.press('/');
    await player.byId('hint').waitFor();
    // The second click moves no caret, so VS Code reports nothing of it.
    await shared.page.locator('.monaco-editor .view-line').first().click();
    await player.waitForStatus('paused');
    await assertResumesTo(player, board);
    const seconds = await player.clock();
    await shared.page.locator('.monaco-editor .view-line').first().click();
    await player.waitForStatus('paused');
    assert.ok((await player.clock()) < seconds + 15);
    await runCommand(shared.page, 'Minesweeper: Show or Hide Game');
    await until(() => player.frame.evaluate(() => document.hasFocus()), 'the keys');
    await shared.page.keyboard.press('ArrowRight');
    await player.waitForStatus('playing');

    await reloadWindow(shared.page);
    await assertResumesTo(await Player.find(shared.page), board);
    await assertResumesTo(new Player(shared.page, await moveTo(shared.vscode, shared.page, 'beside')), board);
    assert.equal(await viewIcon().count(), 0);
  });

  it('moves a board that is too large for the side bar to the editor, until that tab is closed', async () => {
    await moveTo(shared.vscode, shared.page, 'sideBar');
    const inView = await Player.choose(shared.page, 'Hard');
    await inView.open(0);
    const board = await inView.rows();
    await inView.button(/editor/i).click();
    await tab(shared.page, 'Minesweeper').waitFor();
    await viewIcon().waitFor({ state: 'detached' });
    await assertResumesTo(await Player.find(shared.page, 'paused'), board);
    await runCommand(shared.page, 'View: Close Editor');
    await viewIcon().first().click();
    await assertResumesTo(await Player.find(shared.page, 'paused'), board);
  });

  it('comes back in the side bar after the extension host has restarted', async () => {
    const board = await (await Player.find(shared.page)).rows();
    await killExtensionHost(shared.vscode);
    await runCommand(shared.page, 'Minesweeper: Show or Hide Game');
    await assertResumesTo(await Player.find(shared.page, 'paused'), board);
  });
});
