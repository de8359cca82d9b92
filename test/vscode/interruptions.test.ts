import assert from 'node:assert/strict';
import { execute } from './support/commands';
import { COVERED_CELL, assertHidden, assertResumesTo, startGame, startSavedGame } from './support/midGame';
import { Player } from './support/player';
import {
  extensionHostOf,
  killExtensionHost,
  reloadWindow,
  savedWith,
  tab,
  untilTabIsStored,
} from './support/surroundings';
import { withNotes } from './support/windows';
import { openPalette, pick, runCommand, until } from './support/workbench';

async function nextSecond(player: Player) {
  const before = await player.clock();
  await until(async () => (await player.clock()) > before, 'the clock to tick');
  return player.clock();
}

describe('a game in progress', () => {
  const shared = withNotes();
  const gameTab = () => tab(shared.page, 'Minesweeper');
  const pausedInStatusBar = () => shared.page.locator('[id$=".timer"] .codicon-debug-pause').waitFor();
  const hideTab = () => tab(shared.page, 'notes.txt').click().then(pausedInStatusBar);

  /** The game must come back as it was, with no move made, and no more time than had passed when `leave` was done. */
  async function assertSurvives(leave: (id: string) => unknown, comeBack?: () => unknown) {
    const { player, rows, id } = await startSavedGame(shared);
    const before = await nextSecond(player);
    const leftAt = Date.now();
    await leave(id);
    const leaving = Math.ceil((Date.now() - leftAt) / 1000);
    await comeBack?.();
    const back = await Player.find(shared.page, 'paused');
    const after = await back.clock();
    assert.ok(after >= before - 1 && after <= before + leaving + 1, `${before} s became ${after} s`);
    await assertResumesTo(back, rows);
    assert.equal(await gameTab().count(), 1);
    await back.open(COVERED_CELL);
    await savedWith(shared.vscode, `o0 m3 o${COVERED_CELL}`, id);
  }

  it('pauses on P and Escape, and resumes on a key that is then no move', async () => {
    const { player, rows } = await startGame(shared.page);
    for (const [pause, resume] of [
      ['Escape', 'Space'],
      ['p', 'Space'],
      ['p', 'p'],
    ]) {
      await player.press(pause);
      await assertHidden(player);
      await player.press(resume);
      await player.waitForStatus('playing');
    }
    await nextSecond(player);
    assert.deepEqual([await player.status(), await player.rows()], ['playing', rows]);
  });

  it('plays on while the palette is open', async () => {
    const { player } = await startGame(shared.page);
    await openPalette(shared.page);
    await nextSecond(player);
    await nextSecond(player);
    await player.press('Escape');
    await player.waitForKeyboard();
    assert.equal(await player.status(), 'playing');
  });

  it('pauses on a click into an editor beside it', async () => {
    const { page } = shared;
    const { rows } = await startGame(page);
    await execute(page, 'workbench.action.moveEditorToNextGroup');
    await page.locator('.editor-group-container').nth(1).waitFor();
    const player = await Player.find(page);
    await page.locator('.editor-instance .view-lines').click();
    await assertResumesTo(player, rows);
    await execute(page, 'workbench.action.joinAllGroups');
  });

  it('pauses when the window loses the focus', async () => {
    const { page, vscode } = shared;
    const { player, rows } = await startGame(page);
    // Playwright makes every page believe that it has the focus.
    const devTools = await vscode.context.newCDPSession(page);
    await devTools.send('Emulation.setFocusEmulationEnabled', { enabled: false });
    const other = await vscode.context.newPage();
    await other.bringToFront();
    // Well before the pause that any long absence brings.
    await until(async () => (await player.status()) === 'paused', 'the pause', 15_000);
    await other.close();
    await devTools.send('Emulation.setFocusEmulationEnabled', { enabled: true });
    await page.bringToFront();
    await assertResumesTo(player, rows);
  });

  it('waits behind a new board, and is resumed from its offer or from the list', async () => {
    const { page, vscode } = shared;
    const { rows, id } = await startSavedGame(shared);
    const isProminent = (player: Player) =>
      player.button(/^Resume (previous|saved) game/).evaluate((button) => button.matches('.primary'));
    assert.equal(await isProminent(await Player.deal(page, '. . *\n. . .')), false);
    const player = await Player.dealRandom(page, 'Hard');
    assert.equal(await isProminent(player), true);
    await player.button(/^Resume (previous|saved) game/).click();
    await player.waitForFace(3, 'flag');
    await gameTab().click({ button: 'middle' });
    await gameTab().waitFor({ state: 'detached' });

    const next = await Player.dealRandom(page, 'Hard');
    await next.click(7, 'right');
    await savedWith(vscode, 'm7');
    await runCommand(page, 'Minesweeper: Resume Saved Game');
    await pick(page, 'Shared board');
    await next.waitForFace(3, 'flag');
    assert.deepEqual(await next.rows(), rows);
    await next.open(COVERED_CELL);
    await savedWith(vscode, `o0 m3 o${COVERED_CELL}`, id);
  });

  it('survives closing its tab', () =>
    assertSurvives(
      () => gameTab().click({ button: 'middle' }),
      () => runCommand(shared.page, 'Minesweeper: Show or Hide Game'),
    ));

  it('survives a reload while its tab is hidden', () =>
    assertSurvives(hideTab, () => reloadWindow(shared.page).then(() => gameTab().click())));

  it('survives a kill of the extension host', () =>
    assertSurvives(() => process.kill(extensionHostOf(shared.vscode), 'SIGKILL')));

  it('survives a kill while its tab is hidden', () =>
    assertSurvives(hideTab, async () => {
      await killExtensionHost(shared.vscode);
      await gameTab().click();
      await pausedInStatusBar();
    }));

  it('survives closing the window', () =>
    assertSurvives(
      async (id) => {
        await untilTabIsStored(shared.page, id);
        await shared.page.close({ runBeforeUnload: true });
      },
      async () => {
        shared.page = await shared.vscode.openWindow();
        await gameTab().click();
      },
    ));
});
