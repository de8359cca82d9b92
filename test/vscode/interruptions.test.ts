import assert from 'node:assert/strict';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Page } from 'playwright-core';
import { COVERED_CELL, assertHidden, assertResumesTo, startGame } from './support/midGame';
import { Player } from './support/player';
import {
  extensionHostOf,
  finishedGames,
  killExtensionHost,
  movesOf,
  openFile,
  reloadWindow,
  savedWith,
  tab,
  untilTabIsStored,
} from './support/surroundings';
import {
  openPalette,
  pick,
  runCommand,
  startVSCode,
  until,
  webviewWith,
  type VSCode,
} from './support/workbench';

describe('interruptions', () => {
  let vscode: VSCode;
  let page: Page;
  let player: Player;
  let rows: string[];
  let moves: string;

  before(async () => {
    vscode = await startVSCode({ files: { 'notes.txt': 'notes' } });
    page = await vscode.openWindow();
    await openFile(page, 'notes.txt');
    ({ player, rows, moves } = await startGame(page));
    await savedWith(vscode, moves);
  });
  after(() => vscode?.stop());

  const gameTab = () => tab(page, 'Minesweeper');
  const closeTab = () => gameTab().click({ button: 'middle' });
  const toggle = () => runCommand(page, 'Minesweeper: Show or Hide Game');
  const pausedInStatusBar = () => page.locator('[id$=".timer"] .codicon-debug-pause').waitFor();

  const secondsInStatusBar = async () => parseInt(await page.locator('[id$=".timer"]').innerText(), 10);

  async function nextSecond() {
    const before = await player.clock();
    await until(async () => (await player.clock()) > before, 'the clock to tick');
    return player.clock();
  }

  /** The game must come back as it was, with no more time than had passed when `leave` was done. */
  async function assertSurvives(leave: () => unknown, comeBack: () => unknown = () => undefined) {
    const before = await nextSecond();
    const leftAt = Date.now();
    await leave();
    const leaving = Math.ceil((Date.now() - leftAt) / 1000);
    await comeBack();
    player = await Player.find(page, 'paused');
    const after = await player.clock();
    assert.ok(after >= before - 1 && after <= before + leaving + 1, `${before} s became ${after} s`);
    await assertResumesTo(player, rows);
    assert.equal(await gameTab().count(), 1);
  }

  describe('pausing', () => {
    for (const key of ['p', 'Escape']) {
      it(`pauses on ${key}, and resumes on a key that is no move`, async () => {
        await page.keyboard.press(key);
        await assertHidden(player);
        await page.keyboard.press('Space');
        await player.waitForStatus('playing');
        await nextSecond();
        assert.deepEqual(await player.rows(), rows);
      });
    }

    it('resumes on the pause key, and stays resumed', async () => {
      await page.keyboard.press('p');
      await assertHidden(player);
      await page.keyboard.press('p');
      await player.waitForStatus('playing');
      await nextSecond();
      assert.equal(await player.status(), 'playing');
    });

    it('does not count the time for which the tab is hidden', async () => {
      await tab(page, 'notes.txt').click();
      await pausedInStatusBar();
      const before = await secondsInStatusBar();
      await sleep(3000);
      await gameTab().click();
      player = await Player.find(page, 'paused');
      assert.equal(await player.clock(), before);
      await assertResumesTo(player, rows);
    });

    it('plays on while the palette is open', async () => {
      await openPalette(page);
      await nextSecond();
      await nextSecond();
      await page.keyboard.press('Escape');
      await nextSecond();
      assert.equal(await player.status(), 'playing');
    });

    it('goes to the code and back with Show or Hide Game, and has the keys again', async () => {
      await toggle();
      await page.locator('.tab.active', { hasText: 'notes.txt' }).waitFor();
      await toggle();
      await assertHidden((player = await Player.find(page, 'paused')));
      await until(() => player.frame.evaluate(() => document.hasFocus()), 'the focus');
      await page.keyboard.press('Enter');
      await player.waitForStatus('playing');
      assert.deepEqual(await player.rows(), rows);
    });

    it('pauses on a click into an editor beside it', async () => {
      await runCommand(page, 'View: Move Editor into Next Group');
      await page.locator('.editor-group-container').nth(1).waitFor();
      player = await Player.find(page);
      await page.locator('.editor-instance .view-lines').click();
      await assertResumesTo(player, rows);
    });

    it('pauses when the window loses the focus', async () => {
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

    it('does not count sleep', async () => {
      const host = extensionHostOf(vscode);
      await assertSurvives(
        () => process.kill(host, 'SIGSTOP'),
        () => sleep(6000).then(() => process.kill(host, 'SIGCONT')),
      );
    });
  });

  describe('coming back', () => {
    it('survives closing the tab', () => assertSurvives(closeTab, toggle));

    it('survives a reload', () => assertSurvives(() => reloadWindow(page)));

    it('survives a reload while its tab is hidden', () =>
      assertSurvives(
        () => openFile(page, 'notes.txt').then(pausedInStatusBar),
        () => reloadWindow(page).then(() => gameTab().click()),
      ));

    it('survives a kill of the extension host', () =>
      assertSurvives(() => process.kill(extensionHostOf(vscode), 'SIGKILL')));

    it('survives a kill while its tab is hidden', () =>
      assertSurvives(
        () => openFile(page, 'notes.txt').then(pausedInStatusBar),
        async () => {
          await killExtensionHost(vscode);
          await gameTab().click();
          await pausedInStatusBar();
        },
      ));

    it('survives closing the window', async () => {
      await untilTabIsStored(page, (await savedWith(vscode, moves)).id);
      await assertSurvives(
        () => page.close({ runBeforeUnload: true }),
        async () => {
          page = await vscode.openWindow();
          await gameTab().click();
        },
      );
    });

    it('has made no move in all of this', async () => {
      await player.open(COVERED_CELL);
      assert.ok(await savedWith(vscode, `${moves} o${COVERED_CELL}`));
      rows = await player.rows();
    });
  });

  describe('a new board', () => {
    async function closeAndReload(savedMoves: string) {
      await savedWith(vscode, savedMoves);
      await closeTab();
      await reloadWindow(page);
    }

    it('leaves a saved game alone, however soon its first click comes', async () => {
      await closeAndReload(`${moves} o${COVERED_CELL}`);
      player = await Player.newGame(page);
      await player.click(7, 'right');
      await savedWith(vscode, 'm7');
      await runCommand(page, 'Minesweeper: Resume Saved Game');
      await pick(page, 'Shared board');
      await player.waitForFace(3, 'flag');
      assert.deepEqual([await player.rows(), finishedGames(vscode)], [rows, []]);
    });

    it('ends the game that its tab was just playing at the first click, and no sooner', async () => {
      player = await Player.newGame(page);
      await player.button('Resume previous game').waitFor();
      assert.deepEqual(finishedGames(vscode), []);
      await player.click(8, 'right');
      await player.byId('offer').waitFor({ state: 'hidden' });
      await until(() => finishedGames(vscode).length > 0, 'the abandoned game');
      assert.deepEqual(finishedGames(vscode).map(movesOf), [`${moves} o${COVERED_CELL}`]);
      await savedWith(vscode, 'm7');
    });

    it("never takes the place of the attempt at Today's Board that counts", async () => {
      const playDaily = async () => {
        await runCommand(page, "Minesweeper: Play Today's Board");
        await webviewWith(page, '[aria-colcount="16"]');
        return Player.find(page);
      };
      player = await playDaily();
      await player.click(17, 'right');
      await closeAndReload('m17');
      player = await Player.newGame(page);
      await player.click(9, 'right');
      await savedWith(vscode, 'm9');
      player = await playDaily();
      await player.waitForFace(17, 'flag');
      assert.ok(finishedGames(vscode).every(({ origin }) => origin !== 'daily'));
    });
  });
});
